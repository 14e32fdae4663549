import { analyseSignal, type BeadSpend, type CostSignal } from '../../analysis/signal.ts'
import { costOf, type Measures } from '../../pricing/usage.ts'
import { groupBy } from '../../support/collections.ts'
import { agentRunsIn } from './agents.ts'
import { estimatedUsageIn } from './price-gaps.ts'
import { type Filter, type QueryContext, resolveScope, type Scope, unfiltered } from './scope.ts'
import { summedMeasures, usageIn } from './select.ts'

export async function querySignal(context: QueryContext, filter: Filter): Promise<CostSignal> {
  const scope = await resolveScope(context, filter)
  const [runs, beads] = [await agentRunsIn(scope), await beadSpendByRun(scope)]
  // The figures are of whole runs, which may reach outside the filter.
  const estimated = new Set((await estimatedUsageIn(unfiltered(scope))).map(({ runId }) => runId))
  return analyseSignal(
    [...runs].map(([id, run]) => ({ ...run, beads: beads.get(id) ?? [], isEstimated: estimated.has(id) })),
  )
}

async function beadSpendByRun(scope: Scope): Promise<Map<number, BeadSpend[]>> {
  const rows = await usageIn(scope)
    .select(['usage.runId', 'usage.bead', ...summedMeasures()])
    .where('usage.bead', 'is not', null)
    .groupBy(['usage.runId', 'usage.bead'])
    .execute()
  const spends = (rows as (Measures & { runId: number; bead: string })[]).map((row) => ({
    runId: row.runId,
    bead: row.bead,
    cost: costOf(row),
    isPriced: row.unpricedRequests === 0,
  }))
  return groupBy(spends, ({ runId }) => runId)
}
