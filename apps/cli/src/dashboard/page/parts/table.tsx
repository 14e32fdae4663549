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
  /** Left out on a phone, so that the figures fit. */
  isMinor?: boolean
}

interface Order {
  column: number
  descending: boolean
}

interface TableProps<TRow> {
  label: string
  columns: Column<TRow>[]
  rows: readonly TRow[]
  /** How many rows show until the reader asks for more. */
  first?: number
}

const MORE_ROWS = 100
const COLLATOR = new Intl.Collator('en', { numeric: true })

export function Table<TRow>({ label, columns, rows, first = MORE_ROWS }: TableProps<TRow>) {
  const [order, setOrder] = useState<Order | null>(null)
  const [more, setMore] = useState(0)
  const hidden = rows.length - first - more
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
              {columns.map(({ title, isText, isMinor }, index) => (
                <th
                  key={title}
                  scope="col"
                  class={classOf(isText, isMinor)}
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
            {sorted.slice(0, first + more).map((row, place) => (
              <tr key={place}>
                {columns.map(({ title, isText, isMinor, cell, value }) => (
                  <td key={title} class={classOf(isText, isMinor)}>
                    {(cell ?? value)(row)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {rows.length > first && (
        <button type="button" class="more" onClick={() => setMore(hidden > 0 ? more + MORE_ROWS : 0)}>
          {hidden <= 0
            ? 'Show fewer'
            : hidden <= MORE_ROWS
              ? `Show all ${integer(rows.length)}`
              : `Show more of ${integer(rows.length)}`}
        </button>
      )}
    </>
  )
}

/** Its contents are drawn only while it is open. */
export function Folded({ summary, children }: { summary: string; children: ComponentChildren }) {
  const [isOpen, setOpen] = useState(false)
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{summary}</summary>
      {isOpen && children}
    </details>
  )
}

function classOf(isText = false, isMinor = false): string {
  return `${isText ? 'text' : ''} ${isMinor ? 'minor' : ''}`
}

function compare(a: string | number | null, b: string | number | null, descending: boolean): number {
  if (a === null || b === null) return Number(a === null) - Number(b === null)
  const order = typeof a === 'string' ? COLLATOR.compare(a, String(b)) : a - Number(b)
  return descending ? -order : order
}
