import { sql } from 'kysely'
import { costOf, MEASURE_KEYS, type Measures } from '../../pricing/usage.ts'
import type { AgentRunRow } from '../database/schema.ts'
import { checkFitsInMemory } from './memory.ts'
import { type Scope, unfiltered } from './scope.ts'
import { summedMeasures, type UsageQuery, usageIn } from './select.ts'

/** A run with what it used inside the scope. */
export interface RunUsage extends Measures, Pick<AgentRunRow, (typeof RUN_COLUMNS)[number]> {
  /** In nanodollars. */
  cost: number
}

const RUN_COLUMNS = [
  'id',
  'sessionId',
  'agentId',
  'project',
  'lane',
  'agent',
  'description',
  'startedAt',
  'endedAt',
] as const

export function runsIn(scope: Scope): Promise<RunUsage[]> {
  return sumByRun(scope, usageIn(scope, { withRuns: true }))
}

/** The runs that were active inside the scope, each with all that it ever used. */
export function wholeRunsIn(scope: Scope, lane: AgentRunRow['lane']): Promise<RunUsage[]> {
  const runs = usageIn(unfiltered(scope), { withRuns: true }).where('run.lane', '=', lane)
  return sumByRun(scope, runs.where('usage.runId', 'in', usageIn(scope).select('usage.runId')))
}

async function sumByRun(scope: Scope, query: UsageQuery): Promise<RunUsage[]> {
  const size = await usageIn(scope)
    .select(({ fn }) => [
      fn.count<number>('usage.runId').distinct().as('runs'),
      sql<number>`coalesce(sum(requests), 0)`.as('requests'),
    ])
    .executeTakeFirstOrThrow()
  checkFitsInMemory([size], 'summarised')

  const columns = RUN_COLUMNS.map((column) => `run.${column}` as const)
  const keys = [...RUN_COLUMNS, ...MEASURE_KEYS]
  const runs: RunUsage[] = []
  await scope.eachRow(query.select([...columns, ...summedMeasures()]).groupBy(columns), (row) => {
    const run = Object.fromEntries(keys.map((key, index) => [key, row[index]])) as unknown as RunUsage
    run.cost = costOf(run)
    runs.push(run)
  })
  return runs
}
