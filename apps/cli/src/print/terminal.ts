import { fstatSync, writeFileSync } from 'node:fs'
import { plain, safeJson, withoutPasswords } from './safe-text.ts'

const SCHEMA_VERSION = 1

/** Unlimited in a pipe, where nothing should be cut, unless `COLUMNS` says otherwise. */
export function terminalWidth(): number {
  const columns = (process.stdout.isTTY && process.stdout.columns) || Number(process.env.COLUMNS)
  return columns > 0 ? columns : Number.POSITIVE_INFINITY
}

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

export function warn(...lines: string[]): void {
  process.stderr.write(`${lines.map((line) => plain(withoutPasswords(line))).join('\n')}\n`)
}

const CLEAR_LINE = '\r\x1b[K'

/** One line on a terminal's stderr that rewrites itself. Pipes get none. */
export function showProgress(): { update(line: string): void; clear(): void } {
  let isShown = false
  return {
    update(line) {
      if (!process.stderr.isTTY || process.env.TERM === 'dumb') return
      process.stderr.write(CLEAR_LINE + line.slice(0, (process.stderr.columns || 80) - 1))
      isShown = true
    },
    clear() {
      if (isShown) process.stderr.write(CLEAR_LINE)
    },
  }
}
