import { plain } from '../../print/safe-text.ts'
import { bad, caution, dim, good } from '../../print/terminal.ts'
import { pad, widthOf } from '../../print/text.ts'

const GOOD = ['healthy', 'pass', 'stable', 'implemented']
const BAD = ['unhealthy', 'unreachable', 'fail', 'broken', 'missing']

export function coloured(status: string): string {
  if (status.startsWith('skip')) return dim(status)
  return (GOOD.includes(status) ? good : BAD.includes(status) ? bad : caution)(status)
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
