import { randomUUID } from 'node:crypto'
import { closeSync, openSync, readdirSync, rmSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { renamePatiently } from '../../journal/replace-file.ts'
import { type Connection, LOCK_TIMEOUT_MS, loadDriver } from './driver.ts'
import { damaged } from './failures.ts'

/** In one step the copy is of one moment. In several, each write by another program would start it again. */
const ALL_PAGES = 2 ** 31 - 1

/** Copies a database that may be in use. */
export async function backUp(path: string, destination: string): Promise<void> {
  const Driver = await loadDriver()
  // A connection of its own, since SQLite does not copy through one that holds the write lock.
  const original = new Driver(path, { timeout: LOCK_TIMEOUT_MS, fileMustExist: true })
  try {
    await copyVerified(original, path, destination)
  } finally {
    original.close()
  }
}

/**
 * Copies to one file that only its owner can read. The file gets its name, in place of any that has it, once it is
 * whole and has passed SQLite's integrity check. `name` is what an error calls the original.
 */
export async function copyVerified(original: Connection, name: string, destination: string): Promise<void> {
  const Driver = await loadDriver()
  const draft = join(dirname(destination), `.${basename(destination)}.${randomUUID()}.draft`)
  closeSync(openSync(draft, 'wx', 0o600))
  try {
    // The driver takes a locked database for an empty one, and reports success. This waits, or fails.
    original.exec('begin; select count(*) from sqlite_schema')
    await original.backup(draft, { progress: () => ALL_PAGES })
    original.exec('commit')
    const copy = new Driver(draft, { timeout: 0 })
    try {
      copy.pragma('journal_mode = DELETE')
      if (copy.pragma('integrity_check(1)', { simple: true }) !== 'ok') throw damaged(name, 'is damaged')
    } finally {
      copy.close()
    }
    renamePatiently(draft, destination)
  } finally {
    if (original.inTransaction) original.exec('rollback')
    removeDrafts(dirname(draft), basename(draft).slice(1))
  }
}

/** Removes what unfinished backups have left, with SQLite's files beside them, if their names start this way. */
export function removeDrafts(folder: string, start: string): void {
  for (const name of readdirSync(folder)) {
    if (name.startsWith(`.${start}`) && /\.draft(?:-\w+)?$/.test(name)) rmSync(join(folder, name), { force: true })
  }
}
