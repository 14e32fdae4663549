import { resolve } from 'node:path'
import { CamelCasePlugin, Kysely, SqliteDialect } from 'kysely'
import type { AgentsReport } from '../analysis/agents.ts'
import type { FanoutReport } from '../analysis/fanout/fanout.ts'
import type { CostSignal } from '../analysis/signal.ts'
import type { ToolCall } from '../analysis/tools/calls.ts'
import type { ToolsReport } from '../analysis/tools/tools.ts'
import type { WasteReport } from '../analysis/waste/waste.ts'
import { InterkitError } from '../error.ts'
import { createPriceBook, type PriceBook } from '../pricing/price-book.ts'
import { visitArrays } from './database/arrays.ts'
import { connect, IN_MEMORY } from './database/connect.ts'
import type { Connection } from './database/driver.ts'
import { explainFailure } from './database/failures.ts'
import type { Schema } from './database/schema.ts'
import { inWriteTransaction } from './database/transaction.ts'
import { runAfterSync } from './modules/after-sync.ts'
import { inboxOf } from './modules/drain.ts'
import type { LedgerModule, ModuleContext, ModuleQueries } from './modules/module.ts'
import { resolveModuleScope } from './modules/scope.ts'
import { type AgentsOptions, queryAgents } from './query/agents.ts'
import { queryFanout, queryToolCalls, queryTools, queryWaste } from './query/explanations.ts'
import { type PriceGaps, queryPriceGaps } from './query/price-gaps.ts'
import { type CostReport, queryReport, type ReportOptions } from './query/report.ts'
import type { Filter, QueryContext } from './query/scope.ts'
import { querySession, type SessionReport } from './query/session.ts'
import { querySessionTotals, type SessionTotals } from './query/session-totals.ts'
import { querySignal } from './query/signal.ts'
import { querySpending, type Spending } from './query/spending.ts'
import { queryUsage, type UsageOptions, type UsageReport } from './query/usage.ts'
import { type LedgerStatus, readStatus } from './status.ts'
import { revise } from './store/revision.ts'
import { ensureRules } from './store/write.ts'
import { type Sources, type SyncOptions, type SyncResult, sync } from './sync.ts'

export interface LedgerOptions<TModules extends readonly LedgerModule[] = []> {
  /** The SQLite file, created if missing, or `:memory:`. */
  database: string
  /** The folders that `sync` reads, such as Claude Code's `projects`. */
  transcripts?: readonly string[]
  /** Other subjects to keep in this database, such as `trackModule` of `@interkit/track-core/store`. */
  modules?: TModules
  /** The folder whose entries `sync` moves into the database. They leave the folder, so give it to one ledger only. */
  journal?: string
  /** By default, the built-in prices. History is priced again if they differ from the last ones. */
  prices?: PriceBook
  /** A regular expression that takes a bead from a branch's name, where no context gives one. It applies to all history. */
  beadPattern?: string
  /** For queries that name none. By default, the machine's. */
  timezone?: string
  /** The clock, in milliseconds, for `7d` and the open block. */
  now?: () => number
}

/** Queries answer from what is stored, so call `sync` first. Calls may overlap; they take turns. */
export interface Ledger<TModules extends readonly LedgerModule[] = []> {
  /** Each module's queries, by its name. */
  modules: ModuleQueries<TModules>
  /** Reads what is new in the transcripts and the journal. Safe beside other syncs, and safe to kill. */
  sync(options?: SyncOptions): Promise<SyncResult>
  /** Requests, tokens and cost, grouped one way. */
  usage(options?: UsageOptions): Promise<UsageReport>
  /** The overview of a period: by default, the last 30 days with data. */
  report(options?: ReportOptions): Promise<CostReport>
  /** The latest session that matches, whole, as a tree of its main thread and subagents. */
  session(filter?: Filter): Promise<SessionReport>
  /** What a run of each type of subagent costs. */
  agents(options?: AgentsOptions): Promise<AgentsReport>
  /** The figures of `agents` per type and model, with cost per bead, in a versioned shape for other programs. */
  signal(filter?: Filter): Promise<CostSignal>
  /** The models in use whose price is unknown or partly estimated. */
  priceGaps(filter?: Filter): Promise<PriceGaps>
  /** Whether delegating to subagents paid. */
  fanout(filter?: Filter): Promise<FanoutReport>
  /** How often tool calls fail, why, and at what cost. */
  tools(filter?: Filter): Promise<ToolsReport>
  /** Every tool call, with its outcome. */
  toolCalls(filter?: Filter): Promise<ToolCall[]>
  /** Avoidable cost, with evidence and remedies. */
  waste(filter?: Filter): Promise<WasteReport>
  /** This month's spend by session, day and bead, and each bead's before it, for `checkBudgets`. */
  spending(): Promise<Spending>
  /** The sessions that changed after a revision, such as the `since` of a module's `afterSync`. By default, all. */
  sessionTotals(changedAfter?: number): Promise<SessionTotals[]>
  /** What is stored, how fresh it is, and what was skipped. */
  status(): Promise<LedgerStatus>
  close(): Promise<void>
}

