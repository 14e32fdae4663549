import { spawn } from 'node:child_process'
import { join } from 'node:path'
import { findCli } from '../cli-command.ts'
import { isFirstToClaim, liveFolder, removeOlderThan } from '../state.ts'
import { logHookFailure } from './failures.ts'
import type { HookHandler } from './hook.ts'

const DAY = 24 * 60 * 60 * 1000

/** For `SessionEnd`, which gets 1.5 s: starts a sync that outlives the hook. */
export const startSync: HookHandler = (_, { locations, env }) => {
  const [program, ...args] = findCli(locations, env) ?? []
  if (program === undefined) return
  spawn(program, [...args, 'sync', '--background'], { env, detached: true, stdio: 'ignore', windowsHide: true })
    .on('error', (cause) => logHookFailure(locations, 'SessionEnd', cause))
    .unref()
  return undefined
}

/** For `SessionEnd`: once a day, deletes what hooks remember of sessions that are long over. */
export const forgetOldSessions: HookHandler = (_, { locations, now }) => {
  if (!isFirstToClaim(join(locations.state, 'once', `tidied-${Math.floor(now / DAY)}`))) return
  removeOlderThan(liveFolder(locations), now - 32 * DAY)
  for (const folder of ['sessions', 'once']) removeOlderThan(join(locations.state, folder), now - 60 * DAY)
  return undefined
}
