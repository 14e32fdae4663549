import type { Installation, Uninstallation } from '@interkit/adapters-claude'
import { openInterkit } from '@interkit/adapters-claude'
import { inBuild } from '../command/in-build.ts'
import type { JsonFlag } from '../command/options.ts'
import { printResult } from '../command/result.ts'
import { plain } from '../print/safe-text.ts'
import { terminalWidth, warn } from '../print/terminal.ts'
import { labelled } from '../print/text.ts'

interface InstallFlags extends JsonFlag {
  statusline?: boolean
  replaceStatusline?: boolean
  captureTools?: boolean
  mcp?: boolean
  dryRun?: boolean
}

const STATUS_LINE_CHANGES = {
  set: ["interkit's status line"],
  replaced: ["interkit's status line in place of yours, which `interkit claude uninstall` puts back"],
  occupied: ['Your own status line stays. To replace it, add --replace-statusline.'],
  untouched: [],
}

const STATUS_LINE_REMOVALS = {
  removed: ["Removed interkit's status line."],
  restored: ['Put your own status line back.'],
  untouched: [],
}

export async function install(flags: InstallFlags): Promise<void> {
  const interkit = await openInterkit({ ledger: false })
  const result = await interkit.installPlugin({
    plugin: inBuild('plugin'),
    cli: inBuild('interkit.cjs'),
    statusLine: flags.replaceStatusline ? 'replace' : flags.statusline ? 'if-unset' : undefined,
    captureTools: flags.captureTools,
    mcp: flags.mcp,
    dryRun: flags.dryRun,
  })
  for (const warning of result.warnings) warn(warning)
  printResult(result, installView, flags)
}

export async function uninstall({ json }: JsonFlag): Promise<void> {
  const interkit = await openInterkit({ ledger: false })
  const result = await interkit.uninstallPlugin()
  for (const warning of result.warnings) warn(warning)
  printResult(result, uninstallView, { json })
}

function installView(result: Installation): string[] {
  const { dryRun, version, commands } = result
  return [
    dryRun
      ? `Would install the plugin, version ${version}. Nothing was changed.`
      : `Installed the plugin, version ${version}. It works from the next session on.`,
    '',
    ...labelled(
      [
        ['Plugin', [result.plugin]],
        ['Hooks', result.captureTools ? ['Also on every tool call'] : []],
        [
          'MCP',
          [result.mcp ? 'Included' : 'Not included. To let Claude ask about cost and drive your app, add --mcp.'],
        ],
        ['CLI', [result.cli]],
        ['Settings', [result.settings, ...STATUS_LINE_CHANGES[result.statusLine]]],
        ['Commands', dryRun ? commands.map((command) => command.join(' ')) : []],
      ],
      terminalWidth(),
    ),
  ]
}

function uninstallView({ wasInstalled, statusLine, home }: Uninstallation): string[] {
  return [
    wasInstalled ? 'Uninstalled the plugin.' : 'The plugin was not installed.',
    ...STATUS_LINE_REMOVALS[statusLine],
    `Nothing in ${plain(home)} was deleted.`,
  ]
}
