// When a backup is due.

import type { Connection } from '../database/driver.ts'
import { readRevision, readSetting, writeSetting } from '../store/settings.ts'
import { listBackups } from './folder.ts'
import { hasUnknownBackup } from './standing.ts'

/** A ledger's state, as far as the schedule cares. */
export interface Extent {
  revision: number
  lastRequestRow: number
}

/** When a backup that was due could not be made, and why. */
export interface BackupFailure {
  at: string
  message: string
}

const HOUR = 60 * 60 * 1000
/** Such as old transcripts that were read once and then removed. As a share, it costs little however large the ledger. */
const MUCH_GROWTH = 1.1
const BOOKKEEPING = ['settings', 'modules', 'sources', 'journal_cursors', 'pushes']

/** For a change that neither the transcripts nor the journal would give back. Call it in that transaction, after `revise`. */
export function markBackupDue(connection: Connection): void {
  writeSetting(connection, 'only-copy-revision', String(readRevision(connection)))
}

export function isBackupDue(connection: Connection, database: string, now: number): boolean {
  const failure = lastFailure(connection)
  if (failure !== null && Math.abs(now - Date.parse(failure.at)) < HOUR) return false
  if (hasUnknownBackup(connection, database)) return true
  const saved: (Extent & { at: number }) | null = JSON.parse(readSetting(connection, 'backed-up') ?? 'null')
  if (saved === null || listBackups(database).length === 0) return holdsAnything(connection)
  const { revision, lastRequestRow } = extentOf(connection)
  return (
    revision > saved.revision &&
    (Math.abs(now - saved.at) >= 24 * HOUR ||
      lastRequestRow > saved.lastRequestRow * MUCH_GROWTH ||
      Number(readSetting(connection, 'only-copy-revision') ?? 0) > saved.revision)
  )
}

export function extentOf(connection: Connection): Extent {
  const lastRequestRow = connection.prepare('select coalesce(max(rowid), 0) from requests').pluck().get() as number
  return { revision: readRevision(connection), lastRequestRow }
}

/** With the time, since a backup's name stays ahead of a clock that has been put back. */
export function noteBackup(connection: Connection, extent: Extent, at: number): void {
  writeSetting(connection, 'backed-up', JSON.stringify({ ...extent, at }))
  noteFailure(connection, null)
}

export function noteFailure(connection: Connection, failure: BackupFailure | null): void {
  writeSetting(connection, 'backup-failure', JSON.stringify(failure))
}

/** Of a backup that was due, until one works. */
export function lastFailure(connection: Connection): BackupFailure | null {
  return JSON.parse(readSetting(connection, 'backup-failure') ?? 'null')
}

function holdsAnything(connection: Connection): boolean {
  const tables = connection.prepare("select name from sqlite_schema where type = 'table'").pluck().all() as string[]
  return tables
    .filter((table) => !BOOKKEEPING.includes(table))
    .some((table) => connection.prepare(`select 1 from "${table.replaceAll('"', '""')}"`).get() !== undefined)
}
