import { statSync } from 'node:fs'
import { cliRecord, findCli } from '../cli-command.ts'
import { snapshotFile } from '../snapshot.ts'
import { logHookFailure } from './failures.ts'
import type { HookHandler } from './hook.ts'

/** For `SessionEnd`, which gets 1.5 s: starts a sync that outlives the hook. */
export const startSync: HookHandler = async ({ event }, { locations, env }) => {
  const [program, ...args] = findCli(locations, env) ?? []
  if (program === undefined) return
  const { spawn } = await import('node:child_process')
  spawn(program, [...args, 'sync', '--background'], { env, detached: true, stdio: 'ignore', windowsHide: true })
    .on('error', (cause) => logHookFailure(locations, event, cause))
    .unref()
  return undefined
}

/** For `SessionStart`: syncs what was spent before the installation, which no hook has counted. */
export const startFirstSync: HookHandler = (input, context) => {
  const changedAt = (path: string) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0
  const isCurrent = changedAt(snapshotFile(context.locations)) > changedAt(cliRecord(context.locations))
  return isCurrent ? undefined : startSync(input, context)
}
