// The files that are kept for a ledger, and their names.

import { closeSync, mkdirSync, openSync, readdirSync, statSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { groupBy } from '../../support/collections.ts'
import { errorCode } from '../../support/error.ts'
import { loadDriver, whenUnlocked } from '../database/driver.ts'

export interface BackupFile {
  path: string
  at: number
  /** Taken before a migration. It is the way back to the older release, so it is never thinned out. */
  isOlderFormat: boolean
}

const WEEK = 7 * 24 * 60 * 60 * 1000
const LATEST_KEPT = 2
const WEEKS_KEPT = 3
const NAME = /^(format-\d+\.)?(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d)(\d\d)(\d{3})Z\.db$/

export function backupFolder(database: string): string {
  return join(dirname(database), 'backups')
}

/** Several ledgers may share the folder, so each name starts with its ledger's. */
export function inBackupFolder(database: string, ending: string): string {
  return join(backupFolder(database), `${basename(database)}.${ending}`)
}

export function timeInName(at: number): string {
  return new Date(at).toISOString().replace(/[-:.]/g, '')
}

/** The latest first. */
export function listBackups(database: string): BackupFile[] {
  return endingsIn(backupFolder(database), `${basename(database)}.`)
    .flatMap((ending) => {
      const [, format, year, month, day, hour, minute, second, ms] = NAME.exec(ending) ?? []
      const at = Date.parse(`${year}-${month}-${day}T${hour}:${minute}:${second}.${ms}Z`)
      return Number.isNaN(at) ? [] : { path: inBackupFolder(database, ending), at, isOlderFormat: format !== undefined }
    })
    .sort((a, b) => b.at - a.at)
}

/** All but the latest two, and the first of each of the latest three weeks that have one. */
export function surplusBackups(latestFirst: readonly BackupFile[]): BackupFile[] {
  const regular = latestFirst.filter(({ isOlderFormat }) => !isOlderFormat)
  const weeks = [...groupBy(regular, ({ at }) => Math.floor(at / WEEK)).values()].slice(0, WEEKS_KEPT)
  return regular.slice(LATEST_KEPT).filter((backup) => !weeks.some((week) => week.at(-1) === backup))
}

/** Where a restore puts the ledger that it replaces. Beside it, since the backups may be on another disk. */
export function setAsidePath(database: string): string {
  return `${database}.set-aside.${timeInName(Date.now())}.db`
}

export function listSetAside(database: string): string[] {
  const start = `${basename(database)}.set-aside.`
  return endingsIn(dirname(database), start).map((ending) => join(dirname(database), start + ending))
}

export function sizeOf(path: string): number {
  return statSync(path, { throwIfNoEntry: false })?.size ?? 0
}

/** Whether the ledger has held history, even if its first backup never finished. */
export function hasHeldHistory(database: string): boolean {
  return endingsIn(backupFolder(database), `${basename(database)}.`).length > 0
}

/** Makes the lock's file, and so makes `hasHeldHistory` true. */
export function noteHistory(database: string): string {
  const lock = inBackupFolder(database, 'lock')
  mkdirSync(backupFolder(database), { recursive: true, mode: 0o700 })
  try {
    closeSync(openSync(lock, 'wx', 0o600))
  } catch (cause) {
    if (errorCode(cause) !== 'EEXIST') throw cause
  }
  return lock
}

/** Backups and restores take turns. The lock is an empty database's, which a killed process cannot leave behind. */
export async function holdingBackups<T>(database: string, work: () => Promise<T>): Promise<T> {
  const Driver = await loadDriver()
  const lock = new Driver(noteHistory(database), { timeout: 0 })
  try {
    await whenUnlocked(lock, () => lock.exec('pragma journal_mode = MEMORY; begin immediate'))
    return await work()
  } finally {
    lock.close()
  }
}

function endingsIn(folder: string, start: string): string[] {
  try {
    return readdirSync(folder).flatMap((name) => (name.startsWith(start) ? name.slice(start.length) : []))
  } catch (cause) {
    if (/^(?:ENOENT|ENOTDIR)$/.test(errorCode(cause))) return []
    throw cause
  }
}
