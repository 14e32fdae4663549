export type JsonObject = { readonly [key: string]: unknown }

const NOTHING: JsonObject = Object.freeze({})
export const MAX_LABEL_LENGTH = 1024

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** The value if it is an object, else an empty one, so that optional paths read without checks. */
export function asObject(value: unknown): JsonObject {
  return isObject(value) ? value : NOTHING
}

export function asArray(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : []
}

/** An id or a name: a string that is not empty, cut to a length that no real one reaches. */
export function asLabel(value: unknown): string | null {
  if (typeof value !== 'string' || value === '') return null
  return value.length > MAX_LABEL_LENGTH ? value.slice(0, MAX_LABEL_LENGTH) : value
}

/** A count from 0 to `max`. An absent one is 0; anything else is NaN, which spreads through sums. */
export function asCount(value: unknown, max: number): number {
  if (value === undefined || value === null) return 0
  return typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= max ? value + 0 : Number.NaN
}

/** `undefined` when the text is not JSON. A byte order mark is allowed. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.charCodeAt(0) === 0xfeff ? text.slice(1) : text)
  } catch {
    return undefined
  }
}

/** Parsed, a value takes up to a hundred bytes, though two characters spell it. */
const MAX_VALUES = 2 ** 20

const QUOTE = 0x22
const COMMA = 0x2c
const OPEN_LIST = 0x5b
const BACKSLASH = 0x5c
const OPEN_OBJECT = 0x7b

/** Whether parsing the text could exhaust the memory, by its width or by its nesting. */
export function hasTooManyValues(json: string): boolean {
  if (json.length <= 2 * MAX_VALUES) return false
  let values = 0
  let isInText = false
  for (let index = 0; index < json.length && values <= MAX_VALUES; index++) {
    const code = json.charCodeAt(index)
    if (code === BACKSLASH) index++
    else if (code === QUOTE) isInText = !isInText
    else if (!isInText && (code === COMMA || code === OPEN_LIST || code === OPEN_OBJECT)) values++
  }
  return values > MAX_VALUES
}

/** The text of a message's content, which is one text or a list of blocks. */
export function textIn(content: unknown): string {
  const texts = Array.isArray(content) ? content.map((block) => asObject(block).text) : [content]
  return texts.filter((text) => typeof text === 'string').join('')
}
