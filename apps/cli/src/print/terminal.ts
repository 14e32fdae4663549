import { fstatSync, writeFileSync } from 'node:fs'

const SCHEMA_VERSION = 1

// Control characters could move the cursor or retitle the window, and direction marks could reorder a row.
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu

/** Text from a transcript, made safe to show. */
export function plain(text: string): string {
  return text.replace(UNPRINTABLE, '\ufffd')
}

/** Unlimited in a pipe, where nothing should be cut, unless `COLUMNS` says otherwise. */
export function terminalWidth(): number {
  const columns = (process.stdout.isTTY && process.stdout.columns) || Number(process.env.COLUMNS)
  return columns > 0 ? columns : Number.POSITIVE_INFINITY
}

function usesColour(): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env
  if (NO_COLOR) return false
  return FORCE_COLOR ? FORCE_COLOR !== '0' : process.stdout.isTTY === true && TERM !== 'dumb'
}

function style(open: number, close: number): (text: string) => string {
  return (text) => (usesColour() && text !== '' ? `\x1b[${open}m${text}\x1b[${close}m` : text)
}

export const bold = style(1, 22)
export const dim = style(2, 22)
export const accent = style(36, 39)
export const good = style(32, 39)
export const caution = style(33, 39)
export const bad = style(31, 39)

export function print(lines: readonly string[]): void {
  const { stdout } = process
  const text = `${lines.join('\n')}\n`
  // After a plain stat of a pipe, Node stops resolving links, and a later import finds no dependencies.
  if (!fstatSync(stdout.fd, { bigint: true }).isFile()) return void stdout.write(text)
  try {
    // The stream overlooks a short write to a file, so a disk that fills would cut the output unnoticed.
    writeFileSync(stdout.fd, text)
  } catch (error) {
    stdout.emit('error', error)
  }
}

export function printJson(document: object, { demo }: { demo?: boolean } = {}): void {
  print([safeJson({ schemaVersion: SCHEMA_VERSION, ...(demo && { demo }), ...document }, 2)])
}

export function safeJson(value: object, indent = 0): string {
  const json = JSON.stringify(value, null, indent)
  // `stringify` escapes only the control characters below a space.
  return json.replace(UNPRINTABLE, (character) => (character === '\n' ? character : jsonEscape(character)))
}

function jsonEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`
}

/** An error may quote a mistyped argument, which may be a database's URL. */
function withoutPasswords(text: string): string {
  return text
    .replace(/(['"=]postgres(?:ql)?:\/+[^/:]*:).*@/gi, '$1***@')
    .replace(/(:\/+[^\s/:@]*:)\S*@/g, '$1***@')
    .replace(/(password=)[^\s&]+/gi, '$1***')
}

export function warn(...lines: string[]): void {
  process.stderr.write(`${lines.map((line) => plain(withoutPasswords(line))).join('\n')}\n`)
}
