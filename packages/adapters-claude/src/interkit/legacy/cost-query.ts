import { existsSync } from 'node:fs'
import type { CostMode, InterstatQueries } from '@interkit/stat-core/interstat'
import { currentSession } from '../../interverse/context/interstat-files.ts'
import { interstatDatabase } from '../../interverse/legacy/old-databases.ts'
import { type OutcomeOptions, outcomesIn } from '../../interverse/outcomes.ts'
import type { Interkit } from '../open.ts'

/** The flags of interstat's `cost-query.sh`. */
export interface LegacyCostOptions extends OutcomeOptions {
  since?: string
  bead?: string
  /** For `session-cost`, by default the session that this process runs in, else the one that started last. */
  session?: string
}

/**
 * `interstat.costQuery`, with what the old script found for itself: the session, the repository's outcomes and
 * interfer's latest routing decisions. Sync first.
 *
 * @example
 * const baseline = await queryLegacyCost(interkit, 'baseline', { repo: '.' })
 */
export async function queryLegacyCost(
  { interstat }: Interkit,
  mode: CostMode,
  { since, bead, session, repo, env = process.env }: LegacyCostOptions = {},
): ReturnType<InterstatQueries['costQuery']> {
  // interfer goes on writing its decisions there.
  const oldDatabase = interstatDatabase(env)
  if (mode.startsWith('shadow-') && existsSync(oldDatabase)) await interstat.importRoutingDecisions(oldDatabase)
  return interstat.costQuery(mode, {
    since,
    bead,
    session: mode === 'session-cost' ? session || currentSession(env) : session,
    outcomes: mode.startsWith('baseline') ? outcomesIn({ repo, env }) : undefined,
  })
}
