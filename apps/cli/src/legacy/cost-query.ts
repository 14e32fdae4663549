import { existsSync } from 'node:fs'
import { currentSession, interstatDatabase, outcomesIn } from '@interkit/adapters-claude/interverse'
import { COST_MODES, type CostMode } from '@interkit/stat-core/interstat'
import { withSyncedInterkit } from '../command/with-interkit.ts'
import { print, safeJson } from '../print/terminal.ts'
import { hasNoData, printRows, runOldCommand } from './old-command.ts'

const FLAGS = ['since', 'bead', 'session', 'repo'] as const

type Flags = Partial<Record<(typeof FLAGS)[number], string>>

export function costQuery(args: readonly string[]): Promise<void> {
  return runOldCommand({ name: 'cost-query', modes: COST_MODES, flags: FLAGS, answer }, args)
}

async function answer(mode: CostMode, { since, bead, repo, ...flags }: Flags): Promise<void> {
  const { env } = process
  const isFirstUse = hasNoData()
  const session = mode === 'session-cost' ? flags.session || currentSession(env) : flags.session
  const outcomes = mode.startsWith('baseline') ? outcomesIn({ repo }) : undefined

  const result = await withSyncedInterkit({}, async ({ interstat }) => {
    // interfer goes on writing its decisions there.
    const oldDatabase = interstatDatabase(env)
    if (mode.startsWith('shadow-') && existsSync(oldDatabase)) await interstat.importRoutingDecisions(oldDatabase)
    return interstat.costQuery(mode, { since, bead, session, outcomes })
  })
  if (!Array.isArray(result)) print([safeJson(result, 2)])
  else if (isFirstUse && result.length === 0) print(['[]'])
  else printRows(result)
}
