import { findCli } from '../cli-command.ts'
import { isSnapshotOutdated } from '../snapshot.ts'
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

/** For `SessionStart`: syncs after an installation or a new config, as no hook has counted what came before. */
export const startFirstSync: HookHandler = (input, context) =>
  isSnapshotOutdated(context.locations) ? startSync(input, context) : undefined
