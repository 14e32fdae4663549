import type { Compilable } from 'kysely'
import type { Connection } from './driver.ts'

const PORTION_LENGTH = 100_000
// JSON holds no raw line feed, so this is never inside a row.
const SEPARATOR = ',\n'

/**
 * Visits many rows, each an array in the order of its columns. They cross from SQLite as one JSON text, which is
 * quicker than the driver's own rows, and are parsed in portions, which can be collected young.
 */
export function visitArrays<TRow>(connection: Connection, query: Compilable, visit: (row: TRow) => void): void {
  const { sql, parameters } = query.compile()
  const columns = connection
    .prepare(sql)
    .columns()
    .map((_, index) => `c${index}`)
  const joined = `with found (${columns}) as (${sql}) select group_concat(json_array(${columns}), ?) from found`
  const text = (connection.prepare(joined).pluck().get(parameters, SEPARATOR) as string | null) ?? ''
  for (let start = 0; start < text.length; ) {
    const separator = text.indexOf(SEPARATOR, start + PORTION_LENGTH)
    const end = separator < 0 ? text.length : separator
    for (const row of JSON.parse(`[${text.slice(start, end)}]`) as TRow[]) visit(row)
    start = end + SEPARATOR.length
  }
}
