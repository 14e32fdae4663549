import type { ComponentChildren } from 'preact'
import { useState } from 'preact/hooks'
import { integer } from '../../../print/format.ts'

export interface Column<TRow> {
  title: string
  /** What it sorts by. `null` always sorts last. */
  value(row: TRow): string | number | null
  /** By default, the value. */
  cell?(row: TRow): ComponentChildren
  isText?: boolean
}

interface Order {
  column: number
  descending: boolean
}

interface TableProps<TRow> {
  label: string
  columns: Column<TRow>[]
  rows: readonly TRow[]
  /** How many rows show until the reader asks for all. */
  first?: number
}

export function Table<TRow>({ label, columns, rows, first = rows.length }: TableProps<TRow>) {
  const [order, setOrder] = useState<Order | null>(null)
  const [isWhole, setWhole] = useState(false)
  const by = order && columns[order.column]
  const sorted = by ? [...rows].sort((a, b) => compare(by.value(a), by.value(b), order.descending)) : rows
  const direction = order?.descending ? 'descending' : 'ascending'
  const sortBy = (column: number) =>
    setOrder({ column, descending: order?.column === column ? !order.descending : !columns[column]?.isText })

  return (
    <>
      <div class="scroller">
        <table aria-label={label}>
          <thead>
            <tr>
              {columns.map(({ title, isText }, index) => (
                <th
                  key={title}
                  scope="col"
                  class={isText ? 'text' : ''}
                  aria-sort={order?.column === index ? direction : undefined}
                >
                  <button type="button" onClick={() => sortBy(index)}>
                    {title}
                  </button>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {sorted.slice(0, isWhole ? undefined : first).map((row) => (
              <tr key={row}>
                {columns.map(({ title, isText, cell, value }) => (
                  <td key={title} class={isText ? 'text' : ''}>
                    {(cell ?? value)(row)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {rows.length > first && (
        <button type="button" class="more" aria-expanded={isWhole} onClick={() => setWhole(!isWhole)}>
          {isWhole ? 'Show fewer' : `Show all ${integer(rows.length)}`}
        </button>
      )}
    </>
  )
}

function compare(a: string | number | null, b: string | number | null, descending: boolean): number {
  if (a === null || b === null) return Number(a === null) - Number(b === null)
  const order = typeof a === 'string' ? a.localeCompare(String(b), 'en', { numeric: true }) : a - Number(b)
  return descending ? -order : order
}
