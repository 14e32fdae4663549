import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { type Command, findCommand } from './find-program.ts'
import type { Environment, Locations } from './locations.ts'
import { readState, writeState } from './state-files.ts'

/** A program, and the arguments that come before the CLI's own. */
export type CliCommand = Command

export const HOW_TO_GET_THE_CLI = 'Install @interkit/cli, then run `interkit claude install`.'
export const NO_CLI = `The CLI was not found. ${HOW_TO_GET_THE_CLI}`

export function cliRecord({ home }: Locations): string {
  return join(home, 'cli.json')
}

/** Tells hooks, skills and shims where the CLI's script is. */
export function recordCli(locations: Locations, script: string): void {
  writeState(cliRecord(locations), { node: process.execPath, script })
}

/** The CLI that was recorded, else one on the PATH. */
export function findCli(locations: Locations, env: Environment): CliCommand | null {
  const { node, script } = readState<{ node?: unknown; script?: unknown }>(cliRecord(locations)) ?? {}
  if (typeof script === 'string' && existsSync(script)) {
    // Its database driver was built for the Node that it was installed with.
    return [typeof node === 'string' && existsSync(node) ? node : process.execPath, script]
  }
  return findCommand('interkit', env)
}
