import { existsSync, realpathSync, rmSync, statSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { errorCode, InterkitError } from '../../support/error.ts'
import { copyVerified, removeDrafts } from '../database/backup.ts'
import { inWriteTransaction, loadDriver } from '../database/driver.ts'
import { explainUnwritten } from '../database/failures.ts'
import { type Inbox, releaseEntries, storedEntries } from '../modules/drain.ts'
import { countHistory } from '../store/read.ts'
import { type Compared, compare, holdsMore } from './compare.ts'
import {
  backupFolder,
  inBackupFolder,
  listBackups,
  listSetAside,
  sizeOf,
  surplusBackups,
  timeInName,
} from './folder.ts'
import { extentOf, noteBackup } from './schedule.ts'
import { noteStanding, regularBackups, standingOf } from './standing.ts'

/** A backup that has passed SQLite's integrity check, and what it holds. */
export interface Backup {
  path: string
  bytes: number
  requests: number
  sessions: number
}

/** An open ledger, as backups need it. */
export interface Original extends Compared {
  inbox: Inbox | null
  now: () => number
}

/** Adds one to the folder, and removes what it makes needless. Call it while holding the backups. */
export async function takeBackup(original: Original): Promise<Backup> {
  const { connection, database, inbox, now } = original
  // Noted first: the copy holds at least this much.
  const extent = extentOf(connection)
  const entries = storedEntries(connection)
  // Restoring takes the latest name, so a clock that was put back must not give an earlier one.
  const at = Math.max(now(), (listBackups(database)[0]?.at ?? 0) + 1)
  // By the year's first digit, which spares the draft of a migration's copy.
  removeDrafts(backupFolder(database), `${basename(database)}.${timeInName(at)[0]}`)
  const backup = await copyTo(original, inBackupFolder(database, `${timeInName(at)}.db`))

  inWriteTransaction(connection, () => {
    noteBackup(connection, extent, now())
    noteStanding(connection, database, backup.path, 'held')
  })
  if (inbox !== null) releaseEntries(connection, inbox, entries)
  await thinOut(original)
  return backup
}

/** Also finds out which backups hold more than the ledger. Those stay. */
async function thinOut(original: Original): Promise<void> {
  const { connection, database } = original
  const surplus = surplusBackups(listBackups(database)).map(({ path }) => path)
  for (const path of regularBackups(database)) {
    const wasHeld = standingOf(connection, path) === 'held'
    if (wasHeld && !surplus.includes(path)) continue
    // A ledger that was repaired by hand may have lost rows since. Its requests tell, and need no write lock.
    const standing = await compare(path, wasHeld ? { ...original, modules: [] } : original)
    if (standing === 'held' && surplus.includes(path)) rmSync(path, { force: true })
    else inWriteTransaction(connection, () => noteStanding(connection, database, path, standing))
  }
}

/** Removes every earlier copy of the ledger, but for one backup. */
export function removeCopies(database: string, kept: string | null): void {
  for (const path of [...listBackups(database).map(({ path }) => path), ...listSetAside(database)]) {
    if (path !== kept) rmSync(path, { force: true })
  }
  for (const folder of [backupFolder(database), dirname(database)].filter(existsSync)) {
    removeDrafts(folder, `${basename(database)}.`)
  }
}

/** Writes one where the user says. It replaces only an earlier backup that it loses nothing of. */
export async function exportBackup(original: Original, file: string): Promise<Backup> {
  const { database, now } = original
  const isFolder = existsSync(file) && statSync(file).isDirectory()
  const path = resolve(isFolder ? join(file, `${basename(database)}.${timeInName(now())}.db`) : file)
  const refuse = (why: string) => new InterkitError('INVALID_INPUT', `${path} ${why}. Give the backup another name.`)
  if (existsSync(path)) {
    const own = existsSync(database) ? ['', '-wal', '-shm'].map((ending) => realpathSync(database) + ending) : []
    if (own.includes(realpathSync(path))) throw refuse('is the ledger itself')
    const isRicher = sizeOf(path) > 0 && (await holdsMore(path, original).catch(() => null))
    if (isRicher === null) throw refuse('exists, and is not a backup that this one could replace')
    if (isRicher) throw refuse('holds history that this ledger lacks, which would be lost')
    if (sizeOf(`${path}-wal`) > 0) throw refuse('is in use as a ledger')
  }
  return copyTo(original, path)
}

async function copyTo({ connection, database }: Original, path: string): Promise<Backup> {
  try {
    await copyVerified(connection, database, path)
  } catch (cause) {
    if (errorCode(cause) === 'ENOENT')
      throw new InterkitError('NOT_FOUND', `There is no folder ${dirname(path)}. Make it, or name another.`, { cause })
    throw explainUnwritten(cause, database, `A backup of ${database}`, dirname(path))
  }
  const Driver = await loadDriver()
  const copy = new Driver(path, { timeout: 0, readonly: true })
  try {
    const { requests, sessions } = countHistory(copy)
    return { path, bytes: sizeOf(path), requests, sessions }
  } finally {
    copy.close()
  }
}
