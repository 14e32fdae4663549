import { join } from 'node:path'
import { readState, writeState } from '../../host/state-files.ts'
import { isLegacyInstalled } from '../../interverse/legacy/record.ts'
import { startSync } from './background.ts'
import type { HookContext, HookHandler } from './hook.ts'

const SYNC_EVERY_MS = 30_000

/** After `legacy install`, syncs in the background as a session goes on, since Clavain reads its sum before it ends. */
export const keepLegacyCurrent: HookHandler = (input, context) => {
  if (!isLegacyInstalled(context.locations)) return
  // No hook may follow the end of a turn for hours, so that one never waits.
  return input.event === 'Stop' || claimSync(context) ? startSync(input, context) : undefined
}

function claimSync({ locations, now }: HookContext): boolean {
  const stamp = join(locations.state, 'legacy-synced.json')
  if (Math.abs(now - Number(readState(stamp))) < SYNC_EVERY_MS) return false
  writeState(stamp, now)
  return true
}
