import { costOf, type Measures } from '../../usage.ts'
import type { AgentRunRow } from '../database/schema.ts'
import type { Scope } from './scope.ts'
import { summedMeasures, usageIn } from './select.ts'

/** A run with what it used inside the scope. */
export interface RunUsage extends Measures, Pick<AgentRunRow, (typeof RUN_COLUMNS)[number]> {
  /** In nanodollars. */
  cost: number
}

const RUN_COLUMNS = ['id', 'sessionId', 'agentId', 'project', 'lane', 'agent', 'description'] as const

export async function runsIn(scope: Scope): Promise<RunUsage[]> {
  const columns = RUN_COLUMNS.map((column) => `run.${column}` as const)
  const rows = await usageIn(scope, { withRuns: true })
    .select([...columns, ...summedMeasures()])
    .groupBy(columns)
    .execute()
  return (rows as RunUsage[]).map((row) => Object.assign(row, { cost: costOf(row) }))
}
