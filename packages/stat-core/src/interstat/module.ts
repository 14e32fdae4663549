import type { LedgerModule, ModuleContext } from '../ledger/modules/module.ts'
import type { AgentRunRow } from './rows/agent-runs.ts'
import type { ToolEventRow } from './rows/tool-events.ts'
import { type InterstatScope, MIGRATIONS } from './tables.ts'

/** Like the ledger's own queries, these answer from what is stored, so sync first. */
export interface InterstatQueries {
  /** The ledger's own runs as rows of `agent_runs`, oldest first: all, or those of sessions changed after a revision. */
  agentRuns(changedAfter?: number): Promise<AgentRunRow[]>
  /** Likewise its tool calls, as rows of `tool_selection_events`. */
  toolEvents(changedAfter?: number): Promise<ToolEventRow[]>
}

/** Keeps interstat's history in a ledger, and answers its queries. */
export const interstatModule: LedgerModule<'interstat', InterstatQueries> = {
  name: 'interstat',
  migrations: MIGRATIONS,
  open: (context: ModuleContext) => ({
    agentRuns: (changedAfter) =>
      context.read({}, async (scope: InterstatScope) =>
        (await import('./rows/agent-runs.ts')).loadAgentRuns(scope, { changedAfter }),
      ),
    toolEvents: (changedAfter) =>
      context.read({}, async (scope: InterstatScope) =>
        (await import('./rows/tool-events.ts')).loadToolEvents(scope, { changedAfter }),
      ),
  }),
}
