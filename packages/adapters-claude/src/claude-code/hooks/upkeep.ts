// Upkeep that says nothing to the user or the model.

import { join } from 'node:path'
import { type CliCommand, findCli, NO_CLI } from '../../host/cli-command.ts'
import { logHookFailure } from '../../host/failures.ts'
import { findCommand } from '../../host/find-program.ts'
import { isSnapshotOutdated } from '../../host/snapshot.ts'
import { isFirstToClaim, liveFolder, readState, removeOlderThan, writeState } from '../../host/state-files.ts'
import { keepSyncProblem, readSyncProblem, watchSync } from '../../host/sync-problem.ts'
import { isLegacyInstalled } from '../../interverse/legacy/record.ts'
import type { HookContext, HookHandler, HookInput } from './hook.ts'

const SYNC_EVERY_MS = 30_000
const DAY = 24 * 60 * 60 * 1000

/** Gives a way to start a program that outlives the hook, which neither waits for it nor shares its output. */
async function backgroundStarter({ event }: HookInput, { env, locations }: HookContext) {
  // Most hooks start nothing, and loading this takes a good part of their time.
  const { spawn } = await import('node:child_process')
  return ([program, ...args]: CliCommand): number | undefined => {
    const child = spawn(program, args, { env, detached: true, stdio: 'ignore', windowsHide: true })
    child.on('error', (cause) => logHookFailure(locations, event, cause)).unref()
    return child.pid
  }
}

/** For `SessionEnd`, which gets 1.5 s: starts a sync that outlives the hook. */
export async function startSync(input: HookInput, context: HookContext): Promise<undefined> {
  const { locations, env } = context
  const cli = findCli(locations, env)
  if (cli === null) return void keepSyncProblem(locations, 'no-cli', NO_CLI)
  const start = await backgroundStarter(input, context)
  watchSync(locations, () => start([...cli, 'sync', '--background']))
}

/**
 * For `SessionStart`: syncs after an installation or a new config, as no hook has counted what came before. Also after a
 * failure, and after a day without a sync, as a session that is killed has no `SessionEnd`.
 */
export const startOverdueSync: HookHandler = (input, context) => {
  const { locations, now } = context
  const isDue = isSnapshotOutdated(locations, now - DAY) || readSyncProblem(locations, now) !== null
  return isDue ? startSync(input, context) : undefined
}

/** After `legacy install`, syncs in the background as a session goes on, since Clavain reads its sum before it ends. */
export const keepLegacyCurrent: HookHandler = (input, context) => {
  if (!isLegacyInstalled(context.locations)) return
  // No hook may follow the end of a turn for hours, so that one never waits.
  return input.event === 'Stop' ? startSync(input, context) : syncSoon(input, context)
}

/** Starts a sync, unless this has just started one. */
export async function syncSoon(input: HookInput, context: HookContext): Promise<undefined> {
  return claimSync(context) ? startSync(input, context) : undefined
}

function claimSync({ locations, now }: HookContext): boolean {
  const stamp = join(locations.state, 'legacy-synced.json')
  if (Math.abs(now - Number(readState(stamp))) < SYNC_EVERY_MS) return false
  writeState(stamp, now)
  return true
}

/** For `SessionEnd`: once a day, deletes what hooks remember of sessions that are long over. */
export const forgetOldSessions: HookHandler = (_, { locations, now }) => {
  if (!isFirstToClaim(join(locations.state, 'once', `tidied-${Math.floor(now / DAY)}`))) return
  removeOlderThan(liveFolder(locations), now - 32 * DAY)
  for (const folder of ['sessions', 'once']) removeOlderThan(join(locations.state, folder), now - 60 * DAY)
  return undefined
}

/** For `SessionStart`: opens the session's entry in Intercore, where `ic` exists. No other tool does. */
export const openIntercoreSession: HookHandler = (input, context) => {
  const project = input.cwd ?? process.cwd()
  const agentType = context.env.CLAUDE_AGENT_TYPE || 'claude-code'
  return tellIntercore('start', [`--project=${project}`, `--agent-type=${agentType}`], input, context)
}

/** For `SessionEnd`: closes that entry. */
export const closeIntercoreSession: HookHandler = (input, context) => tellIntercore('end', [], input, context)

export async function tellIntercore(
  verb: string,
  flags: string[],
  input: HookInput,
  context: HookContext,
): Promise<undefined> {
  const ic = findCommand('ic', context.env)
  if (ic === null) return
  const start = await backgroundStarter(input, context)
  start([...ic, 'session', verb, `--session=${input.sessionId}`, ...flags])
}
