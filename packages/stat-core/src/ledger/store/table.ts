import type { Connection, SqlValue, Statement } from '../database/driver.ts'

export function columnName(key: string): string {
  return key.replace(/[A-Z]|\d+/g, (start) => `_${start.toLowerCase()}`)
}

export function columnList(keys: readonly string[]): string {
  return keys.map(columnName).join(', ')
}

/** Prepared statements for one table. A sync writes through these, as a query builder per row is too slow. */
export class Table<TRow> {
  readonly #connection: Connection
  readonly #name: string
  readonly #columns: string
  readonly #insert: Statement
  readonly #replace: Statement

  /** Values are given in the order of `keys`. */
  constructor(connection: Connection, name: string, keys: readonly (keyof TRow & string)[]) {
    const into = `into ${name} (${columnList(keys)}) values (${keys.map(() => '?').join(', ')})`
    this.#connection = connection
    this.#name = name
    this.#columns = keys.map((key) => `${columnName(key)} as "${key}"`).join(', ')
    this.#insert = connection.prepare(`insert ${into} on conflict do nothing`)
    this.#replace = connection.prepare(`replace ${into}`)
  }

  /** Returns false, and writes nothing, if the key is taken. */
  insert(values: SqlValue[]): boolean {
    return this.#insert.run(...values).changes === 1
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
