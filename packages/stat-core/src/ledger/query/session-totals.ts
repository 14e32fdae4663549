import { sql } from 'kysely'
import { multiplierOf } from '../../analysis/fanout/measures.ts'
import { EVERYTHING, type Sum } from '../../analysis/history.ts'
import { summarisePrompts } from '../../analysis/prompts/prompts.ts'
import { faultRateOf, sumOutcomes } from '../../analysis/tools/outcomes.ts'
import { MAIN, UNDATED } from '../../model/facts.ts'
import { cacheHitRatioOf } from '../../model/tokens.ts'
import { toUsd } from '../../pricing/money.ts'
import { costOf, sumMeasures, toUsage, type Usage } from '../../pricing/usage.ts'
import { sourceNamed } from '../../sources/index.ts'
import { groupBy } from '../../support/collections.ts'
import { callOutcomesOf, type LedgerContext } from './history.ts'
import { selectUsage, sessionsChangedAfter, sumBy } from './select.ts'
import { visitSummaries } from './summaries.ts'

/** One whole session in a few numbers. */
export interface SessionTotals {
  id: string
  source: string
  project: string | null
  /** Of its first request, in milliseconds. `null` if it has none with a date. */
  firstRequestAt: number | null
  main: Usage
  subagents: Usage
  toolCalls: number
  toolErrors: number
  /** As `report`, `tools` and `fanout` give them for this session. */
  cacheHitRatio: number | null
  faultRate: number | null
  fanoutMultiplier: number | null
  /** As `prompts` gives them. `at` is in milliseconds. */
  prompts: { id: string; at: number; costUsd: number; unpricedRequests: number }[]
}

type RunRow = [
  id: number,
  sessionId: string,
  agentId: string,
  source: string,
  project: string | null,
  firstAt: number | null,
  agent: string,
]

export async function querySessionTotals(snapshot: LedgerContext, changedAfter: number): Promise<SessionTotals[]> {
  const { db, eachRow } = snapshot
  const changed = db.selectFrom('agentRuns as run').where('run.sessionId', 'in', sessionsChangedAfter(db, changedAfter))
  const ids = changed.select('run.id')

  const runs: RunRow[] = []
  const firstAt = db
    .selectFrom('requests')
    .select(({ fn }) => fn.min('at').as('at'))
    .where('runId', '=', sql.ref<number>('run.id'))
    .where('at', '>', UNDATED)
  await eachRow<RunRow>(
    changed.select([
      'run.id',
      'run.sessionId',
      'run.agentId',
      'run.source',
      'run.project',
      firstAt.as('firstAt'),
      'run.agent',
    ]),
    (run) => runs.push(run),
  )
  const sums = await sumBy<Sum<'run'>>(snapshot, selectUsage(db, EVERYTHING).where('usage.runId', 'in', ids), {
    run: sql.ref('usage.runId'),
  })
  const usage = new Map(sums.map((sum) => [sum.run, sum]))
  const outcomes = await callOutcomesOf(snapshot, ids)

  const prompts = new Map<string, ReturnType<typeof summarisePrompts>['prompts']>()
  await visitSummaries(snapshot, EVERYTHING, { own: summarisePrompts }, ({ id, own }) => prompts.set(id, own.prompts), {
    changedAfter,
  })
  const projects = await snapshot.history.projects()

  return [...groupBy(runs, ([, sessionId]) => sessionId)].map(([id, own]) => {
    const usedBy = (members: RunRow[]) => sumMeasures(members.flatMap(([run]) => usage.get(run) ?? []))
    const subagents = own.filter(([, , agentId]) => agentId !== MAIN)
    const delegated = usedBy(
      subagents.filter(([, , agentId, source, , , agent]) => !sourceNamed(source).vocabulary.isHelper(agentId, agent)),
    )
    const main = usedBy(own.filter(([, , agentId]) => agentId === MAIN))
    const calls = sumOutcomes(own.flatMap(([run]) => outcomes.get(run) ?? []))
    const starts = own.flatMap(([, , , , , at]) => at ?? [])
    return {
      id,
      source: (own[0] as RunRow)[3],
      project: projects.ofSession(id, own[0]?.[4] ?? null),
      firstRequestAt: starts.length === 0 ? null : starts.reduce((a, b) => Math.min(a, b)),
      main: toUsage(main),
      subagents: toUsage(usedBy(subagents)),
      toolCalls: calls.calls,
      toolErrors: calls.errors,
      cacheHitRatio: cacheHitRatioOf(usedBy(own)),
      faultRate: faultRateOf(calls).faultRate,
      prompts: (prompts.get(id) ?? []).map(([id, at, , unpricedRequests, , cost]) => ({
        id,
        at,
        costUsd: toUsd(cost),
        unpricedRequests,
      })),
      fanoutMultiplier: multiplierOf(
        { cost: costOf(main), unpriced: main.unpricedRequests },
        { cost: costOf(delegated), unpriced: delegated.unpricedRequests },
      ),
    }
  })
}
