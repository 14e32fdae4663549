import { existsSync } from 'node:fs'
import { checkOptions } from '@interkit/stat-core/internal'
import { COST_MODES, type CostMode, type InterstatQueries } from '@interkit/stat-core/interstat'
import * as v from 'valibot'
import type { Place } from '../host/locations.ts'
import { optionalText } from '../host/options.ts'
import { currentSession } from '../interverse/context/interstat-files.ts'
import { interstatDatabase } from '../interverse/legacy/old-plugins.ts'
import { type OutcomeOptions, outcomesIn } from '../interverse/outcomes.ts'
import type { Interkit } from './parts.ts'

/** The flags of interstat's `cost-query.sh`. */
export interface LegacyCostOptions extends OutcomeOptions {
  since?: string
  bead?: string
  /** For `session-cost`, by default the session that this process runs in, else the one that started last. */
  session?: string
}

const OptionsSchema = v.object({ since: optionalText, bead: optionalText, session: optionalText, repo: optionalText })

export async function queryLegacyCost(
  { interstat }: Interkit,
  mode: CostMode,
  options: LegacyCostOptions | undefined,
  { env, cwd }: Place,
): ReturnType<InterstatQueries['costQuery']> {
  checkOptions(v.object({ mode: v.picklist(COST_MODES) }), { mode })
  const { since, bead, session, repo } = checkOptions(OptionsSchema, options)
  // interfer goes on writing its decisions there.
  const oldDatabase = interstatDatabase(env)
  if (mode.startsWith('shadow-') && existsSync(oldDatabase)) await interstat.importRoutingDecisions(oldDatabase)
  return interstat.costQuery(mode, {
    since,
    bead,
    session: mode === 'session-cost' ? session || currentSession(env) : session,
    outcomes: mode.startsWith('baseline') ? outcomesIn({ repo, env, cwd }) : undefined,
  })
}
