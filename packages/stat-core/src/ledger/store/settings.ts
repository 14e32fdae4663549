import type { Connection } from '../database/driver.ts'

export type SettingName =
  | 'prices'
  | 'relayed-keys'
  | 'changed-at'
  | 'unreadable'
  | 'bead-pattern'
  | 'project-rules'
  | 'projects-revision'
  | 'revision'
  | 'traces-remain'
  | 'journal-damaged-lines'
  | 'format'
  | 'backed-up'
  | 'backup-failure'
  | 'backup-standings'
  | 'only-copy-revision'
  | `settings-of-${string}`

export function readSetting(connection: Connection, name: SettingName): string | undefined {
  return connection.prepare('select value from settings where name = ?').pluck().get(name) as string | undefined
}

export function writeSetting(connection: Connection, name: SettingName, value: string): void {
  connection.prepare('replace into settings (name, value) values (?, ?)').run(name, value)
}

/** A count that rises with every change to what is stored, so that work which derives from it knows when it is due. */
export function readRevision(connection: Connection): number {
  return Number(readSetting(connection, 'revision') ?? 0)
}

/** Call it inside the transaction that makes the change. */
export function revise(connection: Connection, sessions: Iterable<string> = []): void {
  const revision = readRevision(connection) + 1
  writeSetting(connection, 'revision', String(revision))
  connection
    .prepare('replace into session_changes (session_id, revision) select value, ? from json_each(?)')
    .run(revision, JSON.stringify([...sessions]))
}
