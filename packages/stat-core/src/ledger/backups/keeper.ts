import { statSync } from 'node:fs'
import * as v from 'valibot'
import { sumOf } from '../../support/collections.ts'
import { InterkitError } from '../../support/error.ts'
import { checkOptions } from '../../support/options.ts'
import { IN_MEMORY } from '../database/connect.ts'
import { damagedWithRemedy, explainFailure, explainUnwritten, isDamage } from '../database/failures.ts'
import { backupFolder, holdingBackups, listBackups, listSetAside, noteHistory, sizeOf } from './folder.ts'
import { noteOpened } from './guard.ts'
import { type BackupFailure, isBackupDue, lastFailure, noteFailure } from './schedule.ts'
import { hasUnknownBackup, richerBackups } from './standing.ts'
import type { Backup, Original } from './take.ts'

/** How a ledger backs itself up. */
export interface BackupSettings {
  /** Called in place of a backup that would keep the caller waiting. Have another process call `backUpIfDue`. */
  defer?: () => void
  /** What an error tells your users to run, such as `acme restore`. By default, it names `restoreLedger`. */
  restoreCommand?: string
  /** Whether your own files show that the ledger held history before it had backups. Asked if it is missing or empty. */
  wasUsed?: () => boolean
}

/** Where a backup goes. */
export interface BackupOptions {
  /** A file, or a folder to put one in. By default, it joins the ledger's own backups. */
  file?: string
}

/** What is kept in case the ledger is lost. */
export interface BackupStatus {
  folder: string
  count: number
  bytes: number
  latestAt: string | null
  /** Why the last one that was due could not be made. */
  failure: BackupFailure | null
  /** Backups with history that the ledger lacks, as after it was replaced. They stay until they are merged or removed. */
  richer: string[]
  /** Ledgers that a restore replaced. They stay until someone removes them. */
  setAside: { path: string; bytes: number }[]
}

/** Copying and checking this much takes some tens of milliseconds. */
const QUICK_BYTES = 2 * 1024 * 1024

/** Looks after one open ledger's backups. Without settings it makes none by itself. Call it in the ledger's turn. */
export class BackupKeeper {
  readonly #original: Original
  readonly #settings: BackupSettings | undefined
  readonly #inode: bigint | undefined
  readonly #noteClosed: ((isSound: boolean) => void) | undefined
  readonly #isKeeping: boolean
  #isSound = true
  #unnotedFailure: BackupFailure | undefined
  /** Whether a change waits for the backup that closing takes. */
  isOwed = false

