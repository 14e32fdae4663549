import { isUtf8 } from 'node:buffer'
import * as layout from '../../../assembly/layout.ts'
import { MAX_LABEL_LENGTH } from '../json.ts'
import type { Shape } from './shape.ts'
import { SkimModule } from './skim-module.ts'

/** The place of one value. Cell 0 and those just after it are always absent, so missing objects read as empty. */
export type Cell = number

const RECENT_TEXTS = 64

/**
 * Reads lines of JSON straight from their bytes. The whole line is checked against the grammar, so one that
 * `JSON.parse` would reject is never accepted, but only the values that are asked for are decoded.
 * An accessor that meets a form it does not handle sets `isUnsure`.
 */
export class Skimmer {
  /** Put whole lines here, each with its line feed, then call `start`. */
  readonly input: Buffer
  isUnsure = false
  readonly #module: SkimModule
  readonly #readDay: (date: string) => number | null
  readonly #words: Int32Array
  readonly #days = new Map<number, number>()
  readonly #recentPlaces = new Int32Array(RECENT_TEXTS)
  readonly #recentTexts: string[] = Array.from({ length: RECENT_TEXTS }, () => '')
  #lastDate = -1
  #lastDay = Number.NaN
  #arena = ''
  #inputEnd = 0
  #lineStart = 0
  #lineEnd = 0
  #nextLine = 0

  /** `readDay` takes a date such as `2026-06-01` to milliseconds, or to `null` if it is not believable. */
  constructor(shape: Shape, readDay: (date: string) => number | null) {
    this.#readDay = readDay
    this.#module = new SkimModule(shape)
    this.#words = this.#module.words
    this.input = this.#module.bytes.subarray(layout.INPUT, layout.INPUT_END)
  }

  start(length: number): void {
    this.#lineEnd = layout.INPUT
    this.#inputEnd = layout.INPUT + length
    this.#nextLine = 0
  }

