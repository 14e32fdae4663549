import type { LedgerModule } from '../ledger/contract.ts'
import type { ModuleContext } from '../ledger/modules/module.ts'
import type { CostOptions, CostResult } from './cost/modes.ts'
import type { FailureOptions, FailureResult } from './failures/modes.ts'
import type { ImportedHistory, ReplacedRun } from './history/sessions.ts'
import type { ImportOptions, InterstatImport } from './import/import.ts'
import type { InterstatImportCounts } from './import/old-database.ts'
import type { CostMode, FailureMode } from './mode-names.ts'
import { ROUTING_TOPIC } from './routing/decision.ts'
import type { AgentRunRow } from './rows/agent-runs.ts'
import type { ToolEventRow } from './rows/tool-events.ts'
import { type InterstatScope, MIGRATIONS } from './tables.ts'

/** Like the ledger's own queries, these answer from what is stored, so sync first. */
export interface InterstatQueries {
  /** A mode of `cost-query`, over the ledger's runs and the imported ones that no transcript replaces. */
  costQuery<TMode extends CostMode>(mode: TMode, options?: CostOptions): Promise<CostResult<TMode>>
  /** A mode of `failure-query`. */
  failureQuery<TMode extends FailureMode>(mode: TMode, options?: FailureOptions): Promise<FailureResult<TMode>>
  /** Takes in a `metrics.db` of any version. It reads a copy, and is safe to repeat. */
  importDatabase(path: string, options?: ImportOptions): Promise<InterstatImport>
  /**
   * Takes in only its routing decisions.
   * @internal
   */
  importRoutingDecisions(path: string): Promise<InterstatImportCounts>
  /** What only the imported history knows, or `null` if there is nothing. */
  importedHistory(): Promise<ImportedHistory | null>
  /**
   * The ledger's own runs as rows of `agent_runs`, oldest first: all, or those of sessions changed after a revision.
   * @internal
   */
  agentRuns(changedAfter?: number): Promise<AgentRunRow[]>
  /**
   * Likewise its tool calls, as rows of `tool_selection_events`.
   * @internal
   */
  toolEvents(changedAfter?: number): Promise<ToolEventRow[]>
  /**
   * Likewise the imported rows of `agent_runs` that its runs replace.
   * @internal
   */
  replacedRuns(changedAfter?: number): Promise<ReplacedRun[]>
}

/**
 * Keeps interstat's history in a ledger, and answers its queries.
 *
 * @example
 * const ledger = await openLedger({ database: 'ledger.db', modules: [interstatModule] })
 * await ledger.modules.interstat.importDatabase('metrics.db')
 * const beads = await ledger.modules.interstat.costQuery('by-bead', { since: '2026-06-01' })
 */
export const interstatModule: LedgerModule<'interstat', InterstatQueries> = {
  name: 'interstat',
  migrations: MIGRATIONS,
  // Every report opens this module, so the code behind it loads only when it has work.
  journal: { [ROUTING_TOPIC]: async () => (await import('./routing/store.ts')).storeRecorded },
  merge: async () => (await import('./merge.ts')).mergeImported,
  forget: async () => (await import('./forget.ts')).forgetImported,
  async afterSync({ context, since }) {
    if (await hasImportedRuns(context)) {
      await (await import('./history/sessions.ts')).handOverBeads(context, { changedAfter: since })
    }
  },
  open(context) {
    const read = <TResult>(run: (scope: InterstatScope) => Promise<TResult>) => context.read({}, run)
    return {
      costQuery: (mode, options = {}) =>
        import('./cost/modes.ts').then(({ queryCost }) => queryCost(context, mode, options)),
      failureQuery: async (mode, options = {}) =>
        (await import('./failures/modes.ts')).queryFailures(context, mode, options),
      importDatabase: async (path, options = {}) =>
        (await import('./import/import.ts')).importDatabase(context, path, options),
      importRoutingDecisions: async (path) => (await import('./import/decisions.ts')).importDecisions(context, path),
      importedHistory: async () =>
        (await hasImportedRuns(context)) ? read((await import('./history/sessions.ts')).summariseHistory) : null,
      agentRuns: (changedAfter) =>
        read(async (scope) => (await import('./rows/agent-runs.ts')).loadAgentRuns(scope, { changedAfter })),
      toolEvents: (changedAfter) =>
        read(async (scope) => (await import('./rows/tool-events.ts')).loadToolEvents(scope, { changedAfter })),
      replacedRuns: (changedAfter) =>
        read(async (scope) => (await import('./history/sessions.ts')).loadReplacedRuns(scope, { changedAfter })),
    }
  },
}

function hasImportedRuns(context: ModuleContext): Promise<boolean> {
  return context.read(
    {},
    async ({ db }: InterstatScope) =>
      (await db.selectFrom('interstatRuns').select('key').limit(1).execute()).length > 0,
  )
}
