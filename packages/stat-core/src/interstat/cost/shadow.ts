// The shadow modes add up what routers reported, and price nothing.

import { sumOf } from '../../support/collections.ts'
import { ratio, round, tabulate } from '../figures.ts'
import type { StoredDecision } from '../tables.ts'

type Decisions = readonly StoredDecision[]
type Amount = {
  [TKey in keyof StoredDecision]: StoredDecision[TKey] extends number ? TKey : never
}[keyof StoredDecision]

const total = (decisions: Decisions, amount: Amount) => sumOf(decisions, (decision) => decision[amount])
const sum = (decisions: Decisions, amount: Amount) => round(total(decisions, amount), 4)
const mean = (decisions: Decisions, amount: Amount) => ratio(total(decisions, amount), decisions.length, 4)
const count = (decisions: Decisions, wanted: string) => decisions.filter(({ decision }) => decision === wanted).length

/** As SQL's sums over no rows. */
const nullIfEmpty = (decisions: Decisions) => (figure: number) => (decisions.length === 0 ? null : figure)

export function shadowSavings(decisions: Decisions) {
  const ifAny = nullIfEmpty(decisions)
  return [
    {
      total_decisions: decisions.length,
      accepts: ifAny(count(decisions, 'accept')),
      escalations: ifAny(count(decisions, 'escalate')),
      cloud_fallbacks: ifAny(count(decisions, 'cloud')),
      total_savings_usd: ifAny(sum(decisions, 'savingsUsd')),
      total_local_cost_usd: ifAny(sum(decisions, 'localCostUsd')),
      total_cloud_cost_usd: ifAny(sum(decisions, 'cloudCostUsd')),
      avg_confidence: ifAny(mean(decisions, 'confidence')),
      avg_probe_time_s: ifAny(mean(decisions, 'probeSeconds')),
      total_local_tokens: ifAny(sum(decisions, 'localTokens')),
      total_cloud_tokens_est: ifAny(sum(decisions, 'cloudTokens')),
    },
  ]
}

export function shadowByModel(decisions: Decisions) {
  return tabulate(
    decisions,
    ({ localModel, cloudModel }) => ({ local_model: localModel, cloud_model: cloudModel }),
    (group) => ({
      decisions: group.length,
      accepts: count(group, 'accept'),
      cloud_fallbacks: count(group, 'cloud'),
      savings_usd: sum(group, 'savingsUsd'),
      cloud_cost_usd: sum(group, 'cloudCostUsd'),
      local_tokens: sum(group, 'localTokens'),
      cloud_tokens_est: sum(group, 'cloudTokens'),
      avg_confidence: mean(group, 'confidence'),
    }),
  ).sort((a, b) => b.savings_usd - a.savings_usd)
}

export function shadowRoi(decisions: Decisions) {
  const ifAny = nullIfEmpty(decisions)
  const localCost = total(decisions, 'localCostUsd')
  return [
    {
      total_decisions: decisions.length,
      local_served: ifAny(count(decisions, 'accept')),
      cloud_routed: ifAny(count(decisions, 'cloud')),
      total_cloud_cost_usd: sum(decisions, 'cloudCostUsd'),
      total_local_cost_usd: sum(decisions, 'localCostUsd'),
      total_savings_usd: sum(decisions, 'savingsUsd'),
      roi_multiplier: localCost === 0 ? -1 : ratio(total(decisions, 'cloudCostUsd'), localCost, 2),
      local_serve_pct: ifAny(ratio(100 * count(decisions, 'accept'), decisions.length, 1)),
    },
  ]
}
