import type { Connection } from '../database/driver.ts'
import { type Cursor, UNFINISHED } from '../scan/cursor.ts'
import { Table } from './table.ts'

const KEYS = ['path', 'stamp', 'fileStamp', 'inode', 'size', 'readTo', 'seam', 'skipped', 'state'] as const

/**
 * Raise it when readers learn a new fact, or their state changes shape. A cursor of another edition counts for nothing,
 * so its file is read again from the top, even if an older interkit that was still running wrote it after a migration.
 */
const EDITION = 2

export class CursorStore {
  readonly #connection: Connection
  readonly #table
  readonly #byPath
  readonly #deleteByPath

  constructor(connection: Connection) {
    this.#connection = connection
    this.#table = new Table<Cursor & { edition?: number }>(connection, 'sources', [...KEYS, 'edition'])
    this.#byPath = this.#table.where(`path = ? and edition = ${EDITION}`)
    this.#deleteByPath = this.#table.deleteWhere('path = ?')
  }

  /** By path. */
  stamps(): Map<string, number> {
    const stamps = `select path, iif(edition = ${EDITION}, stamp, ${UNFINISHED}) from sources`
    return new Map(this.#connection.prepare(stamps).raw().all() as [string, number][])
  }

  get(path: string): Cursor | null {
    return this.#byPath(path)[0] ?? null
  }

  save(cursor: Cursor): void {
    this.#table.replace([...KEYS.map((key) => cursor[key]), EDITION])
  }

  /** What was read from the file stays. */
  forget(path: string): void {
    this.#deleteByPath(path)
  }
}