  /** Moves to the next line and returns its cell, or 0 after the last. */
  nextLine(): Cell {
    if (this.#nextLine === 0) {
      if (this.#lineEnd >= this.#inputEnd) return 0
      this.#arena = this.#module.skim(this.#lineEnd, this.#inputEnd)
      this.#recentPlaces.fill(0)
      this.#nextLine = layout.CELLS >> 2
    }
    const line = this.#nextLine
    this.#nextLine = this.nextItem(line)
    this.#lineStart = this.#lineEnd
    this.#lineEnd = this.#words[line + layout.CELL_EXTRA] as number
    this.isUnsure = this.#words[line] !== layout.KIND_OBJECT
    return line
  }

  lineText(): string {
    return this.#module.bytes.toString('utf8', this.#lineStart, this.#lineEnd - 1)
  }

  /** Whether there is a value other than `null`. */
  has(cell: Cell): boolean {
    return (this.#words[cell] as number) > layout.KIND_NULL
  }

  isTrue(cell: Cell): boolean {
    return this.#words[cell] === layout.KIND_TRUE
  }

  /** Whether it is a string that is not empty. */
  hasText(cell: Cell): boolean {
    const words = this.#words
    const isText = words[cell] === layout.KIND_INPUT_TEXT || words[cell] === layout.KIND_ARENA_TEXT
    return isText && words[cell + layout.CELL_START] !== words[cell + layout.CELL_END]
  }

  /** The first member's cell. */
  members(cell: Cell): Cell {
    return this.#words[cell] === layout.KIND_OBJECT ? (this.#words[cell + layout.CELL_START] as number) >> 2 : 0
  }

  firstItem(cell: Cell): Cell {
    return this.#words[cell] === layout.KIND_ARRAY ? (this.#words[cell + layout.CELL_START] as number) >> 2 : 0
  }

  nextItem(item: Cell): Cell {
    return (this.#words[item + layout.CELL_NEXT] as number) >> 2
  }

  /** A small whole number, or 0 if there is none. */
  count(cell: Cell): number {
    if (this.#words[cell] === layout.KIND_INTEGER) return this.#words[cell + layout.CELL_START] as number
    if (this.has(cell)) this.isUnsure = true
    return 0
  }

  /** Any number, or `null` if there is none. */
  number(cell: Cell): number | null {
    const words = this.#words
    if (words[cell] !== layout.KIND_NUMBER) return this.has(cell) ? this.count(cell) : null
    const [start, end] = [words[cell + layout.CELL_START], words[cell + layout.CELL_END]]
    return Number(this.#module.bytes.toString('latin1', start, end))
  }

  /** The first bytes of a string that was left in the input, with their escapes. Empty for any other value. */
  spelling(cell: Cell, most: number): string {
    const words = this.#words
    if (words[cell] !== layout.KIND_INPUT_TEXT) return ''
    const start = words[cell + layout.CELL_START] as number
    return this.#module.bytes.toString('latin1', start, Math.min(start + most, words[cell + layout.CELL_END] as number))
  }

  /** A string that is not empty, as `asLabel` would give it. */
  label(cell: Cell): string | null {
    if (!this.hasText(cell)) return null
    const text = this.#text(cell)
    if (text.length > MAX_LABEL_LENGTH) this.isUnsure = true
    return text
  }

  /** A string or a small whole number. */
  scalar(cell: Cell): string | number | undefined {
    const kind = this.#words[cell]
    if (kind === layout.KIND_INPUT_TEXT || kind === layout.KIND_ARENA_TEXT) return this.#text(cell)
    return this.has(cell) ? this.count(cell) : undefined
  }

  time(cell: Cell): number | null {
    if (this.#words[cell] !== layout.KIND_TIME) {
      if (this.has(cell)) this.isUnsure = true
      return null
    }
    const date = this.#words[cell + layout.CELL_START] as number
    if (date !== this.#lastDate) this.#enterDay(date)
    if (Number.isNaN(this.#lastDay)) this.isUnsure = true
    return this.#lastDay + (this.#words[cell + layout.CELL_END] as number)
  }

  /** The UTF-8 size of a string that was left in the input, or 0 for any other value. */
  byteLength(cell: Cell): number {
    const words = this.#words
    if (words[cell] !== layout.KIND_INPUT_TEXT) return 0
    const start = words[cell + layout.CELL_START] as number
    const length = (words[cell + layout.CELL_END] as number) - start
    const escapes = words[cell + layout.CELL_EXTRA] as number
    const isPlain = escapes < layout.HAS_UNICODE_ESCAPE && isUtf8(new Uint8Array(words.buffer, start, length))
    return isPlain ? length - escapes : Buffer.byteLength(this.#text(cell))
  }

  #text(cell: Cell): string {
    const words = this.#words
    const start = words[cell + layout.CELL_START] as number
    const end = words[cell + layout.CELL_END] as number
    if (words[cell] === layout.KIND_INPUT_TEXT) {
      const { bytes } = this.#module
      const hasEscapes = words[cell + layout.CELL_EXTRA] !== 0
      return hasEscapes ? JSON.parse(bytes.toString('utf8', start - 1, end + 1)) : bytes.toString('utf8', start, end)
    }
    // The very same string again makes later comparisons free.
    const slot = start % RECENT_TEXTS
    if (this.#recentPlaces[slot] !== start) {
      this.#recentPlaces[slot] = start
      this.#recentTexts[slot] = this.#arena.substring(start - layout.ARENA, end - layout.ARENA)
    }
    return this.#recentTexts[slot] as string
  }

  #enterDay(date: number): void {
    const spelled = () => `${date}`.padStart(8, '0').replace(/(\d{4})(\d\d)/, '$1-$2-')
    this.#lastDate = date
    this.#lastDay = this.#days.get(date) ?? this.#readDay(spelled()) ?? Number.NaN
    this.#days.set(date, this.#lastDay)
  }
}
