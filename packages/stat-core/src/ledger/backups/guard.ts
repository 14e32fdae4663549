// Notices a lost or damaged ledger before anything is written to it. Checking every page is too slow for each report,
// so that happens only if the file is not as interkit left it.

import { closeSync, openSync, readFileSync, readSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { renamePatiently } from '../../journal/replace-file.ts'
import { errorCode, InterkitError } from '../../support/error.ts'
import { type Connection, LOCK_TIMEOUT_MS, loadDriver } from '../database/driver.ts'
import { damaged, explainFailure, isDamage } from '../database/failures.ts'
import { formatOf } from '../database/upgrade.ts'
import { stampOf } from '../scan/cursor.ts'
import { hasHeldHistory, inBackupFolder, setAsidePath, sizeOf } from './folder.ts'

/** Closing any handle on a database drops the process's locks on it, so one that is open here is not examined. */
const openHere: string[] = []

/** In SQLite's header: 1 for a file that has no write-ahead log, as a backup is made. */
const WRITE_VERSION_AT = 18

/** Throws if the ledger is missing, emptied or damaged. */
export async function checkBeforeOpening(database: string): Promise<void> {
  if (!needsExamining(database)) return
  // A crash leaves a log. Read over a copy that was put back by hand, it would damage the copy.
  if (await hasStaleLog(database)) {
    const file = realpathSync(database)
    renamePatiently(`${file}-wal`, `${setAsidePath(database)}-wal`)
    rmSync(`${file}-shm`, { force: true })
  }
  await examine(database, 'quick_check')
}

/** Throws if the ledger is missing or emptied. */
export function needsExamining(database: string): boolean {
  if (!hasHeldHistory(database)) return false
  refuseIfGone(database, () => true)
  return !openHere.includes(database) && readStamp(database) !== String(stampOf(statSync(database)))
}

export function refuseIfGone(database: string, wasUsed: () => boolean): void {
  const stats = statSync(database, { throwIfNoEntry: false })
  if (stats?.size || !wasUsed()) return
  throw damaged(database, stats === undefined ? 'is missing, and it held history' : 'has been emptied')
}

export async function hasStaleLog(database: string): Promise<boolean> {
  const file = realpathSync(database)
  const log = statSync(`${file}-wal`, { throwIfNoEntry: false })
  return log !== undefined && log.size > 0 && log.mtimeMs <= statSync(file).ctimeMs && isLogStale(file)
}

/** Gives what to call once the ledger is closed. */
export function noteOpened(database: string): (isSound: boolean) => void {
  openHere.push(database)
  return (isSound) => {
    openHere.splice(openHere.indexOf(database), 1)
    const path = inBackupFolder(database, 'stamp')
    try {
      const stamp = isSound ? String(stampOf(statSync(database))) : 'unsound'
      if (hasHeldHistory(database) && stamp !== readStamp(database)) writeFileSync(path, stamp, { mode: 0o600 })
    } catch {
      // Without a stamp, the next program examines the ledger.
    }
  }
}

/** Reads every page, through a connection that cannot move the log into the file. */
export async function examine(database: string, check: 'quick_check' | 'integrity_check'): Promise<void> {
  const Driver = await loadDriver()
  let connection: Connection | undefined
  try {
    connection = new Driver(database, { timeout: LOCK_TIMEOUT_MS, readonly: true })
    if (formatOf(connection, database) === 0) throw damaged(database, 'has been emptied')
    if (!passes(connection, check)) throw damaged(database, 'is damaged')
  } catch (cause) {
    // Whatever else is wrong, opening the ledger will say.
    const explained = explainFailure(cause, database)
    if (isDamage(explained)) throw explained
    if (!(explained instanceof InterkitError)) throw cause
  } finally {
    connection?.close()
  }
}

async function isLogStale(file: string): Promise<boolean> {
  if (writeVersionOf(file) === 1) return true
  const isSoundWithLog = await examine(file, 'integrity_check').then(
    () => true,
    () => false,
  )
  if (isSoundWithLog || sizeOf(`${file}-wal`) === 0) return false
  const { readDatabaseCopy } = await import('../database/foreign.ts')
  return readDatabaseCopy(file, (copy) => passes(copy, 'integrity_check'), { withoutLog: true }).catch(() => false)
}

export function passes(connection: Connection, check: string): boolean {
  return connection.pragma(`${check}(1)`, { simple: true }) === 'ok'
}

function writeVersionOf(file: string): number | undefined {
  const byte = Buffer.alloc(1)
  const descriptor = openSync(file, 'r')
  try {
    readSync(descriptor, byte, 0, 1, WRITE_VERSION_AT)
    return byte[0]
  } finally {
    closeSync(descriptor)
  }
}

function readStamp(database: string): string | null {
  try {
    return readFileSync(inBackupFolder(database, 'stamp'), 'utf8')
  } catch (cause) {
    if (errorCode(cause) === '') throw cause
    return null
  }
}