  constructor(original: Original, settings: BackupSettings | undefined, { isCopy = false } = {}) {
    this.#original = original
    this.#settings = settings
    this.#isKeeping = settings !== undefined && !isCopy
    if (!this.#isKeeping) return
    this.#inode = inodeOf(original.database)
    this.#noteClosed = noteOpened(original.database)
  }

  /** What was written to a file that has lost its name would be lost with it. */
  refuseIfReplaced(): void {
    const { database } = this.#original
    if (!this.#isKeeping || inodeOf(database) === this.#inode) return
    this.#isSound = false
    throw new InterkitError('DATABASE_BUSY', `${database} was removed or replaced while it was open. Open it again.`)
  }

  explain(cause: unknown): unknown {
    const explained = explainWithBackups(cause, this.#original.database, this.#settings)
    if (isDamage(explained)) this.#isSound = false
    return explained
  }

  async backup(options: BackupOptions | undefined): Promise<Backup> {
    const { file } = checkOptions(v.object({ file: v.optional(v.pipe(v.string(), v.nonEmpty())) }), options)
    if (this.#original.database === IN_MEMORY)
      throw new InterkitError('INVALID_INPUT', 'A ledger in memory has no backups. Give the "database" option a file.')
    this.refuseIfReplaced()
    const { exportBackup, takeBackup } = await import('./take.ts')
    return file === undefined ? this.#holding(() => takeBackup(this.#original)) : exportBackup(this.#original, file)
  }

  /** Only damage is thrown: a full disk is no reason to withhold a report. Other failures are kept for `status`. */
  async backUpIfDue({ mayDefer }: { mayDefer: boolean }): Promise<Backup | null> {
    const { connection, database, now } = this.#original
    const isDue = () => isBackupDue(connection, database, now())
    this.isOwed = false
    if (!this.#isKeeping || !isDue()) return null
    this.refuseIfReplaced()
    try {
      const defer = this.#settings?.defer
      const isSlow = sizeOf(database) + sizeOf(`${database}-wal`) > QUICK_BYTES
      // If the ledger was replaced, the very next report must be able to say what it lacks.
      if (mayDefer && defer !== undefined && isSlow && !hasUnknownBackup(connection, database)) {
        noteHistory(database)
        defer()
        return null
      }
      const { takeBackup } = await import('./take.ts')
      return await this.#holding(async () => (isDue() ? takeBackup(this.#original) : null))
    } catch (cause) {
      const explained = this.#explainUnwritten(cause)
      if (isDamage(explained) || !(explained instanceof InterkitError)) throw explained
      this.#noteFailure({ at: new Date(now()).toISOString(), message: explained.message })
      return null
    }
  }

  /** What a sync has to tell of the backups. */
  troubles(): { backupFailure?: BackupFailure; richerBackups?: string[] } {
    const { connection, database } = this.#original
    const [backupFailure, richer] = [this.#lastFailure(), richerBackups(connection, database)]
    return { ...(backupFailure && { backupFailure }), ...(richer.length > 0 && { richerBackups: richer }) }
  }

  /** For `forget`: leaves no earlier copy of the ledger, and one new backup if it keeps any. */
  async renew(): Promise<void> {
    const { database } = this.#original
    if (database === IN_MEMORY) return
    const { removeCopies, takeBackup } = await import('./take.ts')
    if (this.#settings === undefined && listBackups(database).length === 0) return removeCopies(database, null)
    await this.#holding(async () => removeCopies(database, (await takeBackup(this.#original)).path))
  }

  status(): BackupStatus | null {
    const { connection, database } = this.#original
    if (this.#settings === undefined) return null
    const backups = listBackups(database)
    return {
      folder: backupFolder(database),
      count: backups.length,
      bytes: sumOf(backups, ({ path }) => sizeOf(path)),
      latestAt: backups[0] === undefined ? null : new Date(backups[0].at).toISOString(),
      failure: this.#lastFailure(),
      richer: richerBackups(connection, database),
      setAside: listSetAside(database)
        .filter((path) => path.endsWith('.db'))
        .map((path) => ({ path, bytes: sizeOf(path) })),
    }
  }

  async close(): Promise<void> {
    try {
      if (this.isOwed) await this.backUpIfDue({ mayDefer: true })
    } finally {
      this.#original.connection.close()
      this.#noteClosed?.(this.#isSound && inodeOf(this.#original.database) === this.#inode)
    }
  }

  /** The disk that had no room for the backup may have none for the note. */
  #noteFailure(failure: BackupFailure): void {
    try {
      noteFailure(this.#original.connection, failure)
    } catch {
      this.#unnotedFailure = failure
    }
  }

  #lastFailure(): BackupFailure | null {
    return this.#unnotedFailure ?? lastFailure(this.#original.connection)
  }

  #holding<T>(work: () => Promise<T>): Promise<T> {
    return holdingBackups(this.#original.database, () => {
      // It may have waited for a restore.
      this.refuseIfReplaced()
      this.#unnotedFailure = undefined
      return work()
    }).catch((cause) => Promise.reject(this.#explainUnwritten(cause)))
  }

  #explainUnwritten(cause: unknown): unknown {
    const { database } = this.#original
    if (cause instanceof InterkitError) return cause
    return explainUnwritten(cause, database, `A backup of ${database}`, backupFolder(database))
  }
}

/** As `explainFailure`. For damage, it says which backup there is and how to put it back. */
export function explainWithBackups(cause: unknown, database: string, settings: BackupSettings | undefined): unknown {
  const explained = explainFailure(cause, database)
  if (settings === undefined || !isDamage(explained)) return explained
  const { restoreCommand: command } = settings
  const [latest] = listBackups(database)
  const remedy =
    latest !== undefined
      ? `${command ? `Run \`${command}\`` : 'Call restoreLedger'} to put back the backup of ${new Date(latest.at).toISOString().slice(0, 10)} and catch up.`
      : command
        ? `It has no backup. Run \`${command} <file>\` with a copy of yours, or \`${command} --afresh\` to keep only what the transcripts still hold.`
        : 'It has no backup. Call restoreLedger with a copy of yours, or with the "afresh" option to keep only what the transcripts still hold.'
  return damagedWithRemedy(explained, database, remedy)
}

function inodeOf(path: string): bigint | undefined {
  return statSync(path, { bigint: true, throwIfNoEntry: false })?.ino
}
