// A ledger lists its modules, and hands itself to them after a sync, so the two types belong together.

import type { Overview, OverviewOptions } from '../analysis/overview/overview.ts'
import type { ProjectNames } from '../analysis/projects/names.ts'
import type { LedgerQueries } from '../analysis/queries.ts'
import type { Filter } from '../analysis/scope.ts'
import type { TranscriptFile } from '../model/source.ts'
import type { PriceBook } from '../pricing/price-book.ts'
import type { BackupOptions, BackupSettings } from './backups/keeper.ts'
import type { Backup } from './backups/take.ts'
import type { ForgetOptions, ForgetResult } from './forget/forget.ts'
import type { ImportResult } from './import.ts'
import type { MergeResult } from './merge/merge.ts'
import type { ModuleContext, ModuleStorage } from './modules/module.ts'
import type { PushOptions, PushResult } from './push/push.ts'
import type { RequestShare, TracedRequest } from './query/requests.ts'
import type { SessionTotals } from './query/session-totals.ts'
import type { ReadOnly } from './read-only.ts'
import type { LedgerStatus } from './status.ts'
import type { SyncOptions, SyncResult } from './sync.ts'
import type { LedgerViews, View, ViewReader } from './views/contract.ts'

/** Where a ledger keeps its data and what it reads. It looks in no folder that is not named here. */
export interface LedgerOptions<TModules extends readonly LedgerModule[] = []> {
  /** The SQLite file, created if missing, or `:memory:`. Or a team's `postgres://` URL, which is only read. */
  database: string
  /** The folders that `sync` reads, such as Claude Code's `projects`. */
  transcripts?: readonly string[]
  /** Other subjects to keep in this database, such as `trackModule` of `@interkit/track-core/store`. */
  modules?: TModules
  /** The folder whose entries `sync` moves into the database. They leave the folder, so give it to one ledger only. */
  journal?: string
  /**
   * Keeps backups in a folder `backups` beside the file, and journal entries until a backup holds them. A ledger that is
   * then lost or damaged is refused until `restoreLedger` has put one back. `{}` turns this on.
   */
  backups?: BackupSettings
  /**
   * If the file or its folder is read-only, `copy` answers from a private copy in the temporary folder, which `sync`
   * brings up to date, and refuses whatever would have to be stored. By default, opening is refused.
   */
  whenReadOnly?: 'refuse' | 'copy'
  /** By default, the built-in prices. History is priced again if they differ from the last ones. */
  prices?: PriceBook
  /** A regular expression that takes a bead from a branch's name, where no context gives one. It applies to all history. */
  beadPattern?: string
  /** Names and joins projects, as in `{ shop: ['/code/shop', '/old/shop-*'] }`. It applies to all history. */
  projects?: ProjectNames
  /** Lets `sync` read the `.git` of the folders that sessions ran in, to join each with its repository. The answers are kept. */
  readsGit?: boolean
  /** For queries that name none. By default, the machine's. */
  timezone?: string
  /** The clock, in milliseconds, for `7d` and the open block. */
  now?: () => number
}

