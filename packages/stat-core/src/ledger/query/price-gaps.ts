import { sql } from 'kysely'
import { RATE_NAMES } from '../../pricing/models.ts'
import { BUCKET } from '../../time/calendar.ts'
import { queryMachines } from './machines.ts'
import { type Filter, type QueryContext, resolveScope, type Scope } from './scope.ts'
import { usageIn } from './select.ts'

/** The models whose cost is not fully known. */
export interface PriceGaps {
  /** Their cost is left out. */
  unpricedModels: string[]
  /** Their cost is counted, with cache rates that no source states. */
  estimatedModels: string[]
}

export async function queryPriceGaps(context: QueryContext, filter: Filter): Promise<PriceGaps> {
  const scope = await resolveScope(context, filter)
  return { unpricedModels: await unpricedModelsIn(scope), estimatedModels: await estimatedModelsIn(scope) }
}

export async function unpricedModelsIn(scope: Scope): Promise<string[]> {
  const rows = await usageIn(scope)
    .select('usage.model')
    .distinct()
    .where('usage.unpricedRequests', '>', 0)
    .orderBy('usage.model')
    .execute()
  return rows.map((row) => row.model)
}

export async function estimatedModelsIn(scope: Scope): Promise<string[]> {
  return [...new Set((await estimatedUsageIn(scope)).map(({ model }) => model))].sort()
}

/** The runs that used tokens whose rate is an estimate, and on which model. */
export async function estimatedUsageIn(scope: Scope): Promise<{ runId: number; model: string }[]> {
  if (scope.engine === 'postgres') {
    // The prices were those of the machines that pushed.
    const models = (await queryMachines(scope)).flatMap(({ estimatedModels }) => estimatedModels)
    if (models.length === 0) return []
    return usageIn(scope).select(['usage.runId', 'usage.model']).distinct().where('usage.model', 'in', models).execute()
  }
  const found = []
  for (const { id, periods } of scope.book.models) {
    for (const [index, { from, origins }] of periods.entries()) {
      const estimated = RATE_NAMES.filter((name) => origins[name].basis === 'estimate')
      if (estimated.length === 0) continue
      const until = periods[index + 1]?.from
      let used = usageIn(scope)
        .select(['usage.runId', 'usage.model'])
        .distinct()
        .where('usage.model', '=', id)
        .where(({ or }) => or(estimated.map((name) => sql<boolean>`${sql.ref(`usage.${name}Tokens`)} > 0`)))
      // A bucket that starts before the period may reach into it.
      if (from) used = used.where('usage.at', '>', Date.parse(from) - BUCKET)
      if (until) used = used.where('usage.at', '<', Date.parse(until))
      found.push(await used.execute())
    }
  }
  return found.flat()
}
