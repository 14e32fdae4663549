import { join } from 'node:path'
import { isFirstToClaim, liveFolder, removeOlderThan } from '../../host/state-files.ts'
import type { HookHandler } from './hook.ts'

const DAY = 24 * 60 * 60 * 1000

/** For `SessionEnd`: once a day, deletes what hooks remember of sessions that are long over. */
export const forgetOldSessions: HookHandler = (_, { locations, now }) => {
  if (!isFirstToClaim(join(locations.state, 'once', `tidied-${Math.floor(now / DAY)}`))) return
  removeOlderThan(liveFolder(locations), now - 32 * DAY)
  for (const folder of ['sessions', 'once']) removeOlderThan(join(locations.state, folder), now - 60 * DAY)
  return undefined
}
