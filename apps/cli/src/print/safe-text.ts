// Control characters could move the cursor or retitle the window, and direction marks could reorder a row.
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu
/** `JSON.stringify` escapes only those below a space. */
const UNESCAPED_IN_JSON = /[\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g

/** Text from a transcript, made safe to show. */
export function plain(text: string): string {
  return text.replace(UNPRINTABLE, '\ufffd')
}

export function safeJson(value: unknown, indent = 0): string {
  return JSON.stringify(value, null, indent).replace(UNESCAPED_IN_JSON, jsonEscape)
}

/** As `safeJson(document, 2)`, with each list's items apart: as one text, a long listing takes twice its size to print. */
export function* safeJsonLines(document: object): Iterable<string> {
  const members = Object.entries(document).filter(([, value]) => value !== undefined)
  const indented = (value: unknown, indent: string) => safeJson(value ?? null, 2).replaceAll('\n', `\n${indent}`)
  const comma = (index: number, list: unknown[]) => (index < list.length - 1 ? ',' : '')
  yield '{'
  for (const [place, [key, value]] of members.entries()) {
    if (Array.isArray(value) && value.length > 0) {
      yield `  ${safeJson(key)}: [`
      for (const [index, item] of value.entries()) yield `    ${indented(item, '    ')}${comma(index, value)}`
      yield `  ]${comma(place, members)}`
    } else {
      yield `  ${safeJson(key)}: ${indented(value, '  ')}${comma(place, members)}`
    }
  }
  yield '}'
}

function jsonEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`
}

export function csvLine(cells: readonly (string | number | null)[]): string {
  return cells.map((cell) => (typeof cell === 'string' ? csvText(cell) : String(cell ?? ''))).join(',')
}

function csvText(text: string): string {
  const printable = text.replace(/[^\t\n\r]+/g, plain)
  // A spreadsheet would run these as formulas.
  const inert = /^(?:[\t\r]|\s*[=+\-@])/.test(printable) ? `'${printable}` : printable
  return /[",;\t\n\r]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert
}

/** An error may quote a mistyped argument, which may be a database's URL. */
export function withoutPasswords(text: string): string {
  return text
    .replace(/(['"=]postgres(?:ql)?:\/+[^/:]*:).*@/gi, '$1***@')
    .replace(/(:\/+[^\s/:@]*:)\S*@/g, '$1***@')
    .replace(/(password=)[^\s&]+/gi, '$1***')
}
