import { type CliCommand, findCli } from '../programs/cli-command.ts'
import { isSnapshotOutdated } from '../state/snapshot.ts'
import { logHookFailure } from './failures.ts'
import type { HookContext, HookHandler, HookInput } from './hook.ts'

/** Starts a program that outlives the hook, which neither waits for it nor shares its output. */
export async function startInBackground(
  [program, ...args]: CliCommand,
  { event }: HookInput,
  { env, locations }: HookContext,
): Promise<undefined> {
  // Most hooks start nothing, and loading this takes a good part of their time.
  const { spawn } = await import('node:child_process')
  spawn(program, args, { env, detached: true, stdio: 'ignore', windowsHide: true })
    .on('error', (cause) => logHookFailure(locations, event, cause))
    .unref()
}

/** For `SessionEnd`, which gets 1.5 s: starts a sync that outlives the hook. */
export async function startSync(input: HookInput, context: HookContext): Promise<undefined> {
  const cli = findCli(context.locations, context.env)
  if (cli !== null) await startInBackground([...cli, 'sync', '--background'], input, context)
}

/** For `SessionStart`: syncs after an installation or a new config, as no hook has counted what came before. */
export const startFirstSync: HookHandler = (input, context) =>
  isSnapshotOutdated(context.locations) ? startSync(input, context) : undefined
