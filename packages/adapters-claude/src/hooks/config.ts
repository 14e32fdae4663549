import type { RefreshedPrice } from '@interkit/stat-core'
import type { Locations } from '../config/locations.ts'
import { type Config, configOf, readConfig } from '../config/read.ts'
import { readRefreshedPrices } from '../config/refreshed-prices.ts'
import { logHookFailure } from './failures.ts'

/** A config with a mistake gives way to the defaults, so that a budget from the environment still holds. */
export function hookConfig(locations: Locations): Promise<Config> {
  const refreshed = refreshedOrNone(locations)
  return readConfig(locations.config, { checksTimezone: false, refreshed }).catch((cause) => {
    logHookFailure(locations, 'Config', cause)
    return configOf(null, refreshed)
  })
}

function refreshedOrNone(locations: Locations): RefreshedPrice[] {
  try {
    return readRefreshedPrices(locations)
  } catch (cause) {
    logHookFailure(locations, 'Prices', cause)
    return []
  }
}
