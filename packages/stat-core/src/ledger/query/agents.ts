import { sql } from 'kysely'
import { type AgentRun, type AgentsReport, analyseAgents } from '../../analysis/agents.ts'
import { totalTokens } from '../../model/tokens.ts'
import { COST_KEYS } from '../../pricing/usage.ts'
import { type RunUsage, wholeRunsIn } from './runs.ts'
import { type Filter, type QueryContext, resolveScope, type Scope } from './scope.ts'
import { type UsageQuery, usageIn } from './select.ts'

/** Which subagent runs to cover, and how to split them. */
export interface AgentsOptions extends Filter {
  /** Splits each type by the model that made most of a run's requests. */
  byModel?: boolean
}

export async function queryAgents(
  context: QueryContext,
  { byModel = false, ...filter }: AgentsOptions,
): Promise<AgentsReport> {
  const runs = await agentRunsIn(await resolveScope(context, filter))
  return analyseAgents([...runs.values()], byModel)
}

/** The subagent runs that were active inside the scope, by their row's id. */
export async function agentRunsIn(scope: Scope): Promise<Map<number, AgentRun>> {
  const runs = await wholeRunsIn(scope, 'subagent')
  const [models, tools, costsInScope] = [await mainModels(scope), await toolOutcomes(scope), await costsByRun(scope)]
  const agentRunOf = (run: RunUsage): AgentRun => ({
    sessionId: run.sessionId,
    agentId: run.agentId,
    agent: run.agent,
    description: run.description,
    model: models.get(run.id) ?? '',
    cost: run.cost,
    costInScope: costsInScope.get(run.id) ?? 0,
    tokens: totalTokens(run),
    unpricedRequests: run.unpricedRequests,
    incompleteRequests: run.incompleteRequests,
    durationMs: run.startedAt === null || run.endedAt === null ? null : run.endedAt - run.startedAt,
    toolResults: tools.get(run.id)?.results ?? 0,
    toolErrors: tools.get(run.id)?.errors ?? 0,
  })
  return new Map(runs.map((run) => [run.id, agentRunOf(run)]))
}

function subagentUsageIn(scope: Scope): UsageQuery {
  const subagents = scope.db.selectFrom('agentRuns').select('id').where('lane', '=', 'subagent')
  return usageIn(scope).where('usage.runId', 'in', subagents)
}

async function costsByRun(scope: Scope): Promise<Map<number, number>> {
  const cost = sql.join(
    COST_KEYS.map((key) => sql.ref(key)),
    sql` + `,
  )
  const costs = new Map<number, number>()
  await scope.eachRow<[runId: number, cost: number]>(
    subagentUsageIn(scope)
      .select(['usage.runId', sql`sum(${cost})`.as('cost')])
      .groupBy('usage.runId'),
    ([runId, cost]) => costs.set(runId, cost),
  )
  return costs
}

async function mainModels(scope: Scope): Promise<Map<number, string>> {
  const models = new Map<number, string>()
  await scope.eachRow<[runId: number, model: string]>(
    scope.db
      .selectFrom('usageBuckets')
      .select(['runId', 'model'])
      .where('runId', 'in', subagentUsageIn(scope).select('usage.runId'))
      .groupBy(['runId', 'model'])
      .orderBy(({ fn }) => fn.sum('requests'))
      .orderBy('model'),
    // The later entry for a run, which has more requests, wins.
    ([runId, model]) => models.set(runId, model),
  )
  return models
}

async function toolOutcomes(scope: Scope): Promise<Map<number, { results: number; errors: number | null }>> {
  const outcomes = new Map<number, { results: number; errors: number | null }>()
  await scope.eachRow<[runId: number, results: number, errors: number | null]>(
    scope.db
      .selectFrom('toolCalls')
      .select(({ fn }) => ['runId', fn.count('isError').as('results'), fn.sum('isError').as('errors')])
      .where('runId', 'in', subagentUsageIn(scope).select('usage.runId'))
      .groupBy('runId'),
    ([runId, results, errors]) => outcomes.set(runId, { results, errors }),
  )
  return outcomes
}