/**
 * Opens the database that keeps usage after the transcripts are gone.
 *
 * @example
 * const ledger = await openLedger({ database: 'ledger.db', transcripts: ['backup/projects'] })
 * await ledger.sync()
 * const { rows } = await ledger.usage({ by: 'model', since: '7d' })
 * await ledger.close()
 */
export async function openLedger<const TModules extends readonly LedgerModule[] = []>(
  options: LedgerOptions<TModules>,
): Promise<Ledger<TModules>> {
  const database = options.database === IN_MEMORY ? IN_MEMORY : resolve(options.database)
  if (database === IN_MEMORY && options.journal !== undefined) {
    throw new InterkitError(
      'INVALID_INPUT',
      'A ledger in memory would empty the journal and keep nothing. Give it a file.',
    )
  }
  try {
    return createLedger(await connect(database, options.modules), { ...options, database })
  } catch (cause) {
    throw explainFailure(cause, database)
  }
}

export function createLedger<TModules extends readonly LedgerModule[]>(
  connection: Connection,
  options: LedgerOptions<TModules>,
): Ledger<TModules> {
  const { database, prices: book = createPriceBook(), beadPattern = '', timezone, now = Date.now } = options
  const modules = options.modules ?? []
  const sources: Sources = {
    roots: (options.transcripts ?? []).map((folder) => resolve(folder)),
    inbox: options.journal === undefined ? null : inboxOf(resolve(options.journal), book, modules),
  }
  const db = new Kysely<Schema>({
    dialect: new SqliteDialect({ database: connection }),
    plugins: [new CamelCasePlugin({ underscoreBeforeDigits: true })],
  })

  const eachRow: QueryContext['eachRow'] = async (rows, visit) => visitArrays(connection, rows, visit)

  // There is one connection, and a sync must not commit in the middle of a query's snapshot.
  let lastTurn: Promise<unknown> = Promise.resolve()
  function inTurn<T>(work: () => Promise<T>): Promise<T> {
    const turn = lastTurn.then(work).catch((cause) => Promise.reject(explainFailure(cause, database)))
    lastTurn = turn.catch(() => undefined)
    return turn
  }

  function query<TOptions, TResult>(
    run: (context: QueryContext, options: TOptions) => Promise<TResult>,
    queryOptions: TOptions,
  ) {
    return inTurn(() => {
      ensureRules(connection, book, beadPattern)
      return db
        .transaction()
        .execute((snapshot) => run({ db: snapshot, eachRow, book, timezone, now: now() }, queryOptions))
    })
  }

  const moduleContext: ModuleContext = {
    read: (filter, run) => query(async (context) => run(await resolveModuleScope(context, filter)), filter),
    derive: (run) => inTurn(async () => inWriteTransaction(connection, () => run(connection))),
    write: (run) =>
      moduleContext.derive(() => {
        revise(connection)
        return run(connection)
      }),
  }

  const ledger: Ledger<TModules> = {
    modules: Object.fromEntries(
      modules.map(({ name, open }) => [name, open(moduleContext)]),
    ) as ModuleQueries<TModules>,
    async sync(syncOptions = {}) {
      const result = await inTurn(() => {
        ensureRules(connection, book, beadPattern)
        return sync(connection, book, sources, syncOptions)
      })
      await runAfterSync(modules, ledger, moduleContext, (work) => inTurn(async () => work(connection)))
      return result
    },
    usage: (usageOptions = {}) => query(queryUsage, usageOptions),
    report: (reportOptions = {}) => query(queryReport, reportOptions),
    session: (filter = {}) => query(querySession, filter),
    agents: (agentsOptions = {}) => query(queryAgents, agentsOptions),
    signal: (filter = {}) => query(querySignal, filter),
    priceGaps: (filter = {}) => query(queryPriceGaps, filter),
    fanout: (filter = {}) => query(queryFanout, filter),
    tools: (filter = {}) => query(queryTools, filter),
    toolCalls: (filter = {}) => query(queryToolCalls, filter),
    waste: (filter = {}) => query(queryWaste, filter),
    spending: () => query(querySpending, undefined),
    sessionTotals: (changedAfter = 0) => query(querySessionTotals, changedAfter),
    status: () => inTurn(() => readStatus(connection, db, database, sources)),
    close: () => inTurn(async () => void connection.close()),
  }
  return ledger
}
