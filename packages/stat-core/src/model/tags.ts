import { compareText } from '../support/collections.ts'
import { InterkitError } from '../support/error.ts'
import { isObject } from '../support/json.ts'

/** Labels by name, such as `{ customer: 'acme' }`. A number or a boolean stands for its text. */
export type Tags = Readonly<Record<string, string | number | boolean>>

export type TagPair = [name: string, value: string]

/** Groups by one tag's value, as `tag:customer`. */
export type TagGrouping = `tag:${string}`

const MAX_TAGS = 16
const MAX_VALUE_LENGTH = 256
const NAME = /^[\w.-]{1,64}$/
/** PostgreSQL's JSON refuses these. */
const UNSTORABLE = /[\0\p{Surrogate}]/u

/** The name of the tag that a grouping means, or `null` for any other grouping. */
export function tagIn(grouping: string): string | null {
  return grouping.startsWith('tag:') ? checkTagName(grouping.slice('tag:'.length)) : null
}

function checkTagName(name: string): string {
  if (NAME.test(name)) return name
  const shown = JSON.stringify(name.slice(0, 70))
  throw invalid(`${shown} cannot name a tag. Use 1 to 64 of the letters A to Z, digits, "_", "-" and ".".`)
}

/** In the order of their names. `absent` says what becomes of one whose value is `undefined`, `null` or empty. */
export function tagPairs(tags: unknown, absent: 'drop' | 'refuse'): TagPair[] {
  if (tags == null) return []
  // A Map has no entries of this kind, and would pass for no tags.
  if (!isObject(tags) || Symbol.iterator in tags)
    throw invalid(`The "tags" option must be an object, such as { customer: 'acme' }.`)
  const given = Object.entries(tags).filter(([, value]) => absent === 'refuse' || (value != null && value !== ''))
  if (given.length > MAX_TAGS) throw invalid(`There are ${given.length} tags, and ${MAX_TAGS} is the limit.`)
  return given
    .map(([name, value]): TagPair => [checkTagName(name), textOf(name, value)])
    .sort(([a], [b]) => compareText(a, b))
}

/** A JSON object that is the same text for the same tags, or `null` for none. */
export function tagsText(pairs: readonly TagPair[]): string | null {
  return pairs.length === 0 ? null : `{${pairs.map(tagText).join(',')}}`
}

/** Since a value's quotation marks are escaped, this occurs in `tagsText` only where it is the tag. */
export function tagText([name, value]: TagPair): string {
  return `"${name}":${JSON.stringify(value)}`
}

export function hasTags(text: string | null, wanted: readonly TagPair[] | null): boolean {
  return wanted?.every((pair) => text?.includes(tagText(pair))) ?? true
}

function textOf(name: string, value: unknown): string {
  const text = typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value) ? String(value) : ''
  if (text === '' || text.length > MAX_VALUE_LENGTH)
    throw invalid(`The tag "${name}" must be a number, a boolean or text of 1 to ${MAX_VALUE_LENGTH} characters.`)
  if (UNSTORABLE.test(text)) throw invalid(`The tag "${name}" holds a NUL or half a character. Take that out.`)
  return text
}

function invalid(message: string): InterkitError {
  return new InterkitError('INVALID_INPUT', message)
}
