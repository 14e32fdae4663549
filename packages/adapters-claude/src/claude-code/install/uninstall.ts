import { InterkitError } from '@interkit/stat-core'
import * as v from 'valibot'
import { type Environment, locate } from '../../host/locations.ts'
import { type ClaudeCode, findClaudeCode, runPluginCommand } from './claude-code.ts'
import { MARKETPLACE_NAME, PLUGIN_ID } from './marketplace.ts'
import { removeStatusLine, type StatusLineRemoval } from './status-line.ts'

/** What was taken out of Claude Code. */
export interface Uninstallation {
  wasInstalled: boolean
  /** Claude Code's `settings.json`. */
  settings: string
  statusLine: StatusLineRemoval
  /** Where the data still is. */
  home: string
  warnings: string[]
}

const Plugin = v.object({ id: v.string(), scope: v.optional(v.string()) })
const Marketplace = v.object({ name: v.string() })

/** The plugin's copy stays, because sessions that are open still run their hooks from it. */
export async function uninstall(env: Environment): Promise<Uninstallation> {
  const claude = findClaudeCode(env)
  const statusLine = removeStatusLine(claude.settings)

  // Removing what is not there is an error to Claude Code.
  const plugins = await list(claude, ['list'], Plugin)
  const wasInstalled = plugins.some(({ id, scope }) => id === PLUGIN_ID && scope === 'user')
  if (wasInstalled) await runPluginCommand(claude, ['uninstall', '--keep-data', PLUGIN_ID])
  const marketplaces = await list(claude, ['marketplace', 'list'], Marketplace)
  if (marketplaces.some(({ name }) => name === MARKETPLACE_NAME)) {
    await runPluginCommand(claude, ['marketplace', 'remove', MARKETPLACE_NAME])
  }

  return { wasInstalled, settings: claude.settings, statusLine, home: locate(env).home, warnings: claude.warnings }
}

async function list<TItem>(claude: ClaudeCode, command: string[], item: v.GenericSchema<TItem>): Promise<TItem[]> {
  const { stdout } = await runPluginCommand(claude, [...command, '--json'])
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), v.array(item)), stdout)
  if (result.success) return result.output
  throw new InterkitError(
    'BAD_REPLY',
    `\`claude plugin ${command.join(' ')} --json\` did not print a list. Remove interkit with /plugin in Claude Code.`,
  )
}
