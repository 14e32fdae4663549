import { sql } from 'kysely'
import { type AgentRun, type AgentsReport, analyseAgents } from '../../analysis/agents.ts'
import { totalTokens } from '../../tokens.ts'
import { costOf } from '../../usage.ts'
import { type RunUsage, wholeRunsIn } from './runs.ts'
import { type Filter, type QueryContext, resolveScope, type Scope } from './scope.ts'
import { sumBy, usageIn } from './select.ts'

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
  const [runs, models, tools] = [
    await wholeRunsIn(scope, 'subagent'),
    await mainModels(scope),
    await toolOutcomes(scope),
  ]
  const costsInScope = new Map(
    (await sumBy(scope, sql.ref<number>('usage.runId'))).map((row) => [row.key, costOf(row)]),
  )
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

async function mainModels(scope: Scope): Promise<Map<number, string>> {
  const rows = await scope.db
    .selectFrom('usageBuckets')
    .select(['runId', 'model'])
    .where('runId', 'in', usageIn(scope).select('usage.runId'))
    .groupBy(['runId', 'model'])
    .orderBy(({ fn }) => fn.sum('requests'))
    .orderBy('model')
    .execute()
  // The later entry for a run, which has more requests, wins.
  return new Map(rows.map(({ runId, model }) => [runId, model]))
}

async function toolOutcomes(scope: Scope): Promise<Map<number | null, { results: number; errors: number | null }>> {
  const rows = await scope.db
    .selectFrom('toolCalls')
    .select(({ fn }) => [
      'runId',
      fn.count<number>('isError').as('results'),
      fn.sum<number | null>('isError').as('errors'),
    ])
    .where('runId', 'in', scope.db.selectFrom('agentRuns').select('id').where('lane', '=', 'subagent'))
    .groupBy('runId')
    .execute()
  return new Map(rows.map((row) => [row.runId, row]))
}
