import { ORIGINAL_SOURCE } from '../model/source-names.ts'
import { type Activity, activityIn } from './activity/activity.ts'
import { type AgentsOptions, type AgentsReport, agentsIn } from './agents.ts'
import { type Spending, spendingIn } from './budgets/spending.ts'
import { type FanoutReport, fanoutIn } from './fanout/fanout.ts'
import { type PriceGaps, priceGapsIn } from './gaps.ts'
import type { TeamMachine } from './history.ts'
import { type BranchWork, branchWorkIn } from './outcomes/branches.ts'
import type { ProjectFolder } from './projects/projects.ts'
import { type PromptsOptions, type PromptsReport, promptsIn } from './prompts/prompts.ts'
import { type CostReport, type ReportOptions, reportOn } from './report/report.ts'
import { type Coverage, coverageOf, type Filter, type QueryContext, resolveScope, type Scope } from './scope.ts'
import { labelsOf, type SessionLabel } from './session/labels.ts'
import { type SessionReport, sessionIn } from './session/session.ts'
import { type CostSignal, signalIn } from './signal.ts'
import { type ToolCall, toolCallsIn } from './tools/calls.ts'
import { type ToolsReport, toolsIn } from './tools/tools.ts'
import { type UsageOptions, type UsageReport, usageIn } from './usage/usage.ts'
import { type WasteOptions, type WasteReport, wasteIn } from './waste/waste.ts'
import type { WhatifOptions } from './whatif/options.ts'
import { type Uptake, type UptakeOptions, uptakeIn } from './whatif/uptake.ts'
import { type WhatifReport, whatifIn } from './whatif/whatif.ts'

/** What transcripts in memory, a machine's ledger and a team's all answer, with the same code. */
export interface Reports {
  /** Requests, tokens and cost, grouped one way or several. */
  usage(options?: UsageOptions): Promise<UsageReport>
  /** The overview of a period: by default, the last 30 days with data. */
  report(options?: ReportOptions): Promise<CostReport>
  /** The latest session that matches, whole, as a tree of its main thread and subagents. */
  session(filter?: Filter): Promise<SessionReport>
  /** What a run of each type of subagent costs. */
  agents(options?: AgentsOptions): Promise<AgentsReport & Coverage>
  /** The figures of `agents` per type and model, with cost per bead, in a versioned shape for other programs. */
  signal(filter?: Filter): Promise<CostSignal & Coverage>
  /** The models in use whose price is unknown or partly estimated. */
  priceGaps(filter?: Filter): Promise<PriceGaps>
  /** Whether delegating to subagents paid. */
  fanout(filter?: Filter): Promise<FanoutReport & Coverage>
  /** How often tool calls fail, why, and at what cost. */
  tools(filter?: Filter): Promise<ToolsReport & Coverage>
  /** Every tool call, with its outcome. */
  toolCalls(filter?: Filter): Promise<ToolCall[]>
  /** Avoidable cost, with evidence and remedies. */
  waste(options?: WasteOptions): Promise<WasteReport & Coverage>
  /** What each thing that a person typed cost, with its subagents, and why. */
  prompts(options?: PromptsOptions): Promise<PromptsReport & Coverage>
  /** Replays history under other settings. With none, it searches for the best. */
  whatif(options?: WhatifOptions): Promise<WhatifReport & Coverage>
  /** Whether the sessions since a change were made under it. */
  uptake(options: UptakeOptions): Promise<Uptake>
  /** Cost by worktree, branch and pull request, for `judgeOutcomes`. */
  branchWork(filter?: Filter): Promise<BranchWork[]>
  /** Each session's title, project and start. */
  sessionLabels(ids: readonly string[]): Promise<SessionLabel[]>
}

/** What a machine's ledger and a team's both answer. */
export interface LedgerQueries extends Reports {
  /** The sessions of the last hour, the burn rate, today's cost and the plans' limits. */
  activity(filter?: Pick<Filter, 'source' | 'timezone'>): Promise<Activity>
  /** This month's and week's spend by session, day and bead, and each bead's before, for `checkBudgets`. By default, Claude Code's alone. */
  spending(options?: Pick<Filter, 'source' | 'project' | 'model' | 'tags'>): Promise<Spending>
  /** Every folder that a session ran in, with its worktree, repository and project. */
  folders(): Promise<ProjectFolder[]>
  /** Who has pushed to a team's database. Empty for a machine's own ledger. */
  machines(): Promise<TeamMachine[]>
}

/** Runs a query on one snapshot. */
export type RunQuery<TContext = QueryContext> = <TResult>(
  run: (context: TContext) => Promise<TResult>,
) => Promise<TResult>

export function reportsOn(query: RunQuery): Reports {
  const scoped =
    <TOptions extends Filter, TResult>(report: (scope: Scope, options?: TOptions) => Promise<TResult>) =>
    (options?: TOptions) =>
      query(async (context) => report(await resolveScope(context, options), options))
  const covered = <TOptions extends Filter, TResult>(report: (scope: Scope, options?: TOptions) => Promise<TResult>) =>
    scoped(async (scope, options?: TOptions) => ({ ...(await report(scope, options)), ...(await coverageOf(scope)) }))
  return {
    usage: scoped(usageIn),
    report: scoped(reportOn),
    session: scoped(sessionIn),
    agents: covered(agentsIn),
    signal: covered(signalIn),
    priceGaps: scoped(priceGapsIn),
    fanout: covered(fanoutIn),
    tools: covered(toolsIn),
    toolCalls: scoped(toolCallsIn),
    waste: covered(wasteIn),
    prompts: covered(promptsIn),
    whatif: covered(whatifIn),
    uptake: scoped(uptakeIn),
    branchWork: scoped(branchWorkIn),
    sessionLabels: (ids) => query(({ history }) => labelsOf(history, ids)),
  }
}

export function ledgerQueries(query: RunQuery): LedgerQueries {
  return {
    ...reportsOn(query),
    activity: (filter) => query(async (context) => activityIn(await resolveScope(context, filter))),
    spending: (options) =>
      query(async (context) =>
        spendingIn(await resolveScope(context, { ...options, source: options?.source ?? ORIGINAL_SOURCE })),
      ),
    folders: () =>
      query(async ({ history }) => {
        const projects = await history.projects()
        const all = projects.folders.map((stored) => projects.of(stored))
        return [...new Map(all.map((found) => [found.folder, found])).values()]
      }),
    machines: () => query(({ history }) => history.machines()),
  }
}
