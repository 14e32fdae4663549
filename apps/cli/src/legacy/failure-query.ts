import { openInterkit } from '@interkit/adapters-claude'
import { InterkitError } from '@interkit/stat-core'
import { FAILURE_MODES, type FailureMode } from '@interkit/stat-core/interstat'
import { withSyncedInterkit } from '../command/with-interkit.ts'
import { printRows, runOldCommand } from './old-command.ts'

const FLAGS = ['limit', 'session-id'] as const

type Flags = Partial<Record<(typeof FLAGS)[number], string>>

export function failureQuery(args: readonly string[]): Promise<void> {
  return runOldCommand({ name: 'failure-query', modes: FAILURE_MODES, flags: FLAGS, answer }, args)
}

async function answer(mode: FailureMode, flags: Flags): Promise<void> {
  const { isFirstUse } = await openInterkit({ ledger: false })
  if (await isFirstUse()) throw new InterkitError('NOT_FOUND', 'database not found')
  const limit = flags.limit === undefined ? undefined : Number(/^\d+$/.exec(flags.limit)?.[0])
  const session = flags['session-id'] || undefined
  printRows(await withSyncedInterkit({}, ({ interstat }) => interstat.failureQuery(mode, { limit, session })))
}
