import { cost, integer, NO_VALUE, percent } from '../../../print/format.ts'
import { Meter } from './marks.tsx'
import type { Column } from './table.tsx'

export interface Costed {
  costUsd: number
  unpricedRequests: number
}

export const COST: Column<Costed> = { title: 'Cost', value: (row) => row.costUsd, cell: cost }

export function text<TRow>(title: string, value: (row: TRow) => string | null): Column<TRow> {
  return { title, value, isText: true, cell: (row) => value(row) ?? NO_VALUE }
}

/** Someone's own words, on at most two lines. */
export function words<TRow>(title: string, value: (row: TRow) => string | null): Column<TRow> {
  const cell = (row: TRow) => (
    <span class="words" title={value(row) ?? undefined}>
      {value(row) ?? NO_VALUE}
    </span>
  )
  return { title, value, isText: true, cell }
}

export function amount<TRow>(
  title: string,
  value: (row: TRow) => number | null,
  format: (value: number) => string = integer,
): Column<TRow> {
  return {
    title,
    value,
    cell(row) {
      const number = value(row)
      return number === null ? NO_VALUE : format(number)
    },
  }
}

/** What has no price has no share. */
export function shareOf(totalUsd: number): Column<Costed> {
  const value = ({ costUsd, unpricedRequests }: Costed) =>
    costUsd === 0 && unpricedRequests > 0 ? null : costUsd / totalUsd
  return {
    title: 'Share',
    value,
    cell: (row) => (
      <span class="share">
        <Meter share={value(row) ?? 0} />
        {percent(value(row))}
      </span>
    ),
  }
}

export function minor<TRow>(column: Column<TRow>): Column<TRow> {
  return { ...column, isMinor: true }
}
