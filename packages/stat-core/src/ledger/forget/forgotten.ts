// What was forgotten, kept as SHA-256 hashes alone. They recognise an id that comes again, and cannot give one back.

import type { Connection } from '../database/driver.ts'

export type KeyPart = string | number

/** 128 bits. Loading node:crypto takes milliseconds, which a ledger that has forgotten nothing is spared. */
export function hashOf(...key: KeyPart[]): string {
  const { createHash } = process.getBuiltinModule('node:crypto')
  return createHash('sha256').update(JSON.stringify(key)).digest('hex').slice(0, 32)
}

export function sessionKey(sessionId: string): KeyPart[] {
  return ['session', sessionId]
}

export function hasForgotten(connection: Connection): boolean {
  return connection.prepare('select 1 from forgotten').get() !== undefined
}

/** For use within one transaction, as it keeps its answers about sessions. */
export class Forgotten {
  readonly #find
  readonly #insert
  readonly #sessions = new Map<string, boolean>()

  constructor(connection: Connection) {
    this.#find = connection.prepare('select 1 from forgotten where hash = ?')
    this.#insert = connection.prepare('insert into forgotten (hash, session_hash) values (?, ?) on conflict do nothing')
  }

  has(key: KeyPart[]): boolean {
    return this.#find.get(hashOf(...key)) !== undefined
  }

  hasSession(id: string): boolean {
    const isForgotten = this.#sessions.get(id) ?? this.has(sessionKey(id))
    this.#sessions.set(id, isForgotten)
    return isForgotten
  }

  /** The session says whose it was, so that a ledger which still holds that session can pass it over in a merge. */
  add(keys: KeyPart[][], sessionId: string | null): void {
    const owner = sessionId === null ? null : hashOf(...sessionKey(sessionId))
    for (const key of keys) this.#insert.run(hashOf(...key), owner)
  }
}

/**
 * For a module's writers: gives the test of whether `forget` removed a row, or its session. `key` is what the module
 * gave to `takes`. Ask for it again in each transaction.
 *
 * @example
 * import type { Connection } from '@interkit/stat-core/ledger'
 *
 * function storeNote(connection: Connection, id: string, sessionId: string | null) {
 *   if (!forgottenIn(connection)(sessionId, 'note', id)) connection.prepare('insert into notes values (?)').run(id)
 * }
 */
export function forgottenIn(connection: Connection): (sessionId: string | null, ...key: KeyPart[]) => boolean {
  if (!hasForgotten(connection)) return () => false
  const forgotten = new Forgotten(connection)
  return (sessionId, ...key) =>
    (sessionId !== null && forgotten.hasSession(sessionId)) || (key.length > 0 && forgotten.has(key))
}
