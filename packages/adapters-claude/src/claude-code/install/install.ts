import { checkOptions } from '@interkit/stat-core/internal'
import { interkitHome } from '@interkit/stat-core/journal'
import * as v from 'valibot'
import { readClaudeSettings } from '../../host/claude-settings.ts'
import { claudeSettingsWarnings } from '../../host/claude-warnings.ts'
import { recordCli } from '../../host/cli-command.ts'
import { type Environment, type Locations, locate, type Place, pathFrom } from '../../host/locations.ts'
import { optional, optionalBoolean } from '../../host/options.ts'
import { writing } from '../../host/state-files.ts'
import { findClaudeCode, runPluginCommand, warningsIn } from './claude-code.ts'
import { marketplaceIn, PLUGIN_ID, writeMarketplace } from './marketplace.ts'
import { preparePlugin } from './plugin-files.ts'
import { planStatusLine, type StatusLineChange, type StatusLineWish, setStatusLine } from './status-line.ts'

/** What to install, and how. */
export interface InstallOptions {
  /** The folder of the built plugin. */
  plugin: string
  /** The CLI's script, which hooks and skills will run. */
  cli: string
  /** Whether to set the status line: only where the user has none, or in place of theirs. */
  statusLine?: StatusLineWish
  /** Adds hooks on every tool call, for runs that keep no transcript. */
  captureTools?: boolean
  /** Adds the MCP server, whose tools' definitions take room in each session's context. */
  mcp?: boolean
  /** Checks and describes the installation, but writes and runs nothing. */
  dryRun?: boolean
  /** By default, `process.env`. */
  env?: Environment
}

/** What was done, or in a dry run would be. */
export interface Installation {
  dryRun: boolean
  /** The plugin's own version, then a digest of the files installed. */
  version: string
  /** The folder of the installed copy. */
  plugin: string
  cli: string
  /** Claude Code's `settings.json`. */
  settings: string
  /** Each is a program and its arguments. */
  commands: string[][]
  statusLine: StatusLineChange
  captureTools: boolean
  mcp: boolean
  warnings: string[]
}

const OptionsSchema = v.object({
  plugin: v.string(),
  cli: v.string(),
  statusLine: optional(v.picklist(['if-unset', 'replace'])),
  captureTools: optionalBoolean,
  mcp: optionalBoolean,
  dryRun: optionalBoolean,
})

export async function install(given: InstallOptions, place: Place): Promise<Installation> {
  const { captureTools = false, mcp = false, dryRun = false, ...options } = checkOptions(OptionsSchema, given)
  const { env } = place
  const cli = pathFrom(place, options.cli)
  const locations = locate(env)
  const marketplace = marketplaceIn(locations.home)
  const claude = findClaudeCode(env)
  const { version, files } = preparePlugin(pathFrom(place, options.plugin), { captureTools, mcp })
  const statusLine = planStatusLine(readClaudeSettings(claude.settings), options.statusLine)
  const warnings = [...claude.warnings, ...homeWarnings(locations, env), ...claudeSettingsWarnings(place)]
  // `install` leaves a plugin that is already there at its old version.
  const commands = [
    ['marketplace', 'add', marketplace.folder],
    ['install', PLUGIN_ID],
    ['update', PLUGIN_ID],
  ]

  if (!dryRun) {
    writing(locations.home, () => {
      writeMarketplace(marketplace, files)
      recordCli(locations, cli)
    })
    for (const command of commands) warnings.push(...warningsIn(await runPluginCommand(claude, command)))
    if (statusLine === 'set' || statusLine === 'replaced') setStatusLine(claude.settings, marketplace.plugin)
  }

  return {
    dryRun,
    version,
    plugin: marketplace.plugin,
    cli,
    settings: claude.settings,
    commands: commands.map((command) => [...claude.command, 'plugin', ...command]),
    statusLine,
    captureTools,
    mcp,
    warnings: [...new Set(warnings)],
  }
}

function homeWarnings({ home }: Locations, env: Environment): string[] {
  if (home === interkitHome({ ...env, INTERKIT_HOME: undefined })) return []
  return [
    `Hooks find ${home} only through INTERKIT_HOME. Set it wherever Claude Code starts, or under "env" in its settings.`,
  ]
}
