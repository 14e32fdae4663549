import { sql } from 'kysely'
import { UNDATED } from '../../model/facts.ts'
import { MEASURE_KEYS, sumMeasures, toUsage, type Usage } from '../../pricing/usage.ts'
import { groupBy, sumOf } from '../../support/collections.ts'
import { type QueryContext, resolveScope } from './scope.ts'
import { sessionsChangedAfter, summedMeasures, usageIn } from './select.ts'

/** One whole session in a few numbers. */
export interface SessionTotals {
  id: string
  project: string | null
  /** Of its first request, in milliseconds. `null` if it has none with a date. */
  firstRequestAt: number | null
  main: Usage
  subagents: Usage
  toolCalls: number
  toolErrors: number
}

type RunRow = [id: number, sessionId: string, project: string | null, lane: string, firstAt: number | null]

export async function querySessionTotals(context: QueryContext, changedAfter: number): Promise<SessionTotals[]> {
  const scope = await resolveScope(context, {})
  const { db, eachRow } = scope
  const changed = db.selectFrom('agentRuns as run').where('run.sessionId', 'in', sessionsChangedAfter(db, changedAfter))
  const ids = changed.select('run.id')

  const runs: RunRow[] = []
  const firstAt = db
    .selectFrom('requests')
    .select(({ fn }) => fn.min('at').as('at'))
    .where('runId', '=', sql.ref<number>('run.id'))
    .where('at', '>', UNDATED)
  await eachRow<RunRow>(
    changed.select(['run.id', 'run.sessionId', 'run.project', 'run.lane', firstAt.as('firstAt')]),
    (run) => runs.push(run),
  )

  const usage = new Map<number, ReturnType<typeof sumMeasures>>()
  await eachRow<[number, ...number[]]>(
    usageIn(scope)
      .where('usage.runId', 'in', ids)
      .select(['usage.runId', ...summedMeasures()])
      .groupBy('usage.runId'),
    ([id, ...sums]) => usage.set(id, Object.fromEntries(MEASURE_KEYS.map((key, index) => [key, sums[index]])) as never),
  )
  const calls = new Map<number, [calls: number, errors: number]>()
  await eachRow<[number, number, number | null]>(
    db
      .selectFrom('toolCalls')
      .where('runId', 'in', ids)
      .select(({ fn }) => ['runId', fn.countAll().as('calls'), fn.sum('isError').as('errors')])
      .groupBy('runId'),
    ([id, count, errors]) => calls.set(id, [count, errors ?? 0]),
  )

  return [...groupBy(runs, ([, sessionId]) => sessionId)].map(([id, own]) => {
    const usageOf = (wanted: string) =>
      toUsage(sumMeasures(own.flatMap(([runId, , , lane]) => (lane === wanted && usage.get(runId)) || [])))
    const starts = own.flatMap(([, , , , at]) => at ?? [])
    return {
      id,
      project: own[0]?.[2] ?? null,
      firstRequestAt: starts.length === 0 ? null : starts.reduce((a, b) => Math.min(a, b)),
      main: usageOf('main'),
      subagents: usageOf('subagent'),
      toolCalls: sumOf(own, ([runId]) => calls.get(runId)?.[0] ?? 0),
      toolErrors: sumOf(own, ([runId]) => calls.get(runId)?.[1] ?? 0),
    }
  })
}
