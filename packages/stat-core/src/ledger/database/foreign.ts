// Other programs' SQLite files, which are never migrated and never judged by the ledger's format.

import { chmodSync, constants, copyFileSync, existsSync, mkdtempSync, realpathSync, rmSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { errorCode, InterkitError, isMissing } from '../../support/error.ts'
import { readBytes } from '../../support/read-bytes.ts'
import { type Connection, loadDriver } from './driver.ts'
import { explainFailure } from './failures.ts'

const LOCK_TIMEOUT_MS = 2000
const COPY_ATTEMPTS = 5
const LOG_HEADER_BYTES = 32

/** Reads a copy of another program's database. Even a read-only connection would leave files beside the original. */
export async function readDatabaseCopy<T>(
  path: string,
  read: (connection: Connection) => T | Promise<T>,
  { withoutLog = false } = {},
): Promise<T> {
  const folder = folderForCopy(path)
  try {
    const copy = join(folder, 'copy.db')
    copyDatabase(path, copy)
    if (withoutLog) rmSync(`${copy}-wal`, { force: true })
    return await withConnection(copy, path, (connection) => {
      makeNameless(connection, folder)
      return read(connection)
    })
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}

/** With no name, an open copy ends with this process, however that ends. Windows cannot remove an open file. */
export function makeNameless(copy: Connection, folder: string): void {
  copy.pragma('synchronous = OFF')
  copy.pragma('journal_mode = MEMORY')
  if (process.platform !== 'win32') rmSync(folder, { recursive: true, force: true })
}

/** Opens another program's database in place, creating it if it is missing. It waits 2 s for a lock. */
export function withDatabase<T>(path: string, use: (connection: Connection) => T | Promise<T>): Promise<T> {
  return withConnection(path, path, use)
}

async function withConnection<T>(file: string, name: string, use: (connection: Connection) => T | Promise<T>) {
  const Driver = await loadDriver()
  let connection: Connection | undefined
  try {
    connection = new Driver(file, { timeout: LOCK_TIMEOUT_MS })
    return await use(connection)
  } catch (cause) {
    throw explainForeignFailure(cause, name)
  } finally {
    connection?.close()
  }
}

/** The ledger's own remedies do not help with these files. */
function explainForeignFailure(cause: unknown, path: string): unknown {
  const code = errorCode(cause)
  if (/^SQLITE_(?:CORRUPT|NOTADB)/.test(code)) {
    const message = `${path} is damaged or is not a database. Check the path, or restore a backup.`
    return new InterkitError('DATABASE_DAMAGED', message, { cause })
  }
  if (/^SQLITE_(?:READONLY|CANTOPEN|PERM)/.test(code)) {
    const message = `Cannot open ${path} for writing (${code}). Check the permissions of the file and its folder.`
    return new InterkitError('NOT_WRITABLE', message, { cause })
  }
  if (/^SQLITE_(?:ERROR|CONSTRAINT|MISMATCH)/.test(code)) {
    const message = `${path} does not have the tables that interkit expects (${(cause as Error).message}). Check the path, or undo the changes to its tables.`
    return new InterkitError('INVALID_INPUT', message, { cause })
  }
  return explainFailure(cause, path)
}

export function folderForCopy(path: string): string {
  try {
    return mkdtempSync(join(tmpdir(), 'interkit-copy-'))
  } catch (cause) {
    const message = `Cannot copy ${path} to ${tmpdir()} (${errorCode(cause)}). Set TMPDIR to a folder that you can write to.`
    throw new InterkitError('NOT_WRITABLE', message, { cause })
  }
}

export function copyDatabase(path: string, copy: string): void {
  if (!existsSync(path) || !statSync(path).isFile()) {
    throw new InterkitError('NOT_FOUND', `There is no database at ${path}. Check the path.`)
  }
  try {
    // The write-ahead log lies beside the file, not beside a link to it.
    const file = realpathSync(path)
    for (let attempt = 0; attempt < COPY_ATTEMPTS; attempt++) if (copyIfSteady(file, copy)) return
  } catch (cause) {
    const message = `Cannot copy ${path} to ${tmpdir()} (${errorCode(cause)}). Check its permissions and the free space.`
    throw new InterkitError('INVALID_INPUT', message, { cause })
  }
  throw new InterkitError('DATABASE_BUSY', `Another program keeps changing ${path}. Try again.`)
}

/** The latest rows may be in the log alone. A checkpoint that moves them between the two copies would hide them. */
function copyIfSteady(file: string, copy: string): boolean {
  const before = stampOf(file)
  for (const suffix of ['', '-wal']) {
    rmSync(copy + suffix, { force: true })
    try {
      copyFileSync(file + suffix, copy + suffix, constants.COPYFILE_FICLONE)
      chmodSync(copy + suffix, 0o600)
    } catch (cause) {
      // The log goes when its last user closes it.
      if (suffix === '' || !isMissing(cause)) throw cause
    }
  }
  return stampOf(file) === before
}

function stampOf(file: string): string {
  const { size, mtimeNs } = statSync(file, { bigint: true })
  return `${size} ${mtimeNs} ${logHeaderOf(file)}`
}

/** It changes when the log starts again from the top, which would leave a copy with only some of the old commits. */
function logHeaderOf(file: string): string {
  try {
    return readBytes(`${file}-wal`, 0, LOG_HEADER_BYTES).toString('hex')
  } catch (cause) {
    if (!isMissing(cause)) throw cause
    return ''
  }
}
