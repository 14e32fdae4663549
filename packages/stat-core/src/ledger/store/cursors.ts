import type { Connection } from '../database/driver.ts'
import type { Cursor } from '../scan/cursor.ts'
import { Table } from './table.ts'

const KEYS = ['path', 'edition', 'stamp', 'fileStamp', 'inode', 'size', 'readTo', 'seam', 'skipped', 'state'] as const

type Stamp = [path: string, edition: number, stamp: number]

export class CursorStore {
  readonly #connection: Connection
  readonly #table
  readonly #byPath
  readonly #deleteByPath

  constructor(connection: Connection) {
    this.#connection = connection
    this.#table = new Table<Cursor>(connection, 'sources', KEYS)
    this.#byPath = this.#table.where('path = ?')
    this.#deleteByPath = this.#table.deleteWhere('path = ?')
  }

  /** By path. */
  stamps(): Map<string, Stamp> {
    const rows = this.#connection.prepare('select path, edition, stamp from sources').raw().all() as Stamp[]
    return new Map(rows.map((row) => [row[0], row]))
  }

  get(path: string): Cursor | null {
    return this.#byPath(path)[0] ?? null
  }

  save(cursor: Cursor): void {
    this.#table.replace(KEYS.map((key) => cursor[key]))
  }

  /** What was read from the file stays. */
  forget(path: string): void {
    this.#deleteByPath(path)
  }
}
