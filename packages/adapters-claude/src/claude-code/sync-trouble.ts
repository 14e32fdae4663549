// What the user is told, where they work, while syncs do not.

import { accessSync, constants, existsSync } from 'node:fs'
import { findCli, NO_CLI } from '../host/cli-command.ts'
import { keepSyncProblem, readSyncProblem, type SyncProblem } from '../host/sync-problem.ts'
import type { HookContext, HookHandler } from './hooks/hook.ts'
import { harmless } from './wording.ts'

const HEADLINES: Record<SyncProblem['kind'], string> = {
  'no-cli': 'Usage is not being saved.',
  unfinished: 'Usage may not have been saved.',
  failed: 'Usage is not being saved.',
  config: 'Reports and budgets are off.',
  push: 'Usage is saved, but does not reach the team.',
  backup: 'Usage is saved, but no backup was made.',
}

/** For the status line. */
export const ALARMS: Record<SyncProblem['kind'], string> = {
  'no-cli': '⚠ not saving: interkit CLI not found',
  unfinished: '⚠ sync did not finish: run `interkit sync`',
  failed: '⚠ not saving: run `interkit status`',
  config: '⚠ bad config: run `interkit status`',
  push: '⚠ push failed: run `interkit status`',
  backup: '⚠ backup failed: run `interkit status`',
}

export function syncTrouble({ locations, env, now }: HookContext): Omit<SyncProblem, 'at'> | null {
  // No sync could leave word of this one.
  if (isReadOnly(locations.home)) {
    return { kind: 'failed', message: `${locations.home} cannot be written. Check its permissions and its disk.` }
  }
  const problem = readSyncProblem(locations, now)
  const isPutRight = problem?.kind === 'no-cli' && findCli(locations, env) !== null
  return isPutRight ? null : problem
}

function isReadOnly(folder: string): boolean {
  try {
    if (existsSync(folder)) accessSync(folder, constants.W_OK)
    return false
  } catch {
    return true
  }
}

/** For `SessionStart`: says why syncs do not work, every time until they do. */
export const tellSyncTrouble: HookHandler = (_, context) => {
  const { locations, env } = context
  if (findCli(locations, env) === null) keepSyncProblem(locations, 'no-cli', NO_CLI)
  const trouble = syncTrouble(context)
  return trouble === null
    ? undefined
    : { tellUser: `interkit: ${HEADLINES[trouble.kind]} ${harmless(trouble.message)}` }
}
