import { openInterkit } from '@interkit/adapters-claude'
import type { LegacyInstallation, LegacyUninstallation } from '@interkit/adapters-claude/interverse'
import { inBuild } from '../command/in-build.ts'
import type { JsonFlag } from '../command/options.ts'
import { printResult } from '../command/result.ts'
import { count } from '../print/format.ts'
import { terminalWidth } from '../print/terminal.ts'
import { labelled } from '../print/text.ts'

export async function install({ json, dryRun }: JsonFlag & { dryRun?: boolean }): Promise<void> {
  const interkit = await openInterkit({ ledger: false })
  const result = await interkit.installLegacy({ plugin: inBuild('plugin'), cli: inBuild('interkit.cjs'), dryRun })
  printResult(result, installView, { json })
}

export async function uninstall({ json }: JsonFlag): Promise<void> {
  const interkit = await openInterkit({ ledger: false })
  const result = await interkit.uninstallLegacy()
  printResult(result, uninstallView, { json })
}

/** Silent, as the old script was. */
export async function setContext(session: string, bead: string, phase: string | undefined): Promise<void> {
  const interkit = await openInterkit({ ledger: false })
  await interkit.setBeadContext({ session, bead, phase })
}

function installView(installation: LegacyInstallation): string[] {
  const { dryRun, database, backup, roots, interstatRoot, isInterstatRootSet, rows } = installation
  const written = rows && `${count(rows.runs, 'row')} of runs and ${count(rows.toolCalls, 'tool call')} from the ledger`
  return [
    dryRun
      ? 'Would stand in for interstat. Nothing was changed.'
      : 'interkit now stands in for interstat. Each sync keeps its database current.',
    '',
    ...labelled(
      [
        ['Scripts', [...roots, interstatRoot]],
        ['Database', written === null ? [database] : [database, written]],
        ['Backup', [backup ?? 'None, since there was no database']],
        [
          'To do',
          isInterstatRootSet
            ? []
            : [
                'For Clavain to find the scripts, set this where you start Claude Code:',
                `INTERSTAT_ROOT=${interstatRoot}`,
              ],
        ],
      ],
      terminalWidth(),
    ),
  ]
}

function uninstallView(result: LegacyUninstallation): string[] {
  const { wasInstalled, database, backup, roots, removedRows, restoredRows } = result
  if (!wasInstalled) return ['interkit was not standing in for interstat.']
  const rows = `Took out ${count(removedRows, 'row')} of interkit's, and put back ${count(restoredRows, 'old row')}`
  return [
    'interkit no longer stands in for interstat. The ledger keeps all it had.',
    '',
    ...labelled(
      [
        ['Removed', roots],
        ['Database', [database, rows]],
        ['Backup', backup === null ? [] : [backup]],
      ],
      terminalWidth(),
    ),
  ]
}
