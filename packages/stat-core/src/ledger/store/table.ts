import type { Connection, SqlValue, Statement } from '../database/driver.ts'

export function columnName(key: string): string {
  return key.replace(/[A-Z]|\d+/g, (start) => `_${start.toLowerCase()}`)
}

export function columnList(keys: readonly string[]): string {
  return keys.map(columnName).join(', ')
}

/** For a fact that is stored as it is. Gives the function that adds one, merged with any that has the same `key`. */
export function mergingWriter<TRow extends Record<keyof TRow, SqlValue>>(
  connection: Connection,
  name: string,
  { key, rest }: Record<'key' | 'rest', readonly (keyof TRow & string)[]>,
  merge: (a: TRow, b: TRow) => TRow,
): (row: TRow) => void {
  const columns = [...key, ...rest]
  const table = new Table<TRow>(connection, name, columns)
  const byKey = table.where(key.map((column) => `${columnName(column)} = ?`).join(' and '))
  return (row) => {
    if (table.insert(columns.map((column) => row[column]))) return
    const merged = byKey(...key.map((column) => row[column])).reduce(merge, row)
    table.replace(columns.map((column) => merged[column]))
  }
}

/** Each call into SQLite costs about as much as storing a row. */
const ROWS_AT_ONCE = 16

/** Prepared statements for one table. A sync writes through these, as a query builder per row is too slow. */
export class Table<TRow> {
  readonly #connection: Connection
  readonly #name: string
  readonly #columns: string
  readonly #into: (rows: number) => string
  readonly #insert: Statement
  readonly #replace: Statement
  #insertSeveral: Statement | undefined

  /** Values are given in the order of `keys`. */
  constructor(connection: Connection, name: string, keys: readonly (keyof TRow & string)[]) {
    const row = `(${keys.map(() => '?').join(', ')})`
    this.#connection = connection
    this.#name = name
    this.#columns = keys.map((key) => `${columnName(key)} as "${key}"`).join(', ')
    this.#into = (rows) => `into ${name} (${columnList(keys)}) values ${Array(rows).fill(row).join(', ')}`
    this.#insert = connection.prepare(`insert ${this.#into(1)} on conflict do nothing`)
    this.#replace = connection.prepare(`replace ${this.#into(1)}`)
  }

  /** Returns false, and writes nothing, if the key is taken. */
  insert(values: SqlValue[]): boolean {
    return this.#insert.run(...values).changes === 1
  }

  /** As `insert` for each item, in a table with row numbers. Returns the items whose key was taken. */
  insertAll<TItem>(items: readonly TItem[], valuesOf: (item: TItem) => SqlValue[]): TItem[] {
    const taken: TItem[] = []
    for (let start = 0; start < items.length; start += ROWS_AT_ONCE) {
      const some = items.slice(start, start + ROWS_AT_ONCE)
      if (some.length === ROWS_AT_ONCE && this.#insertAllOrNone(some.map(valuesOf))) continue
      for (const item of some) if (!this.insert(valuesOf(item))) taken.push(item)
    }
    return taken
  }

  #insertAllOrNone(rows: SqlValue[][]): boolean {
    this.#insertSeveral ??= this.#connection.prepare(`insert or ignore ${this.#into(ROWS_AT_ONCE)}`)
    const { changes, lastInsertRowid } = this.#insertSeveral.run(...([] as SqlValue[]).concat(...rows))
    if (changes === rows.length) return true
    // SQLite does not say which rows it ignored, but the others have the highest numbers.
    if (changes > 0) this.deleteWhere('rowid > ?')(Number(lastInsertRowid) - Number(changes))
    return false
  }

  replace(values: SqlValue[]): void {
    this.#replace.run(...values)
  }

  where(condition: string): (...values: SqlValue[]) => TRow[] {
    const statement = this.#connection.prepare(`select ${this.#columns} from ${this.#name} where ${condition}`)
    return (...values) => statement.all(...values) as TRow[]
  }

  deleteWhere(condition: string): (...values: SqlValue[]) => void {
    const statement = this.#connection.prepare(`delete from ${this.#name} where ${condition}`)
    return (...values) => {
      statement.run(...values)
    }
  }
}
