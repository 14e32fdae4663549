import { closeSync, mkdirSync, openSync } from 'node:fs'
import { dirname } from 'node:path'
import { errorCode } from '../../support/error.ts'
import type { ModuleStorage } from '../modules/module.ts'
import { type Connection, LOCK_TIMEOUT_MS, loadDriver, whenUnlocked } from './driver.ts'
import { formatOf, upgrade } from './upgrade.ts'

export const IN_MEMORY = ':memory:'

/** Opens or creates a ledger's database, and brings it to the current format. */
export async function connect(path: string, modules: readonly ModuleStorage[] = []): Promise<Connection> {
  const Driver = await loadDriver()
  if (path !== IN_MEMORY) createPrivately(path)
  const connection = new Driver(path, { timeout: LOCK_TIMEOUT_MS })
  try {
    // First, so that nothing is written to a file that is not ours to change.
    formatOf(connection, path)
    connection.pragma('page_size = 8192')
    // SQLite does not wait for the lock that this switch needs, and first syncs do start together.
    await whenUnlocked(connection, () => connection.pragma('journal_mode = WAL'))
    connection.pragma('synchronous = NORMAL')
    connection.pragma('wal_autocheckpoint = 4000')
    await upgrade(connection, path, modules)
    return connection
  } catch (cause) {
    connection.close()
    throw cause
  }
}

function createPrivately(path: string): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 })
  try {
    // Only if new: closing any handle on a database drops this process's locks on it.
    closeSync(openSync(path, 'wx', 0o600))
  } catch (cause) {
    if (errorCode(cause) !== 'EEXIST') throw cause
  }
}
