// Titles and prompts, read from a transcript at the moment of showing them.

import { asLabel, asObject, hasTooManyValues, type JsonObject, parseJson } from '../support/json.ts'
import { excerpt } from '../support/redact.ts'
import type { WordFinder } from './source.ts'

const LONGEST = 200

/** A session, and the times of the prompts whose text is wanted. */
export interface WordsWanted {
  sessionId: string
  source: string
  promptsAt: readonly number[]
}

export interface Words {
  /** The one that the agent or the user gave it, else its first prompt. */
  title: string | null
  /** By time. */
  prompts: Map<number, string>
}

/** A string or a `Buffer`. A transcript is searched, since parsing all of it takes a hundred times as long. */
export interface Searchable {
  readonly length: number
  indexOf(text: string, from?: number): number
  lastIndexOf(text: string, from?: number): number
  slice(from: number, to: number): { toString(): string }
}

export function wordsIn(file: Searchable, { promptIn, titleKeys }: WordFinder, promptsAt: readonly number[]): Words {
  function promptWith(mark: string, fits: (line: JsonObject) => boolean): string | null {
    for (let at = file.indexOf(mark); at >= 0; ) {
      const { line, end } = lineAround(file, at)
      const text = fits(line) ? shown(promptIn(line)) : null
      if (text !== null) return text
      at = file.indexOf(mark, end)
    }
    return null
  }
  function titleUnder(key: string): string | null {
    const at = file.lastIndexOf(`"${key}":`)
    return at < 0 ? null : shown(asLabel(lineAround(file, at).line[key]))
  }

  const prompts = new Map<number, string>()
  for (const time of promptsAt) {
    const second = new Date(time).toISOString().slice(0, 19)
    const text = promptWith(second, (line) => Date.parse(String(line.timestamp)) === time)
    if (text !== null) prompts.set(time, text)
  }
  return { title: titleKeys.map(titleUnder).find(Boolean) ?? promptWith('"user', () => true), prompts }
}

function lineAround(file: Searchable, at: number): { line: JsonObject; end: number } {
  const feed = file.indexOf('\n', at)
  const end = feed < 0 ? file.length : feed
  const text = file.slice(file.lastIndexOf('\n', at) + 1, end).toString()
  return { line: asObject(hasTooManyValues(text) ? null : parseJson(text)), end }
}

/** One line, less well-known kinds of secret. */
function shown(text: string | null): string | null {
  return excerpt(
    text
      ?.slice(0, 10 * LONGEST)
      .replace(/\s+/g, ' ')
      .trim(),
    LONGEST,
  )
}
