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
export const caution = style(33, 39)

export function print(lines: readonly string[]): void {
  process.stdout.write(`${lines.join('\n')}\n`)
}

export function printJson(document: object, { demo }: { demo?: boolean } = {}): void {
  print([JSON.stringify({ schemaVersion: SCHEMA_VERSION, ...(demo && { demo }), ...document }, null, 2)])
}

export function warn(...lines: string[]): void {
  process.stderr.write(`${lines.map(plain).join('\n')}\n`)
}
