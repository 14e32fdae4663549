import { join } from 'node:path'
import { isLegacyInstalled } from '../legacy/record.ts'
import { readState, writeState } from '../state.ts'
import { startSync } from './background.ts'
import type { HookHandler } from './hook.ts'

const SYNC_EVERY_MS = 30_000

/** After `legacy install`, syncs in the background as a session goes on, since Clavain reads its sum before it ends. */
export const keepLegacyCurrent: HookHandler = (input, context) => {
  const { locations, now } = context
  if (!isLegacyInstalled(locations)) return
  const stamp = join(locations.state, 'legacy-synced.json')
  const isRecent = Math.abs(now - Number(readState(stamp))) < SYNC_EVERY_MS
  // No hook may follow the end of a turn for hours.
  if (isRecent && input.event !== 'Stop') return
  writeState(stamp, now)
  return startSync(input, context)
}
