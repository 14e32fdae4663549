import { type Spend, type SpendHistory, spendDuring, spendInWeek, spendOnBead, weekOf } from './spend.ts'

const SCOPES = ['session', 'bead', 'day', 'week', 'month'] as const
const SPEND_IN = { bead: spendOnBead, day: spendDuring, week: spendInWeek, month: spendDuring }
const UNITS = ['usd', 'tokens'] as const
/** Percentages, highest first. */
const TIERS = [95, 80, 50] as const

/** What a limit applies to. Each session, bead, day, week or month has the whole of it. */
export type BudgetScope = (typeof SCOPES)[number]

/** A limit in dollars, in tokens (input plus output), or both, for each session, bead, day, week or month. */
export type BudgetLimits = Partial<Record<BudgetScope, Partial<Record<(typeof UNITS)[number], number>>>>

/** How far one limit is used up. */
export interface Budget {
  scope: BudgetScope
  /** The session's id, the bead, the day, the week's Monday or the month. */
  key: string
  /** Only for a budget that counts one project, model, source or tag. */
  only?: { kind: 'project' | 'model' | 'source' | 'tag'; name: string }
  unit: (typeof UNITS)[number]
  limit: number
  used: number
  /** `used` over `limit`. It can pass 1. */
  share: number
  /** The highest percentage reached, of 50, 80 and 95. */
  tier: (typeof TIERS)[number] | null
  isOver: boolean
  /** With any, dollars are a lower bound. */
  unpricedRequests: number
}

/** Where the work stands. A budget for a session or a bead applies only if there is one. */
export interface BudgetPlace {
  session: { id: string; spend: Spend } | null
  bead: string | null
  /** As `2026-06-01`. */
  day: string
}

/**
 * How far each limit that applies at a place is used up, from the session out to the month.
 *
 * @example
 * const budgets = checkBudgets({ day: { usd: 20 } }, history, { session: null, bead: null, day: '2026-06-01' })
 * budgets.some(({ isOver }) => isOver)
 */
export function checkBudgets(
  limits: BudgetLimits,
  history: SpendHistory,
  { session, bead, day }: BudgetPlace,
): Budget[] {
  const keys = { session: session?.id ?? null, bead, day, week: weekOf(day), month: day.slice(0, 7) }
  return SCOPES.flatMap((scope) => {
    const key = keys[scope]
    if (key === null || limits[scope] === undefined) return []
    const spend = scope === 'session' ? (session?.spend as Spend) : SPEND_IN[scope](history, key)
    return UNITS.flatMap((unit): Budget[] => {
      const limit = limits[scope]?.[unit]
      if (limit === undefined) return []
      const used = unit === 'usd' ? spend.costUsd : spend.tokens
      // The slack keeps 0.57 of 0.6 at 95%.
      const tier = TIERS.find((percent) => used / limit >= percent / 100 - 1e-12) ?? null
      const unpricedRequests = unit === 'usd' ? spend.unpricedRequests : 0
      return [{ scope, key, unit, limit, used, share: used / limit, tier, isOver: used > limit, unpricedRequests }]
    })
  })
}
