// How each backup stands to the ledger. The ledger itself keeps the list, so one that was put in its place by hand, or by
// an older release, does not know the latest backups. That is how it is noticed.

import { basename, resolve } from 'node:path'
import type { Connection } from '../database/driver.ts'
import { readSetting, writeSetting } from '../store/settings.ts'
import { listBackups, listSetAside } from './folder.ts'

/** `held`: the ledger has all that it has. `richer`: it has more. `unread`: it could not be compared. */
export type Standing = 'held' | 'richer' | 'unread'

export function standingOf(connection: Connection, path: string): Standing | undefined {
  return standings(connection)[basename(path)]
}

/** A file that is not one of the ledger's own copies is passed over. Call it in a write transaction. */
export function noteStanding(connection: Connection, database: string, path: string, standing: Standing): void {
  const known = standings(connection)
  const entries = copiesOf(database).map((copy) => [
    basename(copy),
    copy === resolve(path) ? standing : known[basename(copy)],
  ])
  writeSetting(connection, 'backup-standings', JSON.stringify(Object.fromEntries(entries)))
}

export function hasUnknownBackup(connection: Connection, database: string): boolean {
  const known = standings(connection)
  return regularBackups(database).some((path) => known[basename(path)] === undefined)
}

export function richerBackups(connection: Connection, database: string): string[] {
  const known = standings(connection)
  if (!Object.values(known).includes('richer')) return []
  return regularBackups(database).filter((path) => known[basename(path)] === 'richer')
}

/** The latest first. A migration's copy is left out, since the first backup after it holds all that it does. */
export function regularBackups(database: string): string[] {
  return listBackups(database).flatMap(({ path, isOlderFormat }) => (isOlderFormat ? [] : path))
}

export function copiesOf(database: string): string[] {
  return [...regularBackups(database), ...listSetAside(database).filter((path) => path.endsWith('.db'))]
}

function standings(connection: Connection): Record<string, Standing> {
  return JSON.parse(readSetting(connection, 'backup-standings') ?? '{}')
}
