import { fstatSync, writeFileSync } from 'node:fs'
import { plain, safeJsonLines, withoutPasswords } from './safe-text.ts'

const SCHEMA_VERSION = 1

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

const PIECE_LENGTH = 256 * 1024

export function print(lines: Iterable<string>): void {
  endWaiting()
  let piece = ''
  for (const line of lines) {
    if (piece.length > PIECE_LENGTH) {
      write(piece)
      piece = ''
    }
    piece += `${line}\n`
  }
  write(piece || '\n')
}

function write(text: string): void {
  const { stdout } = process
  // What waits for a slow reader then waits outside the heap.
  const bytes = Buffer.from(text)
  // After a plain stat of a pipe, Node stops resolving links, and a later import finds no dependencies.
  if (!fstatSync(stdout.fd, { bigint: true }).isFile()) return void stdout.write(bytes)
  try {
    // The stream overlooks a short write to a file, so a disk that fills would cut the output unnoticed.
    writeFileSync(stdout.fd, bytes)
  } catch (error) {
    stdout.emit('error', error)
  }
}

let circumstances: object = {}

/** Adds keys to whichever document this command prints. */
export function addToJson(keys: object): void {
  circumstances = { ...circumstances, ...keys }
}

export function printJson(document: object, { demo }: { demo?: boolean } = {}): void {
  print(safeJsonLines({ schemaVersion: SCHEMA_VERSION, ...(demo && { demo }), ...circumstances, ...document }))
}

export function warn(...lines: string[]): void {
  waiting?.clear()
  process.stderr.write(`${lines.map((line) => plain(withoutPasswords(line))).join('\n')}\n`)
}

const CLEAR_LINE = '\r\x1b[K'
const PATIENCE_MS = 2000

let progressAt = 0
let waiting: { timer: NodeJS.Timeout; clear(): void } | undefined

/** From two seconds on, counts the time where no other progress shows, until something is printed or `endWaiting`. */
export function showWaiting(): void {
  const start = Date.now()
  const { update, clear } = showProgress()
  function tick(): void {
    const now = Date.now()
    if (now - start >= PATIENCE_MS && now - progressAt >= 900) update(`Working: ${Math.round((now - start) / 1000)} s`)
  }
  endWaiting()
  waiting = { timer: setInterval(tick, 250).unref(), clear }
}

export function endWaiting(): void {
  clearInterval(waiting?.timer)
  waiting?.clear()
  waiting = undefined
}

/** One line on a terminal's stderr that rewrites itself. Pipes get none. */
export function showProgress(): { update(line: string): void; clear(): void } {
  let isShown = false
  return {
    update(line) {
      if (!process.stderr.isTTY || process.env.TERM === 'dumb') return
      process.stderr.write(CLEAR_LINE + line.slice(0, (process.stderr.columns || 80) - 1))
      isShown = true
      progressAt = Date.now()
    },
    clear() {
      if (isShown) process.stderr.write(CLEAR_LINE)
      isShown = false
    },
  }
}
