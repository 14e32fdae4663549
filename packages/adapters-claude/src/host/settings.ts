import { InterkitError } from '@interkit/stat-core'
import { type Config, readConfig } from './config.ts'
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

/** Most configs name no other source, and so load no list of them. */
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
