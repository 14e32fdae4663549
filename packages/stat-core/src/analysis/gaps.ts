import { type PricePeriod, RATE_NAMES } from '../pricing/models.ts'
import { toUsd } from '../pricing/money.ts'
import type { Measures } from '../pricing/usage.ts'
import { BUCKET, DAY } from '../time/calendar.ts'
import type { Dimensions, History, ReadingGaps, Sum } from './history.ts'
import { type Coverage, coverageOf, type Scope } from './scope.ts'

/** Spending that the client counted and no transcript itemises. */
export interface UnattributedTotals {
  /** Known to the client's own totals and itemised nowhere. A lower bound, and not part of `totals`. */
  unattributedUsd: number
  /** Likewise, of models without a price. */
  unattributedUnpricedTokens: number
}

/** The models whose cost is not fully known. */
export interface PriceGaps {
  /** Their cost is left out. */
  unpricedModels: string[]
  /** Their cost is counted, with rates that are estimates. */
  estimatedModels: string[]
}

/** Requests whose cost is unknown, and not part of `totals`. */
export interface UnloggedGaps {
  /** Sent, but they left no usage on disk, as when a stream is cut off. A lower bound. */
  unloggedRequests: number
  /** The sources here that leave no trace of the requests by which they choose a model, when they do choose. */
  unloggedRouting: string[]
}

/** What a report's totals leave out, beside the unpriced and incomplete requests that they count themselves. */
export interface Gaps extends UnattributedTotals, PriceGaps, UnloggedGaps, ReadingGaps {
  /** Outside the window only because they have no time, or one in the future. */
  misdatedRequests: number
  /** Subagents that these sessions dispatched, whose transcripts are missing. What they used is unknown. */
  missingSubagents: number
}

export async function coverageAndGapsIn(scope: Scope, totals: Measures): Promise<Coverage & Gaps> {
  const { sources } = await coverageOf(scope)
  const { cost, unpricedTokens } = await scope.history.unattributed(scope)
  return {
    sources,
    unattributedUsd: toUsd(cost),
    unattributedUnpricedTokens: unpricedTokens,
    unpricedModels: totals.unpricedRequests === 0 ? [] : await unpricedModelsIn(scope),
    estimatedModels: await estimatedModelsIn(scope),
    ...(await scope.history.readingGaps()),
    misdatedRequests: await misdatedIn(scope),
    unloggedRequests: await scope.history.unloggedRequests(scope),
    unloggedRouting: withUnloggedRouting(sources, scope.history.vocabularyOf),
    // A fork names its original's subagents too.
    missingSubagents: new Set((await scope.history.missingSubagents(scope)).map(({ agentId }) => agentId)).size,
  }
}

export function withUnloggedRouting(sources: Iterable<string>, vocabularyOf: History['vocabularyOf']): string[] {
  return [...new Set(sources)].filter((source) => vocabularyOf(source).hidesRouting).sort()
}

export async function priceGapsIn(scope: Scope): Promise<PriceGaps> {
  return { unpricedModels: await unpricedModelsIn(scope), estimatedModels: await estimatedModelsIn(scope) }
}

async function unpricedModelsIn(scope: Scope): Promise<string[]> {
  const sums = await scope.history.sums(scope, ['model'])
  return sums.flatMap(({ model, unpricedRequests }) => (unpricedRequests > 0 ? [model] : [])).sort()
}

export async function estimatedModelsIn(scope: Scope): Promise<string[]> {
  return [...new Set((await estimatedUsageIn(scope, [])).map(({ model }) => model))].sort()
}

/** The usage whose cost rests on an estimated rate. */
export async function estimatedUsageIn<TBy extends keyof Dimensions>(
  scope: Scope,
  by: TBy[],
): Promise<Sum<TBy | 'model'>[]> {
  const { history, book } = scope
  const ofModels = <TSplit extends keyof Dimensions>(ids: string[], split: TSplit[]) => {
    const models = ids.filter((id) => scope.models?.includes(id) ?? true)
    return models.length === 0 ? [] : history.sums<TSplit | 'model'>({ ...scope, models }, ['model', ...split])
  }
  if (history.isTeam)
    return ofModels(
      (await history.machines()).flatMap(({ estimatedModels }) => estimatedModels),
      by,
    )

  const estimatedIn = ({ origins }: PricePeriod) => RATE_NAMES.filter((name) => origins[name].basis === 'estimate')
  const doubtful = new Map(
    (await history.models()).flatMap((id) => {
      const periods: PricePeriod[] = book.find(id)?.periods ?? []
      return periods.flatMap(estimatedIn).length > 0 ? [[id, periods]] : []
    }),
  )
  return (await ofModels<TBy | 'bucket'>([...doubtful.keys()], [...by, 'bucket'])).filter((sum) =>
    doubtful.get(sum.model)?.some((period, index, periods) => {
      const until = periods[index + 1]?.from
      // A bucket that starts before the period may reach into it.
      const overlaps =
        (!period.from || sum.bucket > Date.parse(period.from) - BUCKET) && (!until || sum.bucket < Date.parse(until))
      return overlaps && estimatedIn(period).some((name) => sum[`${name}Tokens`] > 0)
    }),
  )
}

/** Requests that no window holds, because they have no time or one in the future. */
async function misdatedIn(scope: Scope): Promise<number> {
  if (scope.from === null && scope.to === null) return 0
  const future = Math.max(latestBelievable(scope), scope.to ?? Number.MAX_SAFE_INTEGER)
  return scope.history.misdatedRequests({ ...scope, from: null, to: null }, future)
}

/** Allows for another machine's clock. */
export function latestBelievable({ now }: Scope): number {
  return now + DAY
}
