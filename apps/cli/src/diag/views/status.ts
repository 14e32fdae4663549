import { caution, dim, plain } from '../../print/terminal.ts'
import { pad, widthOf } from '../../print/text.ts'

const GOOD = ['healthy', 'pass', 'stable', 'implemented']
const BAD = ['unhealthy', 'unreachable', 'fail', 'broken', 'missing']
const GREEN = '[32m'
const RED = '[31m'

/** A status word in green, yellow or red, wherever the terminal shows `caution` in yellow. */
export function coloured(status: string): string {
  if (status.startsWith('skip')) return dim(status)
  if (GOOD.includes(status)) return caution(status).replace('[33m', GREEN)
  return BAD.includes(status) ? caution(status).replace('[33m', RED) : caution(status)
}

/** Lines that each start with a coloured status, and whose other cells are aligned. An app's text is never cut. */
export function statusLines(rows: readonly (readonly [status: string, ...cells: string[]])[]): string[] {
  return aligned(rows.map(([status, ...cells]) => [coloured(status), ...cells.map(plain)]))
}

/** One long cell pushes only its own line along. */
const WIDEST_COLUMN = 48

export function aligned(rows: readonly string[][]): string[] {
  const widths = (rows[0] ?? []).map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, Math.min(widthOf(row[column] ?? ''), WIDEST_COLUMN)), 0),
  )
  return rows.map((row) =>
    row
      .map((cell, column) => pad(cell, widths[column] ?? 0))
      .join('  ')
      .trimEnd(),
  )
}
