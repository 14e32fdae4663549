import { type Environment, type Locations, locate } from './locations.ts'
import { type Config, readConfig } from './read.ts'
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
  return { locations, config: { ...config, team: { ...config.team, url } } }
}
