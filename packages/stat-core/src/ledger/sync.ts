import { sep } from 'node:path'
import type { PriceBook } from '../pricing/price-book.ts'
import { compareText, sumOf } from '../support/collections.ts'
import type { BackupFailure } from './backups/schedule.ts'
import { type Connection, inWriteTransaction } from './database/driver.ts'
import { hiddenPath } from './forget/cursors.ts'
import { hasForgotten } from './forget/forgotten.ts'
import { drainJournal, type Inbox, readJournal } from './modules/drain.ts'
import { discover, type ScanJob, unreadBytes } from './scan/discover.ts'
import { unpackFacts } from './scan/pack.ts'
import type { ScanResult } from './scan/scanner.ts'
import type { Unreadable } from './scan/unreadable.ts'
import { CursorStore } from './store/cursors.ts'
import { readSetting, writeSetting } from './store/settings.ts'
import { type Batch, writeBatches } from './store/write.ts'

/** How far a sync has come through the transcripts' new bytes. */
export interface SyncProgress {
  bytesRead: number
  bytesToRead: number
}

/** How to sync, and how to follow a long one. */
export interface SyncOptions {
  onProgress?: (progress: SyncProgress) => void
  /**
   * For when the right prices and `beadPattern` are not known: stores what is new in the transcripts, and leaves history,
   * the journal and the modules as they are. The next query or ordinary sync prices what it stored.
   */
  storeOnly?: boolean
  /** Modules that this sync leaves out, by name. Their topics stay in the journal, and the next sync catches up. */
  except?: readonly string[]
  /** Looks for transcripts only in these folders, and not below them. For a caller that watches for changes. */
  folders?: readonly string[]
}

/** What one sync read. A file that cannot be read is listed, and does not stop the rest. */
export interface SyncResult {
  filesFound: number
  /** Those that were new or had changed. */
  filesRead: number
  bytesRead: number
  /** Passed over this time, and tried again by the next sync. */
  unreadable: Unreadable[]
  /** Only while the backup that is due cannot be made. */
  backupFailure?: BackupFailure
  /** Only while backups hold history that the ledger lacks. `merge` takes it in. */
  richerBackups?: string[]
}

/** What a ledger reads. */
export interface Inputs {
  roots: readonly string[]
  inbox: Inbox | null
  /** Whether they are read into a copy of the ledger, and so must stay for the ledger itself. */
  isForCopy: boolean
}

/** What a sync would do. */
export interface SyncPlan {
  filesFound: number
  jobs: ScanJob[]
  /** Cursors of files that are gone. */
  vanished: string[]
  unreadable: Unreadable[]
}

/** A commit rewrites every index page that it touched, so few are best. But the last overlaps no reading. */
const COMMIT_BYTES = { least: 16 * 1024 * 1024, most: 64 * 1024 * 1024, shareOfRest: 0.5 }
/** Bounds memory where lines are unusually short. */
const COMMIT_NUMBERS = 600_000

export function planSync(connection: Connection, roots: readonly string[], folders?: readonly string[]): SyncPlan {
  const cursors = new CursorStore(connection)
  const stamps = cursors.stamps()
  const { files, unreadable } = discover(roots, folders)
  const jobs: ScanJob[] = []
  const mayBeHidden = hasForgotten(connection)
  for (const file of files) {
    const [, edition, stamp] = stamps.get(file.path) ?? (mayBeHidden ? stamps.get(hiddenPath(file.path)) : null) ?? []
    stamps.delete(file.path)
    if (edition !== file.edition) jobs.push({ ...file, roots, cursor: null })
    else if (stamp !== file.stamp) jobs.push({ ...file, roots, cursor: cursors.get(file.path) })
  }
  const vanished = [...stamps.keys()].filter((path) => roots.some((root) => path.startsWith(root + sep)))
  return { filesFound: files.length, jobs, vanished, unreadable }
}

/** Reads what is new below the roots and in the journal. With nothing new, it writes nothing and takes no lock. */
export async function sync(
  connection: Connection,
  book: PriceBook,
  { roots, inbox, isForCopy }: Inputs,
  { onProgress, storeOnly = false, folders }: SyncOptions,
): Promise<SyncResult> {
  const { filesFound, jobs, vanished, unreadable } = planSync(connection, roots, folders)
  const bytesToRead = sumOf(jobs, unreadBytes)
  const read = new Set<string>()
  let bytesRead = 0
  let pending: ScanResult[] = []

  function commit(): void {
    if (pending.some(({ cursors }) => cursors.length > 0))
      writeBatches(connection, book, unpacked(pending), { reprices: !storeOnly })
    pending = []
  }

  if (jobs.length > 0) {
    const { scanAll } = await import('./scan/pool.ts')
    await scanAll(jobs, (result) => {
      pending.push(result)
      unreadable.push(...result.unreadable)
      for (const { path } of result.cursors) read.add(path)
      bytesRead += result.bytesRead
      onProgress?.({ bytesRead, bytesToRead: Math.max(bytesRead, bytesToRead) })
      if (isFull(pending, bytesToRead - bytesRead)) commit()
    })
    commit()
  }

  if (inbox !== null && !storeOnly)
    unreadable.push(...(await (isForCopy ? readJournal : drainJournal)(connection, inbox)))

  const problems = JSON.stringify(unreadable.sort((a, b) => compareText(a.path, b.path)))
  const hasNews = vanished.length > 0 || problems !== (readSetting(connection, 'unreadable') ?? '[]')
  if (hasNews && folders === undefined) {
    const cursors = new CursorStore(connection)
    inWriteTransaction(connection, () => {
      for (const path of vanished) cursors.forget(path)
      writeSetting(connection, 'unreadable', problems)
    })
  }
  return { filesFound, filesRead: read.size, bytesRead, unreadable }
}

function isFull(pending: ScanResult[], bytesLeft: number): boolean {
  const { least, most, shareOfRest } = COMMIT_BYTES
  return (
    sumOf(pending, (result) => result.bytesRead) >= Math.max(least, Math.min(most, bytesLeft * shareOfRest)) ||
    sumOf(pending, ({ facts }) => facts.numbers.length) >= COMMIT_NUMBERS
  )
}

function* unpacked(results: ScanResult[]): Iterable<Batch> {
  for (const { facts, cursors } of results) yield { facts: unpackFacts(facts), cursors }
}
