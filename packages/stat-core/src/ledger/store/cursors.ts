import type { Connection } from '../database/driver.ts'
import { cursorHider, hiddenPath } from '../forget/cursors.ts'
import type { Forgotten } from '../forget/forgotten.ts'
import type { Cursor } from '../scan/cursor.ts'
import { Table } from './table.ts'

const KEYS = ['path', 'edition', 'stamp', 'fileStamp', 'inode', 'size', 'readTo', 'seam', 'skipped', 'state'] as const

type Stamp = [path: string, edition: number, stamp: number]

export class CursorStore {
  readonly #connection: Connection
  readonly #table
  readonly #byPath
  readonly #deleteByPath
  readonly #hide

  constructor(connection: Connection, forgotten: Forgotten | null = null) {
    this.#hide = forgotten && cursorHider(connection, forgotten)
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

  /** All but the hidden ones, whose paths are hashes. */
  inClear(): Cursor[] {
    return this.#table.where("path glob '*[^0-9a-f]*'")()
  }

  save(cursor: Cursor): void {
    const saved = this.#hide?.(cursor) ?? cursor
    if (this.#hide !== null) this.#deleteByPath(saved === cursor ? hiddenPath(cursor.path) : cursor.path)
    this.#table.replace(KEYS.map((key) => saved[key]))
  }

  /** What was read from the file stays. */
  forget(path: string): void {
    this.#deleteByPath(path)
  }
}
