import { closeSync, mkdirSync, openSync } from 'node:fs'
import { dirname } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { errorCode } from '../../support/error.ts'
import { migrateModules } from '../modules/migrate.ts'
import type { LedgerModule } from '../modules/module.ts'
import { type Connection, inWriteTransaction, loadDriver } from './driver.ts'
import { damaged, newer } from './failures.ts'
import { MIGRATIONS } from './migrations.ts'

export const IN_MEMORY = ':memory:'

/** "IKIT" in SQLite's header, which tells a ledger from anyone else's database. */
const APPLICATION_ID = 0x494b4954
const LOCK_TIMEOUT_MS = 60_000
const RETRY_MS = 20

/** Opens or creates a ledger's database, and brings it to the current format. */
export async function connect(path: string, modules: readonly LedgerModule[] = []): Promise<Connection> {
  const Driver = await loadDriver()
  if (path !== IN_MEMORY) createPrivately(path)
  const connection = new Driver(path, { timeout: LOCK_TIMEOUT_MS })
  try {
    // First, so that nothing is written to a file that is not ours to change.
    const format = formatOf(connection, path)
    connection.pragma('page_size = 8192')
    await enterWalMode(connection)
    connection.pragma('synchronous = NORMAL')
    connection.pragma('wal_autocheckpoint = 4000')
    if (format < MIGRATIONS.length) inWriteTransaction(connection, () => migrate(connection, path))
    migrateModules(connection, modules, path)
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

function formatOf(connection: Connection, path: string): number {
  const [applicationId, format, objects] = connection
    .prepare('select *, (select count(*) from sqlite_schema) from pragma_application_id, pragma_user_version')
    .raw()
    .get() as [number, number, number]
  if (applicationId !== APPLICATION_ID && (applicationId !== 0 || format !== 0 || objects > 0)) {
    throw damaged(path, "is another program's database")
  }
  if (format <= MIGRATIONS.length) return format
  throw newer(path, `format ${format}`, MIGRATIONS.length)
}

// SQLite does not wait for the lock that this switch needs, and first syncs do start together.
async function enterWalMode(connection: Connection): Promise<void> {
  for (let waited = 0; ; waited += RETRY_MS) {
    try {
      connection.pragma('journal_mode = WAL')
      return
    } catch (cause) {
      if (!errorCode(cause).startsWith('SQLITE_BUSY') || waited >= LOCK_TIMEOUT_MS) throw cause
      await sleep(RETRY_MS)
    }
  }
}

function migrate(connection: Connection, path: string): void {
  // Asked again under the lock: another process may have done it meanwhile.
  for (const migration of MIGRATIONS.slice(formatOf(connection, path))) connection.exec(migration)
  connection.pragma(`application_id = ${APPLICATION_ID}`)
  connection.pragma(`user_version = ${MIGRATIONS.length}`)
}
