import type { RefreshedPrice } from '@interkit/stat-core'
import { type Config, configOf, readConfig } from '../../host/config.ts'
import { logHookFailure } from '../../host/failures.ts'
import type { Locations } from '../../host/locations.ts'
import { readRefreshedPrices } from '../../host/refreshed-prices.ts'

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
