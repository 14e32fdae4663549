import { type Config, configOf, readConfig } from '../config/read.ts'
import type { Locations } from '../locations.ts'
import { logHookFailure } from './failures.ts'

/** A config with a mistake gives way to the defaults, so that a budget from the environment still holds. */
export function hookConfig(locations: Locations): Promise<Config> {
  return readConfig(locations.config, { checksTimezone: false }).catch((cause) => {
    logHookFailure(locations, 'Config', cause)
    return configOf(null)
  })
}
