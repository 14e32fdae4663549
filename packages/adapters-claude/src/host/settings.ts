import { type BudgetLimits, InterkitError, type RefreshedPrice } from '@interkit/stat-core'
import { type Config, configOf, readConfig } from './config.ts'
import { logHookFailure } from './failures.ts'
import { type Environment, type Locations, locate } from './locations.ts'
import { readRefreshedPrices } from './refreshed-prices.ts'

/** What the environment and `config.json` say. */
export interface Settings {
  locations: Locations
  config: Config
}

/**
 * Reads the settings without opening the database.
 *
 * @example
 * const { locations, config } = await readSettings()
 */
export async function readSettings(env: Environment = process.env): Promise<Settings> {
  const locations = locate(env)
  const config = await readConfig(locations.config, { refreshed: readRefreshedPrices(locations) })
  const url = env.INTERKIT_TEAM_URL?.trim() || config.team.url
  return {
    locations,
    config: { ...config, sources: await checkedSources(config, locations), team: { ...config.team, url } },
  }
}

/** Hooks need none of this, and so load no list of sources. */
async function checkedSources({ sources }: Config, locations: Locations): Promise<Config['sources']> {
  if (Object.values(sources).every(({ length }) => length === 1)) return sources
  const { sourceNames } = await import('@interkit/stat-core/ledger')
  function check(use: keyof typeof sources): string[] {
    try {
      return sourceNames(sources[use])
    } catch (cause) {
      const message = `${locations.config}: "otherSources.${use}": ${(cause as Error).message}`
      throw new InterkitError('INVALID_CONFIG', message, { cause })
    }
  }
  return { budgets: check('budgets'), metrics: check('metrics'), push: check('push') }
}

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
