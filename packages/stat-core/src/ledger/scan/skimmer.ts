import { isUtf8 } from 'node:buffer'
import * as layout from '../../../assembly/layout.ts'
import { MeasuredText } from '../../transcript/tool-blocks.ts'
import type { Shape } from './shape.ts'
import { SKIM_WASM_BASE64 } from './skim-binary.generated.ts'

/** The skimmer cannot vouch for this line. It may be broken, or only unusual. */
export const UNSURE: unique symbol = Symbol('unsure')

// The memory holds fields, then cells, then input, then a page that wide reads may spill into.
const PAGE = 65_536
const FIELDS = 64
const CELLS = PAGE
const INPUT = 2 * PAGE
const INPUT_BYTES = 32 * PAGE

interface Field {
  readonly address: number
  readonly text: Shape['text']
  /** Stands for an object whose members' cells start at a word. */
  readonly View: new (
    cells: number,
  ) => object
  decodedAt: number
  decoded: string
}

type Skim = (start: number, field: number, cells: number, cellsEnd: number) => number

// Node's types leave WebAssembly to the DOM's, which would bring much else.
declare const WebAssembly: {
  Memory: new (limits: { initial: number }) => { buffer: ArrayBuffer }
  Module: new (binary: Uint8Array) => object
  Instance: new (module: object, imports: object) => { exports: { skim: Skim } }
}

/**
 * Reads lines of JSON straight from their bytes. The whole line is checked against the grammar, so one that
 * `JSON.parse` would reject is never accepted, but only the shape's fields are decoded, and only when read.
 */
export class Skimmer {
  /** Put whole lines here, each with its line feed, then call `inputChanged`. */
  readonly input: Buffer
  /** After a successful `skim`: where the next line starts. */
  next = 0
  readonly #bytes: Buffer
  readonly #words: Int32Array
  readonly #skim: Skim
  readonly #fields: Field[] = []
  readonly #root: Field
  #free = FIELDS

  constructor(shape: Shape) {
    const memory = new WebAssembly.Memory({ initial: (INPUT + INPUT_BYTES) / PAGE + 1 })
    const module = new WebAssembly.Module(Buffer.from(SKIM_WASM_BASE64, 'base64'))
    this.#skim = new WebAssembly.Instance(module, { env: { memory } }).exports.skim
    this.#bytes = Buffer.from(memory.buffer)
    this.#words = new Int32Array(memory.buffer)
    this.input = this.#bytes.subarray(INPUT, INPUT + INPUT_BYTES)
    this.#root = this.#layOut(shape, '', 0)
  }

  inputChanged(): void {
    for (const field of this.#fields) {
      field.decodedAt = 0
      this.#words[field.address / 4 + layout.FIELD_LAST_START] = 0
    }
  }

  /** A view of the line that starts here, valid until the next call, or `UNSURE`. */
  skim(start: number): unknown {
    const next = this.#skim(INPUT + start, this.#root.address, CELLS, INPUT)
    if (next === 0) return UNSURE
    this.next = next - INPUT
    return this.#value(CELLS / 4, this.#root)
  }

  #value(cell: number, field: Field): unknown {
    const start = this.#word(cell + layout.CELL_START)
    switch (this.#word(cell + layout.CELL_KIND)) {
      case layout.KIND_ABSENT:
        return undefined
      case layout.KIND_TEXT:
      case layout.KIND_UNICODE_TEXT:
        return field.decodedAt === start ? field.decoded : this.#text(cell, field)
      case layout.KIND_OBJECT:
        return new field.View(start >> 2)
      case layout.KIND_INTEGER:
        return start
      default:
        return this.#rarerValue(cell, field)
    }
  }

  #rarerValue(cell: number, field: Field): unknown {
    const kind = this.#word(cell + layout.CELL_KIND)
    const start = this.#word(cell + layout.CELL_START)
    if (kind === layout.KIND_NUMBER)
      return Number(this.#bytes.toString('latin1', start, this.#word(cell + layout.CELL_END)))
    if (kind !== layout.KIND_ARRAY) return kind === layout.KIND_NULL ? null : kind === layout.KIND_TRUE
    const items: unknown[] = []
    for (let item = start >> 2; item !== 0; item = this.#word(item + layout.CELL_NEXT) >> 2)
      items.push(this.#value(item, field))
    return items
  }

  #text(cell: number, field: Field): string | MeasuredText {
    if (field.text === 'ignore') return ''
    const start = this.#word(cell + layout.CELL_START)
    const end = this.#word(cell + layout.CELL_END)
    const escapes = this.#word(cell + layout.CELL_ESCAPES)
    const hasUnicodeEscape = this.#word(cell + layout.CELL_KIND) === layout.KIND_UNICODE_TEXT
    if (field.text === 'measure' && !hasUnicodeEscape && isUtf8(this.#bytes.subarray(start, end))) {
      return new MeasuredText(end - start - escapes)
    }
    field.decodedAt = start
    field.decoded =
      escapes > 0 || hasUnicodeEscape
        ? JSON.parse(this.#bytes.toString(undefined, start - 1, end + 1))
        : this.#bytes.toString(undefined, start, end)
    return field.decoded
  }

  #word(index: number): number {
    return this.#words[index] as number
  }

  /** Writes a shape into the memory, and makes a class whose getters decode its members. */
  #layOut(shape: Shape, name: string, index: number): Field {
    const address = this.#free
    const word = address / 4
    const nameAddress = address + (layout.FIELD_SLOTS + layout.SLOT_COUNT) * 4
    this.#free = nameAddress + Math.ceil(this.#bytes.write(name, nameAddress) / 4) * 4
    const members = Object.entries(shape.members)
    this.#words[word + layout.FIELD_NAME] = nameAddress
    this.#words[word + layout.FIELD_NAME_LENGTH] = name.length
    this.#words[word + layout.FIELD_INDEX] = index
    this.#words[word + layout.FIELD_MEMBER_COUNT] = members.length

    class View {
      declare cells: number
      constructor(cells: number) {
        this.cells = cells
      }
    }
    const skimmer = this
    members.forEach(([key, memberShape], memberIndex) => {
      const member = this.#layOut(memberShape, key, memberIndex)
      const slot =
        word + layout.FIELD_SLOTS + ((key.length * layout.SLOT_LENGTH_FACTOR + key.charCodeAt(0)) % layout.SLOT_COUNT)
      this.#words[member.address / 4 + layout.FIELD_SAME_SLOT] = this.#word(slot)
      this.#words[slot] = member.address
      const offset = memberIndex * layout.CELL_WORDS
      Object.defineProperty(View.prototype, key, {
        get(this: View) {
          return skimmer.#value(this.cells + offset, member)
        },
      })
    })

    const field: Field = { address, text: shape.text, View, decodedAt: 0, decoded: '' }
    this.#fields.push(field)
    return field
  }
}
