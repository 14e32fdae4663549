// The part of the settings that hooks use. It is apart from settings.ts, which can reach the ledger.

import { type BudgetLimits, InterkitError, type RefreshedPrice } from '@interkit/stat-core'
import { type Config, configOf, readConfig } from './config.ts'
import { logHookFailure } from './failures.ts'
import type { Environment, Locations } from './locations.ts'
import { readRefreshedPrices } from './refreshed-prices.ts'

/** For hooks. A config with a mistake gives way to the defaults, so that a budget from the environment still holds. */
export function hookConfig(locations: Locations, onFault = () => {}): Promise<Config> {
  const refreshed = refreshedOrNone(locations, onFault)
  return readConfig(locations.config, { checksTimezone: false, refreshed }).catch((cause) => {
    logHookFailure(locations, 'Config', cause)
    onFault()
    return configOf(null, refreshed)
  })
}

function refreshedOrNone(locations: Locations, onFault: () => void): RefreshedPrice[] {
  try {
    return readRefreshedPrices(locations)
  } catch (cause) {
    logHookFailure(locations, 'Prices', cause)
    onFault()
    return []
  }
}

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
