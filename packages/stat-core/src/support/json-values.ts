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
