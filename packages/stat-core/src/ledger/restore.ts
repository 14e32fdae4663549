import { existsSync, mkdirSync, realpathSync, rmSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import * as v from 'valibot'
import { renamePatiently } from '../journal/replace-file.ts'
import { InterkitError } from '../support/error.ts'
import { checkOptions } from '../support/options.ts'
import { backupFolder, hasHeldHistory, holdingBackups, listBackups, setAsidePath } from './backups/folder.ts'
import { checkBeforeOpening, examine } from './backups/guard.ts'
import type { LedgerModule, LedgerOptions } from './contract.ts'
import { copyVerified, removeDrafts } from './database/backup.ts'
import { connect, IN_MEMORY } from './database/connect.ts'
import { type Connection, inWriteTransaction } from './database/driver.ts'
import { explainFailure, isDamage } from './database/failures.ts'
import { readDatabaseCopy } from './database/foreign.ts'
import { formatOf, refuseNewerModules } from './database/upgrade.ts'
import { checkLedgerOptions, openLedger } from './ledger.ts'
import type { SyncOptions } from './sync.ts'
import { isUrl } from './team/address.ts'

/** What to put in a ledger's place. By default, its latest sound backup, and only if it is lost or damaged. */
export interface RestoreOptions extends SyncOptions {
  /** A backup or a ledger, of any released format. It replaces a sound ledger too. */
  file?: string
  /** Start again from the transcripts and the journal alone. */
  afresh?: boolean
}

/** What a restore did. */
export interface RestoreResult {
  /** `sound` means that there was nothing to do. */
  outcome: 'restored' | 'afresh' | 'sound'
  from: string | null
  /** Later backups that could not be used. */
  passedOver: string[]
  /** Where the replaced ledger now is. */
  setAside: string | null
  /** What the backup held, and what the ledger holds after catching up. */
  restoredRequests: number
  requests: number
}

type Replacement = Omit<RestoreResult, 'requests'>

const OptionsSchema = v.object({
  file: v.optional(v.pipe(v.string(), v.nonEmpty())),
  afresh: v.optional(v.boolean()),
})

/**
 * Puts a backup in a ledger's place, keeps the file that was there, and catches up from the journal and transcripts.
 * If it is killed, call it again.
 *
 * @example
 * const options = { database: 'ledger.db', transcripts: ['projects'], backups: {} }
 * const { from, requests } = await restoreLedger(options)
 */
export async function restoreLedger(
  ledgerOptions: LedgerOptions<readonly LedgerModule[]>,
  options: RestoreOptions = {},
): Promise<RestoreResult> {
  checkLedgerOptions(ledgerOptions)
  const { file, afresh } = checkOptions(OptionsSchema, options)
  if (file !== undefined && afresh)
    throw new InterkitError('INVALID_INPUT', 'Give a file to restore or the "afresh" option, not both.')
  if (ledgerOptions.database === IN_MEMORY || isUrl(ledgerOptions.database))
    throw new InterkitError('INVALID_INPUT', 'Only a ledger in a file can be restored.')

  const database = resolve(ledgerOptions.database)
  const replacement = await replace(database, ledgerOptions.modules ?? [], options).catch((cause) =>
    Promise.reject(explainFailure(cause, database)),
  )
  const ledger = await openLedger({ ...ledgerOptions, whenReadOnly: 'refuse' })
  const latestBackup = () => listBackups(database)[0]?.path
  try {
    const before = latestBackup()
    await ledger.sync(options)
    // Else the latest backup would still be of the ledger that was turned down, and the next restore would undo this.
    if (replacement.outcome !== 'sound' && ledgerOptions.backups !== undefined && latestBackup() === before)
      await ledger.backup()
    return { ...replacement, requests: (await ledger.status()).stored.requests }
  } finally {
    await ledger.close()
  }
}

async function replace(
  database: string,
  modules: readonly LedgerModule[],
  { file, afresh }: RestoreOptions,
): Promise<Replacement> {
  const nothing = { from: null, passedOver: [], setAside: null, restoredRequests: 0 }
  if (file === undefined && !afresh && !existsSync(database) && !hasHeldHistory(database)) throw noBackup(database)
  // A ledger may be a link to another disk.
  const target = existsSync(database) ? realpathSync(database) : database
  const staged = join(dirname(target), `.${basename(target)}.restored.draft`)
  mkdirSync(dirname(target), { recursive: true, mode: 0o700 })
  const stage = (source: string) =>
    readDatabaseCopy(source, async (copy) => {
      if (formatOf(copy, source) === 0) throw new InterkitError('DATABASE_DAMAGED', `${source} is empty.`)
      refuseNewerModules(copy, modules, source)
      await copyVerified(copy, source, staged)
      return copy.prepare('select count(*) from requests where part = 0').pluck().get() as number
    })
  // Before anything says that this place has held history: a wrong name must not leave a new home looking lost.
  const named = file === undefined ? null : await stage(file).catch((cause) => Promise.reject(unusable(file, cause)))

  return holdingBackups<Replacement>(database, async () => {
    try {
      if (file !== undefined && named !== null)
        return { ...nothing, outcome: 'restored', from: resolve(file), restoredRequests: named, setAside: swap() }
      if (afresh) {
        removeDrafts(dirname(target), `${basename(target)}.restored`)
        await startAfresh(staged, database)
        return { ...nothing, outcome: 'afresh', setAside: swap() }
      }
      if (await isSound(database)) return { ...nothing, outcome: 'sound' }
      const passedOver: string[] = []
      for (const { path } of listBackups(database)) {
        const restoredRequests = await stage(path).catch((cause) => (isDamage(cause) ? null : Promise.reject(cause)))
        if (restoredRequests !== null)
          return { outcome: 'restored', from: path, passedOver, restoredRequests, setAside: swap() }
        passedOver.push(path)
      }
      throw noBackup(database)
    } finally {
      removeDrafts(dirname(target), `${basename(target)}.restored`)
    }
  })

  /** The log goes with its file. Left behind, it would be read over the backup. */
  function swap(): string | null {
    const aside = setAsidePath(target)
    const moved = ['', '-wal'].filter((ending) => existsSync(target + ending))
    for (const ending of moved) renamePatiently(target + ending, aside + ending)
    rmSync(`${target}-shm`, { force: true })
    renamePatiently(staged, target)
    return moved.includes('') ? aside : null
  }
}

/** What was forgotten stays so, though its transcripts are read again. Forgetting renews the backups, so any will do. */
async function startAfresh(path: string, database: string): Promise<void> {
  const connection = await connect(path)
  try {
    const insert = connection.prepare('insert or ignore into forgotten (hash, session_hash) values (?, ?)')
    for (const source of [database, ...listBackups(database).map((backup) => backup.path)]) {
      const read = (copy: Connection) => copy.prepare('select hash, session_hash from forgotten').raw().all()
      const rows = await readDatabaseCopy(source, read).catch(() => null)
      if (rows === null) continue
      return inWriteTransaction(connection, () => {
        for (const row of rows) insert.run(row)
      })
    }
  } finally {
    connection.close()
  }
}

async function isSound(database: string): Promise<boolean> {
  try {
    await checkBeforeOpening(database)
    await examine(database, 'integrity_check')
    return true
  } catch (cause) {
    if (isDamage(cause)) return false
    throw cause
  }
}

function noBackup(database: string): InterkitError {
  return new InterkitError(
    'NOT_FOUND',
    `There is no sound backup in ${backupFolder(database)}. Name a copy of yours, or use the "afresh" option to keep only what the transcripts still hold.`,
  )
}

function unusable(file: string, cause: unknown): unknown {
  if (!isDamage(cause)) return cause
  const message = `${file} is damaged or is not a ledger, so nothing was restored. Name another file, or merge what was rescued from a damaged one.`
  return new InterkitError('DATABASE_DAMAGED', message, { cause })
}
