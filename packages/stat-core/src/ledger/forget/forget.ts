import * as v from 'valibot'
import type { RunQuery } from '../../analysis/queries.ts'
import { type Filter, resolveScope } from '../../analysis/scope.ts'
import { tagPairs } from '../../model/tags.ts'
import type { PriceBook } from '../../pricing/price-book.ts'
import { InterkitError } from '../../support/error.ts'
import { checkOptions } from '../../support/options.ts'
import { refuseToLoseCopies } from '../backups/compare.ts'
import { type Connection, inWriteTransaction } from '../database/driver.ts'
import { moduleFormats } from '../merge/other-ledger.ts'
import type { ForgetHandler, Forgetting, ModuleStorage } from '../modules/module.ts'
import type { LedgerContext } from '../query/history.ts'
import { countHistory, type HistoryCounts } from '../store/read.ts'
import { readSetting, revise, writeSetting } from '../store/settings.ts'
import { type Choice, type ChosenSession, choose } from './choose.ts'
import { Forgotten } from './forgotten.ts'
import { removeSessions } from './remove.ts'

/** Which sessions to forget. At least one filter is needed. */
export interface ForgetOptions extends Filter {
  /** Says what would go, and removes nothing. */
  dryRun?: boolean
}

/** What was removed, or in a dry run would be. */
export interface ForgetResult {
  dryRun: boolean
  /** Modules add their own counts, such as `observations`. */
  removed: HistoryCounts & Record<string, number>
  /** Oldest first. */
  sessions: ChosenSession[]
  /** Sessions that stay whole, since they also have requests that the filter does not select. */
  partlySelected: ChosenSession[]
  /** Forks of forgotten sessions. They keep their own requests, and no longer show unattributed cost. */
  forks: string[]
  /** The modules whose rows stay: this ledger was opened without them, or they have no way to forget. */
  modulesLeftOut: string[]
  /** Whether this ledger has been pushed to a team's database, which keeps what it was sent. */
  hasPushed: boolean
}

interface Target {
  book: PriceBook
  database: string
  modules: readonly ModuleStorage[]
  connection: Connection
  query: RunQuery<LedgerContext>
  inTurn<T>(work: () => Promise<T>): Promise<T>
  sync(): Promise<unknown>
  /** Brings what modules derive up to date. */
  catchUpModules(): Promise<void>
  /** Leaves no copy from before. */
  renewBackups(): Promise<void>
}

const FILTERS = ['session', 'project', 'since', 'until', 'bead', 'branch', 'agent', 'model', 'source', 'tags'] as const

export async function forget(target: Target, options: ForgetOptions | undefined): Promise<ForgetResult> {
  const { dryRun, filter } = readOptions(options)
  const { connection, modules, query, inTurn } = target
  const handlers = new Map<string, ForgetHandler>()
  for (const { name, forget } of modules) if (forget) handlers.set(name, await forget())

  // What is not stored yet could not be chosen, and would arrive afterwards.
  await target.sync()
  const choice = await query(async (context) => choose(context, connection, await resolveScope(context, filter)))
  await inTurn(() => refuseToLoseCopies(target))
  const result = await inTurn(async () =>
    inWriteTransaction(connection, () => remove(target, choice, handlers, dryRun)),
  )

  // Also when an earlier call was killed after its commit, and this one finds nothing more.
  if (!dryRun && (await inTurn(async () => readSetting(connection, 'traces-remain') === 'yes'))) {
    await target.catchUpModules()
    await inTurn(async () => {
      rewrite(connection)
      await target.renewBackups()
      writeSetting(connection, 'traces-remain', 'no')
    })
  }
  return result
}

function readOptions(options: ForgetOptions | undefined): { dryRun: boolean; filter: Filter } {
  const { dryRun, ...filter } = checkOptions(v.looseObject({ dryRun: v.nullish(v.boolean()) }), options)
  // A misspelt filter would select more than was meant.
  const unknown = Object.keys(filter).find((key) => key !== 'timezone' && !FILTERS.some((name) => name === key))
  if (unknown === undefined && FILTERS.some((name) => isGiven(filter[name], name)))
    return { dryRun: dryRun ?? false, filter }
  const problem = unknown === undefined ? 'Say what to forget' : `There is no option "${unknown}"`
  const named = FILTERS.map((name) => `the "${name}" option`)
  throw new InterkitError('INVALID_INPUT', `${problem}. Give ${named.slice(0, -1).join(', ')} or ${named.at(-1)}.`)
}

function isGiven(value: unknown, name: string): boolean {
  return name === 'tags' ? tagPairs(value, 'refuse').length > 0 : value != null && value !== ''
}

/** A dry run does the real work and takes it back, so that the two cannot differ. */
function remove(
  { connection, book }: Target,
  choice: Choice,
  handlers: Map<string, ForgetHandler>,
  dryRun: boolean,
): ForgetResult {
  const { whole: sessions, partial: partlySelected, starts, isLooseMatch, emptiesProject } = choice
  const ids = new Set(sessions.map(({ id }) => id))
  const forgotten = new Forgotten(connection)
  const forgetting: Forgetting = {
    sessions: starts,
    dryRun,
    emptiesProject,
    takes(row, ...key) {
      if (row.sessionId !== null && ids.has(row.sessionId)) return true
      if (!isLooseMatch(row)) return false
      forgotten.add([key], row.sessionId)
      return true
    },
  }

  connection.exec('savepoint forgetting')
  const removed: ForgetResult['removed'] = { ...countHistory(connection, [...ids]), sessions: ids.size }
  const forks = ids.size === 0 ? [] : removeSessions(connection, book, forgotten, sessions)
  for (const handler of handlers.values()) Object.assign(removed, handler(connection, forgetting))
  revise(connection)
  writeSetting(connection, 'traces-remain', 'yes')
  if (dryRun || Object.values(removed).every((count) => count === 0)) connection.exec('rollback to forgetting')

  const modulesLeftOut = [...moduleFormats(connection).keys()].filter((name) => !handlers.has(name))
  const hasPushed = connection.prepare('select 1 from pushes').get() !== undefined
  return { dryRun, removed, sessions, partlySelected, forks, modulesLeftOut, hasPushed }
}

/** Deleted rows live on in free pages, in the unused parts of others and in the log, until the file is written anew. */
function rewrite(connection: Connection): void {
  connection.exec('vacuum')
  if (connection.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) === 0) return
  throw new InterkitError(
    'DATABASE_BUSY',
    'The rows are removed, but another program keeps reading the ledger, so its files still hold traces. Close it, and run this again.',
  )
}
