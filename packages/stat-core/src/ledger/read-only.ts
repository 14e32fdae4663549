// A ledger that cannot be written is answered from a private copy, which can be migrated, priced and synced like any
// other. Reading in place would not do: without its -shm file, SQLite cannot even open it.

import { accessSync, constants, existsSync, rmSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { errorCode, InterkitError } from '../support/error.ts'
import { howToAllowWriting } from '../support/sandbox.ts'
import { hasStaleLog, needsExamining, passes } from './backups/guard.ts'
import { type Connection, loadDriver } from './database/driver.ts'
import { damaged } from './database/failures.ts'
import { copyDatabase, folderForCopy, makeNameless } from './database/foreign.ts'
import { formatOf, upgrade } from './database/upgrade.ts'
import type { ModuleStorage } from './modules/module.ts'
import { readSetting } from './store/settings.ts'

/** Why a ledger answers from a copy, and what the file itself holds. */
export interface ReadOnly {
  /** What stops a write, and how to allow it. */
  message: string
  /** When a sync last stored something in the file, or `null` if none has. */
  lastStoredAt: string | null
}

export interface LedgerCopy {
  connection: Connection
  readOnly: ReadOnly
  /** The file's own. */
  format: number
  /** Call it once the connection is closed. */
  discard(): void
}

/** `null` if the ledger can be written. */
export async function copyIfReadOnly(
  database: string,
  modules: readonly ModuleStorage[],
  isGuarded: boolean,
): Promise<LedgerCopy | null> {
  const code = refusalOf(database) ?? refusalOf(dirname(database))
  if (code === null) return null
  const isSuspect = isGuarded && needsExamining(database)
  const Driver = await loadDriver()
  const folder = folderForCopy(database)
  const file = join(folder, 'copy.db')
  const discard = () => rmSync(folder, { recursive: true, force: true })
  let connection: Connection | undefined
  try {
    if (existsSync(database)) copyDatabase(database, file)
    if (isSuspect && (await hasStaleLog(database))) rmSync(`${file}-wal`, { force: true })
    connection = new Driver(file, { timeout: 0 })
    const format = formatOf(connection, database)
    if (isSuspect && !passes(connection, 'quick_check')) throw damaged(database, 'is damaged')
    makeNameless(connection, folder)
    await upgrade(connection, database, modules, { isCopy: true })
    const message = `Cannot write to ${database} (${code}). ${howToAllowWriting(dirname(database))}`
    const lastStoredAt = readSetting(connection, 'changed-at') ?? null
    return { connection, readOnly: { message, lastStoredAt }, format, discard }
  } catch (cause) {
    connection?.close()
    discard()
    throw cause
  }
}

export function refuseIfReadOnly(readOnly: ReadOnly | null): void {
  if (readOnly !== null) throw new InterkitError('NOT_WRITABLE', readOnly.message)
}

/** Of the path, or of the folder in which it would be made. Any other fault is for opening to explain. */
function refusalOf(path: string): string | null {
  if (!existsSync(path)) return path === dirname(path) ? null : refusalOf(dirname(path))
  try {
    accessSync(path, constants.W_OK)
    return null
  } catch (cause) {
    // A folder that cannot be entered may hold a ledger, so it is no empty home.
    if (!canRead(path)) return null
    return /^(?:EROFS|EACCES|EPERM)$/.test(errorCode(cause)) ? errorCode(cause) : null
  }
}

function canRead(path: string): boolean {
  try {
    accessSync(path, statSync(path).isDirectory() ? constants.X_OK : constants.R_OK)
    return true
  } catch {
    return false
  }
}
