import { openInterkit } from '@interkit/adapters-claude'
import { COST_MODES, type CostMode } from '@interkit/stat-core/interstat'
import { withSyncedInterkit } from '../command/with-interkit.ts'
import { safeJson } from '../print/safe-text.ts'
import { print } from '../print/terminal.ts'
import { printRows, runOldCommand } from './old-command.ts'

const FLAGS = ['since', 'bead', 'session', 'repo'] as const

type Flags = Partial<Record<(typeof FLAGS)[number], string>>

export function costQuery(args: readonly string[]): Promise<void> {
  return runOldCommand({ name: 'cost-query', modes: COST_MODES, flags: FLAGS, answer }, args)
}

async function answer(mode: CostMode, flags: Flags): Promise<void> {
  const hadNoData = await (await openInterkit({ ledger: false })).isFirstUse()
  const result = await withSyncedInterkit({}, (interkit) => interkit.legacyCost(mode, flags))
  if (!Array.isArray(result)) print([safeJson(result, 2)])
  else if (hadNoData && result.length === 0) print(['[]'])
  else printRows(result)
}
