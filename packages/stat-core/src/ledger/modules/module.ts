import type { Expression, Kysely } from 'kysely'
import type { Filter } from '../../analysis/scope.ts'
import type { PriceBook } from '../../pricing/price-book.ts'
import type { Connection } from '../database/driver.ts'
import type { Labels } from '../forget/choose.ts'
import type { Outbox } from '../push/outbox.ts'
import type { Engine, RowVisitor } from '../query/select.ts'

/** What a module keeps in a ledger's database and in a team's. */
export interface ModuleStorage<TName extends string = string> {
  name: TName
  /** SQL, forward only: entry n takes the module's format n to n + 1. */
  migrations: readonly string[]
  /** Loads a topic's handler, once there is something to store. A topic that no module takes stays in the journal. */
  journal?: Readonly<Record<string, () => Promise<JournalHandler>>>
  /** Loads the way to take in another ledger's rows. Without it, `merge` leaves them out and names the module. */
  merge?(): Promise<MergeHandler>
  /** Loads the way to remove rows for `forget`. Without it, they stay, and `forget` names the module. */
  forget?(): Promise<ForgetHandler>
  /** What a push sends. Without it, the module's data stays on the machine. */
  team?: {
    /** As `migrations`, for PostgreSQL. Its queries run on these tables too. */
    migrations: readonly string[]
    /** The oldest format that its queries can read, before a push has migrated it. By default, only the newest. */
    oldestReadable?: number
    outboxes(): Promise<Outbox[]>
  }
}

/**
 * Stores entries, inside the transaction that moves the cursor past them, and says how many it could not use.
 * An entry may come twice.
 */
export type JournalHandler = (connection: Connection, entries: readonly unknown[]) => { damaged: number }

/**
 * Takes in a module's rows from `other`, a copy of another ledger at the current format, inside the merge's transaction.
 * It must write nothing when repeated, and end the same in any order. It gives counts of what it added, by a plural
 * noun, and the sessions whose rows changed, which `afterSync` then sees as changed.
 */
export type MergeHandler = (
  connection: Connection,
  other: Connection,
) => { added: Record<string, number>; sessions: Iterable<string> }

/**
 * Deletes the rows that `forgetting` takes, inside a transaction that a dry run takes back, and counts them by a plural
 * noun. The module's writers keep them from coming back with `forgottenIn`.
 */
export type ForgetHandler = (connection: Connection, forgetting: Forgetting) => Record<string, number>

/** What one call of `forget` removes. */
export interface Forgetting {
  sessions: readonly { id: string; project: string | null }[]
  /** If so, change nothing outside the database. */
  dryRun: boolean
  /** Whether every session goes that started in the project of this name or path. */
  emptiesProject(name: string): boolean
  /** Whether a row goes. If so, it is remembered by its session or by `key`, which starts with a word for its kind. */
  takes(row: Labels, ...key: (string | number)[]): boolean
}

/** A module's way into the database. Its work takes turns with the ledger's own. */
export interface ModuleContext {
  /** Runs queries on one snapshot. */
  read<TTables, TResult>(filter: Filter, run: (scope: ModuleScope<TTables>) => Promise<TResult>): Promise<TResult>
  /** Runs statements in one transaction. */
  write<TResult>(run: (connection: Connection) => TResult): Promise<TResult>
  /** As `write`, for what only follows from stored data, and so makes no `afterSync` due. */
  derive<TResult>(run: (connection: Connection) => TResult): Promise<TResult>
}

/** A filter in the database's terms. `null` means any. */
export interface ModuleScope<TTables> {
  engine: Engine
  db: Kysely<TTables>
  eachRow: RowVisitor
  book: PriceBook
  now: number
  timezone: string
  /** From `from` up to but not including `to`, in milliseconds. */
  from: number | null
  to: number | null
  sessionId: string | null
  bead: string | null
  /** The ids of the sessions that have the filter's source, project, model, branch and type of agent. */
  sessions: Expression<string> | null
  /** When a day begins, or an instant, written as for `since`. `name` is what an error calls it. */
  startOf(date: string | Date, name: string): number
}
