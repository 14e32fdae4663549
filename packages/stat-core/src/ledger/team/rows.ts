import { createHash } from 'node:crypto'
import {
  type Compilable,
  CompiledQuery,
  type Expression,
  type Kysely,
  type RawBuilder,
  type SqlBool,
  sql,
} from 'kysely'
import { columnName } from '../store/table.ts'

const ROWS_AT_ONCE = 10_000

const INDEXED = new Set(['id', 'key', 'sessionId', 'agentId', 'parentAgentId', 'link', 'metric', 'name', 'repository'])
/** Two of them must fit an index entry of 2,704 bytes. */
const MOST_INDEXED_BYTES = 1200
const KEPT_CHARACTERS = 200

/** Visits rows through a cursor, each an array in the order of its columns. Call it in a transaction. */
export async function visitThroughCursor<TTables, TRow>(
  db: Kysely<TTables>,
  query: Compilable,
  visit: (row: TRow) => void,
): Promise<void> {
  const { sql: text, parameters } = query.compile()
  const run = (statement: string, values: readonly unknown[] = []) =>
    db.withoutPlugins().executeQuery<object>(CompiledQuery.raw(statement, [...values]))
  await run(`declare found no scroll cursor for ${text}`, parameters)
  for (let fetched = ROWS_AT_ONCE; fetched === ROWS_AT_ONCE; ) {
    const { rows } = await run(`fetch ${ROWS_AT_ONCE} from found`)
    for (const row of rows) visit(Object.values(row) as TRow)
    fetched = rows.length
  }
  await run('close found')
}

/** Inserts many rows of one shape. They travel as JSON, since a statement takes few parameters. */
export async function insertRows<TTables>(
  db: Kysely<TTables>,
  table: string,
  rows: readonly object[],
  onConflict: RawBuilder<unknown> = sql``,
): Promise<void> {
  const keys = Object.keys(rows[0] ?? {})
  const names = keys.map(columnName)
  const columns = sql.join(names.map((name) => sql.id(name)))
  const into = sql.id(columnName(table))
  for (let start = 0; start < rows.length; start += ROWS_AT_ONCE) {
    const portion = rows
      .slice(start, start + ROWS_AT_ONCE)
      .map((row) => Object.fromEntries(keys.map((key, index) => [names[index], Reflect.get(row, key)])))
    await sql`insert into ${into} (${columns})
      select ${columns} from json_populate_recordset(null::${into}, ${JSON.stringify(portion)}) ${onConflict}`.execute(
      db,
    )
  }
}

/** As `in`, with the whole list as one parameter. */
export function isAnyOf(column: string, values: Iterable<string | number>): Expression<SqlBool> {
  return sql`${sql.ref(column)} = any(${[...values]})`
}

/** Changes, in place, the text that PostgreSQL would refuse, since one such row would stop every later push. */
export function makeStorable(rows: Record<string, object[]>): void {
  for (const row of Object.values(rows).flat() as Record<string, unknown>[]) {
    for (const key in row) {
      const value = row[key]
      if (typeof value !== 'string') continue
      const text = value.replaceAll('\0', '\ufffd')
      row[key] = INDEXED.has(key) && Buffer.byteLength(text) > MOST_INDEXED_BYTES ? shortened(text) : text
    }
  }
}

function shortened(text: string): string {
  return `${[...text].slice(0, KEPT_CHARACTERS).join('')}…${createHash('sha256').update(text).digest('hex')}`
}
