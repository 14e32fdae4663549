import { sumOf } from '../../support/collections.ts'
import {
  completenessOf,
  inputOf,
  outputOf,
  type RunSpan,
  type Shares,
  sessionsIn,
  spanOf,
  tokensOf,
  totalDollarsOf,
} from './sums.ts'

/** The work whose outcomes are wanted. */
export interface MeasuredWork {
  /** `null` if nothing was spent. */
  span: RunSpan | null
  /** ISO 8601. */
  since?: string
  bead?: string
}

/** Counts what the spending achieved. `outcomesIn` of `@interkit/adapters-claude/interverse` asks `ic`, `bd` and git. */
export interface Outcomes {
  landedChanges(work: MeasuredWork): Promise<{ count: number; source: string }>
  closedItems(work: MeasuredWork): Promise<number>
}

export function baseline(shares: Shares, landed: { count: number; source: string }) {
  const span = spanOf(shares)
  return {
    measurement_window: {
      first_session: span?.first ?? '',
      last_session: span?.last ?? '',
      sessions: sessionsIn(shares),
    },
    tokens: { total: tokensOf(shares), input: inputOf(shares), output: outputOf(shares) },
    cost_usd: totalDollarsOf(shares),
    landed_changes: landed,
    north_star: {
      tokens_per_landable_change: landed.count === 0 ? 0 : Math.floor(tokensOf(shares) / landed.count),
      usd_per_landable_change: totalDollarsOf(shares, landed.count),
    },
    ...completenessOf(shares),
  }
}

export function generalBaseline(shares: Shares, closedItems: number) {
  const sessionsDuring = (...phases: (string | null)[]) =>
    sessionsIn(shares.filter(({ phase }) => phases.includes(phase)))
  const byType = {
    software: closedItems,
    review: sessionsDuring('shipping', 'quality-gates'),
    research: sessionsDuring('research'),
    brainstorm: sessionsDuring('strategized'),
  }
  const outcomes = sumOf(Object.values(byType), (count) => count)
  return {
    metric: 'cpvo',
    description: 'Cost Per Verified Outcome (domain-general)',
    total_cost_usd: totalDollarsOf(shares),
    total_verified_outcomes: outcomes,
    cpvo_usd: totalDollarsOf(shares, outcomes),
    by_type: byType,
    ...completenessOf(shares),
  }
}
