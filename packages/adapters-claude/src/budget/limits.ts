import { type BudgetLimits, InterkitError } from '@interkit/stat-core'
import type { Environment } from '../config/locations.ts'
import type { Config } from '../config/read.ts'

/** The config's limits, with `INTERSTAT_TOKEN_BUDGET` as the session's in tokens. As for interstat, 0 sets none. */
export function limitsOf(
  { budgets }: Config,
  env: Environment,
  onInvalid: (error: InterkitError) => void,
): BudgetLimits {
  const text = env.INTERSTAT_TOKEN_BUDGET?.trim() || '0'
  if (!/^\d{1,15}$/.test(text)) {
    onInvalid(
      new InterkitError(
        'INVALID_CONFIG',
        `INTERSTAT_TOKEN_BUDGET must be a whole number, such as 500000, not "${text}".`,
      ),
    )
    return budgets
  }
  return Number(text) === 0 ? budgets : { ...budgets, session: { ...budgets.session, tokens: Number(text) } }
}
