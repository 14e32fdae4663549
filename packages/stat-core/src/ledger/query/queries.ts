import type { AgentsReport } from '../../analysis/agents.ts'
import type { FanoutReport } from '../../analysis/fanout/fanout.ts'
import type { CostSignal } from '../../analysis/signal.ts'
import type { ToolCall } from '../../analysis/tools/calls.ts'
import type { ToolsReport } from '../../analysis/tools/tools.ts'
import type { WasteReport } from '../../analysis/waste/waste.ts'
import { type AgentsOptions, queryAgents } from './agents.ts'
import { queryFanout, queryToolCalls, queryTools, queryWaste } from './explanations.ts'
import { queryMachines, type TeamMachine } from './machines.ts'
import { type PriceGaps, queryPriceGaps } from './price-gaps.ts'
import { type CostReport, queryReport, type ReportOptions } from './report.ts'
import type { Filter, QueryContext } from './scope.ts'
import { querySession, type SessionReport } from './session.ts'
import { querySignal } from './signal.ts'
import { querySpending, type Spending } from './spending.ts'
import { queryUsage, type UsageOptions, type UsageReport } from './usage.ts'

/** What a machine's ledger and a team's both answer, with the same code. */
export interface LedgerQueries {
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
  /** Who has pushed to a team's database. Empty for a machine's own ledger. */
  machines(): Promise<TeamMachine[]>
}

/** Runs a query on one snapshot. */
export type RunQuery = <TOptions, TResult>(
  run: (context: QueryContext, options: TOptions) => Promise<TResult>,
  options: TOptions,
) => Promise<TResult>

export function ledgerQueries(query: RunQuery): LedgerQueries {
  return {
    usage: (options = {}) => query(queryUsage, options),
    report: (options = {}) => query(queryReport, options),
    session: (filter = {}) => query(querySession, filter),
    agents: (options = {}) => query(queryAgents, options),
    signal: (filter = {}) => query(querySignal, filter),
    priceGaps: (filter = {}) => query(queryPriceGaps, filter),
    fanout: (filter = {}) => query(queryFanout, filter),
    tools: (filter = {}) => query(queryTools, filter),
    toolCalls: (filter = {}) => query(queryToolCalls, filter),
    waste: (filter = {}) => query(queryWaste, filter),
    spending: () => query(querySpending, undefined),
    machines: () => query(queryMachines, undefined),
  }
}
