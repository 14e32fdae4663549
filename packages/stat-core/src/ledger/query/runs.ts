import { costOf, type Measures } from '../../usage.ts'
import type { AgentRunRow } from '../database/schema.ts'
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
  return sumByRun(usageIn(scope, { withRuns: true }))
}

/** The runs that were active inside the scope, each with all that it ever used. */
export function wholeRunsIn(scope: Scope, lane: AgentRunRow['lane']): Promise<RunUsage[]> {
  const runs = usageIn(unfiltered(scope), { withRuns: true }).where('run.lane', '=', lane)
  return sumByRun(runs.where('usage.runId', 'in', usageIn(scope).select('usage.runId')))
}

async function sumByRun(query: UsageQuery): Promise<RunUsage[]> {
  const columns = RUN_COLUMNS.map((column) => `run.${column}` as const)
  const rows = await query
    .select([...columns, ...summedMeasures()])
    .groupBy(columns)
    .execute()
  return (rows as RunUsage[]).map((row) => Object.assign(row, { cost: costOf(row) }))
}
