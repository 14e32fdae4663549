// A subscription pays for one maker's models, so nothing else counts towards its leverage or its blocks.

import { API_SOURCE } from '../model/source-names.ts'
import { type Maker, makerOf } from '../pricing/makers.ts'
import { toUsd } from '../pricing/money.ts'
import { costOf, sumMeasures } from '../pricing/usage.ts'
import type { Scope } from './scope.ts'

/** The named plans and the five-hour blocks are Claude's. */
export const PLAN_MAKER: Maker = 'anthropic'

/** The cost of one maker's requests at API prices, set against a subscription's fee for the same period. */
export interface Leverage {
  monthlyUsd: number
  /** The fee for the period's days, at 30 days a month. */
  proratedUsd: number
  /** Whose models the fee pays for. */
  maker: Maker
  /** Of that maker's requests, as are the next two. */
  requests: number
  unpricedRequests: number
  costUsd: number
  /** Those of the period that the fee does not pay for. */
  otherRequests: number
  /** `costUsd` over the prorated fee. */
  leverage: number
}

/** The part of a scope that a subscription with this maker pays for. A program's own calls are billed by the token. */
export async function paidBy(maker: Maker, scope: Scope): Promise<Scope> {
  const models = scope.models ?? (await scope.history.models())
  const sources = (scope.sources ?? (await scope.history.knownSources())).filter((name) => name !== API_SOURCE)
  return { ...scope, sources, models: models.filter((model) => makerOf(scope.book.modelId(model)) === maker) }
}

export async function requestsBeyond(paidRequests: number, scope: Scope): Promise<number> {
  return sumMeasures(await scope.history.sums(scope, ['model'])).requests - paidRequests
}

export async function leverageIn(scope: Scope, months: number, monthlyUsd: number, maker: Maker): Promise<Leverage> {
  const paid = sumMeasures(await scope.history.sums(await paidBy(maker, scope), ['model']))
  const [costUsd, proratedUsd] = [toUsd(costOf(paid)), monthlyUsd * months]
  const { requests, unpricedRequests } = paid
  const otherRequests = await requestsBeyond(requests, scope)
  return {
    monthlyUsd,
    proratedUsd,
    maker,
    requests,
    unpricedRequests,
    costUsd,
    otherRequests,
    leverage: costUsd / proratedUsd,
  }
}
