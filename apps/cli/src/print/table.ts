import { shortNames } from './format.ts'
import { plain } from './safe-text.ts'
import { bold, dim } from './terminal.ts'
import { isPath, pad, shorten, widthOf } from './text.ts'

export interface Column<TRow> {
  title: string
  cell(row: TRow): string
  /** A shorter form, for when the table is too wide. */
  brief?(row: TRow): string
  /** Left-aligned, and cut if need be. Numbers are never cut. */
  isText?: boolean
  /** Text that is never cut. */
  isWhole?: boolean
  /** Columns with this go when the table is still too wide, the highest first. */
  dropOrder?: number
}

interface TableOptions<TRow> {
  width: number
  total?: TRow
  /** Widens the first text column until the table is exactly `width` wide. */
  fill?: boolean
}

interface Laid {
  column: Column<never>
  cells: string[]
  width: number
}

const GAP = '  '
const COMFORTABLE_TEXT = 24
const NARROWEST_TEXT = 6

/** A table that fits: it shortens numbers, then cuts long text, then drops columns. */
export function table<TRow>(
  columns: Column<TRow>[],
  rows: readonly TRow[],
  { width, total, fill }: TableOptions<TRow>,
): string[] {
  const all = total === undefined ? rows : [...rows, total]
  const lay = (briefly: boolean) =>
    columns.map((column): Laid => {
      const cells = [
        column.title,
        ...all.map((row) => plain((briefly && column.brief ? column.brief : column.cell)(row))),
      ]
      return { column, cells, width: cells.reduce((widest, cell) => Math.max(widest, widthOf(cell)), 0) }
    })

  let laid = lay(false)
  if (tableWidth(laid) > width) laid = fit(lay(true), width)
  const stretched = fill ? laid.find(({ column }) => column.isText) : undefined
  if (stretched !== undefined) stretched.width += Math.max(0, width - tableWidth(laid))

  for (const column of laid) column.cells = toldApart(column)

  const line = (index: number) =>
    laid
      .map(({ column, cells, width }) =>
        pad(shorten(cells[index] ?? '', width), width, column.isText ? 'left' : 'right'),
      )
      .join(GAP)
      .trimEnd()
  const body = [dim(line(0)), ...rows.map((_, index) => line(index + 1))]
  return total === undefined ? body : [...body, dim('─'.repeat(tableWidth(laid))), bold(line(all.length))]
}

/** A path is cut at its start, which may be all that sets it apart. Then it starts where it differs instead. */
function toldApart({ cells, width }: Laid): string[] {
  const long = [...new Set(cells)].filter((cell) => isPath(cell) && widthOf(cell) > width)
  const byCut = new Map<string, string[]>()
  for (const path of long) byCut.set(shorten(path, width), [...(byCut.get(shorten(path, width)) ?? []), path])
  const renamed = new Map<string, string>()
  for (const alike of byCut.values()) {
    if (alike.length === 1) continue
    const nameOf = shortNames(alike)
    for (const path of alike) renamed.set(path, `…/${nameOf(path)}`)
  }
  return cells.map((cell) => renamed.get(cell) ?? cell)
}

function fit(columns: Laid[], width: number): Laid[] {
  let kept = columns
  const droppable = columns
    .filter(({ column }) => column.dropOrder)
    .sort((a, b) => (b.column.dropOrder ?? 0) - (a.column.dropOrder ?? 0))
  for (const next of droppable) {
    const comfortable = kept.map((laid) =>
      laid.column.isText ? { ...laid, width: Math.min(laid.width, COMFORTABLE_TEXT, width / 2) } : laid,
    )
    if (tableWidth(comfortable) <= width) break
    kept = kept.filter((laid) => laid !== next)
  }

  const texts = kept.filter(({ column }) => column.isText && !column.isWhole)
  while (tableWidth(kept) > width) {
    const [widest] = texts.sort((a, b) => b.width - a.width)
    if (widest === undefined || widest.width <= NARROWEST_TEXT) break
    widest.width--
  }
  return kept
}

function tableWidth(columns: Laid[]): number {
  return columns.reduce((sum, { width }) => sum + width + GAP.length, -GAP.length)
}
