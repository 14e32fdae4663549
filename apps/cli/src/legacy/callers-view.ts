import type { LegacyInstallation, LegacyUninstallation } from '@interkit/adapters-claude/interverse'
import { count } from '../print/format.ts'
import { labelled } from '../print/labelled.ts'
import { terminalWidth } from '../print/terminal.ts'

export function installView({ dryRun, database, backup, roots, interstatRoot, rows }: LegacyInstallation): string[] {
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
      ],
      terminalWidth(),
    ),
  ]
}

export function uninstallView(result: LegacyUninstallation): string[] {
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