/** Queries answer from what is stored, so call `sync` first. Calls may overlap; they take turns. */
export interface Ledger<TModules extends readonly LedgerModule[] = []> extends LedgerQueries {
  /** Each module's queries, by its name. */
  modules: ModuleQueries<TModules>
  /**
   * Your own queries, on read-only views that are the same for a machine and a team. Each statement sees one snapshot.
   *
   * @example
   * const dearest = await ledger.query((db) =>
   *   db.selectFrom('sessions').select(['id', 'costUsd']).orderBy('costUsd', 'desc').limit(5).execute(),
   * )
   */
  query<TResult>(run: (db: ViewReader<LedgerViews & ModuleViews<TModules>>) => Promise<TResult>): Promise<TResult>
  /** Not `null` if this is a copy of a read-only ledger. What `sync` reads is then not stored. */
  readOnly: ReadOnly | null
  /** Reads what is new in the transcripts and the journal. Safe beside other syncs, and safe to kill. */
  sync(options?: SyncOptions): Promise<SyncResult>
  /** Copies the ledger to one file, and checks the copy. */
  backup(options?: BackupOptions): Promise<Backup>
  /** The backup that a sync would take, if one is due. A failure is kept for `status`. */
  backUpIfDue(): Promise<Backup | null>
  /** Sends what is new or changed to a team's database. Safe to repeat, and safe to kill. Needs `pg`. */
  push(options: PushOptions): Promise<PushResult>
  /** Takes in another ledger's file, or a backup of one, of any released format. It reads a copy, and is safe to repeat. */
  merge(path: string): Promise<MergeResult>
  /** Stores transcripts, or the output of headless runs, that lie in no folder which a sync reads. Safe to repeat. */
  import(files: Iterable<TranscriptFile>): Promise<ImportResult>
  /**
   * Syncs, then removes for good the sessions that lie within a filter, and replaces all backups with a new one.
   * No later sync, import or merge brings them back. A team's database keeps what it was sent.
   */
  forget(options: ForgetOptions): Promise<ForgetResult>
  /**
   * The sessions that changed after a revision, such as the `since` of a module's `afterSync`. By default, all.
   * @internal
   */
  sessionTotals(changedAfter?: number): Promise<SessionTotals[]>
  /** @internal */
  overview(options?: OverviewOptions): Promise<Overview>
  /** @internal */
  requests(filter?: Filter): Promise<RequestShare[]>
  /**
   * The requests of the sessions that changed after a revision, a few whole sessions at a time.
   * @internal
   */
  traces(changedAfter: number): Promise<{ revision: number; batches: (() => Promise<TracedRequest[]>)[] }>
  /**
   * The transcripts that the last sync saw.
   * @internal
   */
  transcriptPaths(): Promise<string[]>
  /** What is stored, how fresh it is, and what was skipped. */
  status(): Promise<LedgerStatus>
  close(): Promise<void>
}

/** A subject that keeps its own tables in the ledger's database. Its queries appear as `ledger.modules[name]`. */
export interface LedgerModule<TName extends string = string, TQueries = unknown, TViews extends Views = Views>
  extends ModuleStorage<TName> {
  /** What it adds to `ledger.query`, by name. */
  views?: TViews
  /** Made-up journal entries by topic, for a demo ledger whose clock stands at `now`. */
  demo?(now: number): Promise<Record<string, unknown[]>>
  /** Runs after a sync if anything stored has changed since the revision `since`, at which it last ran. See `ledger.readOnly` before writing a file. */
  afterSync?(change: { ledger: Ledger; context: ModuleContext; since: number }): Promise<void>
  /** What `afterSync` depends on beside stored data, as a text. When it changes, `afterSync` runs with a `since` of 0. */
  settings?: string
  /** Runs once a `forget` has committed, to clear what the module keeps outside the database. After a failure, the next one repeats it. */
  afterForget?(context: ModuleContext): Promise<void>
  /** Whether `afterSync` is due although nothing stored has changed. Every sync asks, so it must be quick. */
  isDue?(): boolean
  open(context: ModuleContext): TQueries
}

type Views = Readonly<Record<string, View>>

/** Each view with its name. A module that does not state its views' names adds none. */
type ViewEntry<TModule> = TModule extends { views?: infer TViews }
  ? { [TName in keyof TViews]: string extends TName ? never : [TName, TViews[TName]] }[keyof TViews]
  : never

type ModuleViews<TModules extends readonly LedgerModule[]> = {
  [TEntry in ViewEntry<TModules[number]> as TEntry extends [infer TName extends string, unknown]
    ? TName
    : never]: TEntry extends [unknown, View<infer TRow>] ? TRow : never
}

/** What each module's `open` returns, under the module's name. */
export type ModuleQueries<TModules extends readonly LedgerModule[]> = {
  [TModule in TModules[number] as TModule['name']]: ReturnType<TModule['open']>
}
