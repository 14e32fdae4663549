import { toUsd } from '../../pricing/money.ts'
import { SYNTHETIC_MODEL } from '../../sources/claude-code/charges.ts'
import { sumOf } from '../../support/collections.ts'
import { countDistinct, round } from '../figures.ts'
import type { Share } from '../rows/shares.ts'
import { UNKNOWN_MODEL } from '../tables.ts'

/** interstat filed a run under its last line's model, which for an API error is a placeholder. */
const NO_MODEL = [SYNTHETIC_MODEL, UNKNOWN_MODEL]

export type Shares = readonly Share[]

export const runsIn = (shares: Shares) => countDistinct(shares, ({ run }) => run)
export const sessionsIn = (shares: Shares) => countDistinct(shares, ({ sessionId }) => sessionId)
export const inputOf = (shares: Shares) => sumOf(shares, ({ inputTokens }) => inputTokens)
export const outputOf = (shares: Shares) => sumOf(shares, ({ outputTokens }) => outputTokens)

/** Input plus output. The old keys never included the cache. */
export const tokensOf = (shares: Shares) => inputOf(shares) + outputOf(shares)

const knownCostOf = (shares: Shares) => toUsd(sumOf(shares, ({ cost }) => cost))

/** The cost, or its part for each of several things. `null` if some of it has no price. */
export function dollarsOf(shares: Shares, per = 1): number | null {
  if (shares.some(({ isPriced }) => !isPriced)) return null
  return per === 0 ? 0 : round(knownCostOf(shares) / per, 4)
}

/**
 * As `dollarsOf`, but runs whose model interstat lost only make it a lower bound. No price will ever come for them,
 * and Clavain reads `null` as 0.
 */
export function totalDollarsOf(shares: Shares, per = 1): number | null {
  const withModel = shares.filter(
    ({ isPriced, isImported, model }) => isPriced || !isImported || !NO_MODEL.includes(model),
  )
  return dollarsOf(withModel.length > 0 ? withModel : shares, per)
}

/** How much of a row comes from interstat, whose figures can be doubled. */
export function importedIn(shares: Shares) {
  const imported = shares.filter(({ isImported }) => isImported)
  return { imported_runs: runsIn(imported), imported_tokens: tokensOf(imported) }
}

/** What a total in dollars leaves out. */
export function completenessOf(shares: Shares) {
  const unpriced = shares.filter(({ isPriced }) => !isPriced)
  return {
    known_cost_subtotal_usd: round(knownCostOf(shares), 4),
    cost_estimate_complete: unpriced.length === 0,
    unpriced_models: [...new Set(unpriced.map(({ model }) => model))].sort(),
    incomplete_requests: sumOf(shares, ({ incompleteRequests }) => incompleteRequests),
    ...importedIn(shares),
  }
}

/** From the first request to the last, in ISO 8601. */
export interface RunSpan {
  first: string
  last: string
}

export function spanOf(shares: Shares): RunSpan | null {
  const times = shares.flatMap(({ startedAt, endedAt }) => [startedAt, endedAt]).filter((at) => at !== null)
  if (times.length === 0) return null
  const pick = (choose: typeof Math.min) => new Date(times.reduce((a, b) => choose(a, b))).toISOString()
  return { first: pick(Math.min), last: pick(Math.max) }
}
