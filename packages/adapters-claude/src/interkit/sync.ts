import type { SyncResult } from '@interkit/stat-core/ledger'
import { logHookFailure } from '../host/failures.ts'
import { type Environment, locate } from '../host/locations.ts'
import { openInterkit } from './open.ts'
import { pushToTeam } from './team.ts'

/**
 * Syncs, then pushes if a team's database is configured. For a job that nobody watches: a failure is thrown, and also
 * kept for `readStatus` to show.
 *
 * @example
 * const { filesRead } = await syncUnattended()
 */
export async function syncUnattended(env: Environment = process.env): Promise<SyncResult> {
  try {
    const interkit = await openInterkit({ env })
    try {
      const result = await interkit.ledger.sync()
      if (interkit.config.team.url !== undefined) await pushToTeam(interkit)
      return result
    } finally {
      await interkit.ledger.close()
    }
  } catch (cause) {
    logHookFailure(locate(env), 'Sync', cause)
    throw cause
  }
}
