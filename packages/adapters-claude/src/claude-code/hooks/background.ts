import { type CliCommand, findCli } from '../../host/cli-command.ts'
import { logHookFailure } from '../../host/failures.ts'
import { findCommand } from '../../host/find-program.ts'
import { isSnapshotOutdated } from '../../host/snapshot.ts'
import type { HookContext, HookHandler, HookInput } from './hook.ts'

/** Starts a program that outlives the hook, which neither waits for it nor shares its output. */
async function startInBackground(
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

/** For `SessionStart`: opens the session's entry in Intercore, where `ic` exists. No other tool does. */
export const openIntercoreSession: HookHandler = (input, context) => {
  const project = input.cwd ?? process.cwd()
  const agentType = context.env.CLAUDE_AGENT_TYPE || 'claude-code'
  return tellIntercore('start', [`--project=${project}`, `--agent-type=${agentType}`], input, context)
}

/** For `SessionEnd`: closes that entry. */
export const closeIntercoreSession: HookHandler = (input, context) => tellIntercore('end', [], input, context)

async function tellIntercore(
  verb: string,
  flags: string[],
  input: HookInput,
  context: HookContext,
): Promise<undefined> {
  const ic = findCommand('ic', context.env)
  if (ic !== null)
    await startInBackground([...ic, 'session', verb, `--session=${input.sessionId}`, ...flags], input, context)
}
