import type { Installation, Uninstallation } from '@interkit/adapters-claude'
import { labelled } from '../print/labelled.ts'
import { plain } from '../print/safe-text.ts'
import { terminalWidth } from '../print/terminal.ts'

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

export function installView(result: Installation): string[] {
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
        ['CLI', [result.cli]],
        ['Settings', [result.settings, ...STATUS_LINE_CHANGES[result.statusLine]]],
        ['Commands', dryRun ? commands.map((command) => command.join(' ')) : []],
      ],
      terminalWidth(),
    ),
  ]
}

export function uninstallView({ wasInstalled, statusLine, home }: Uninstallation): string[] {
  return [
    wasInstalled ? 'Uninstalled the plugin.' : 'The plugin was not installed.',
    ...STATUS_LINE_REMOVALS[statusLine],
    `Nothing in ${plain(home)} was deleted.`,
  ]
}
