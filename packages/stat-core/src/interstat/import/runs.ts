import type { Connection } from '../../ledger/database/driver.ts'
import { forgottenIn } from '../../ledger/forget/forgotten.ts'
import { Table } from '../../ledger/store/table.ts'
import { groupBy } from '../../support/collections.ts'
import { type ImportedRun, importedRunKey } from '../tables.ts'
import { FORGOTTEN, type InterstatImportCounts, importRows, KNOWN, type OldTable, UNREADABLE } from './old-database.ts'
import { formerKeyOf, readRun } from './read-run.ts'

export const RUN_COLUMNS = [
  'sessionId',
  'key',
  'agentId',
  'agent',
  'description',
  'at',
  'bead',
  'phase',
  'usage',
] as const

/** Adds new runs, and updates those that interstat has measured since the last import. */
export function storeRuns(
  connection: Connection,
  runs: OldTable,
  breakdowns: OldTable['rows'] = [],
): InterstatImportCounts {
  const table = new Table<ImportedRun>(connection, 'interstat_runs', RUN_COLUMNS)
  const byKey = table.where('session_id = ? and key = ?')
  const withSameFigures = table.where('session_id = ? and key <> ? and at = ? and agent = ? and usage = ?')
  const breakdownOf = groupBy(breakdowns, (part) => part.run_id)
  const isForgotten = forgottenIn(connection)

  return importRows(runs, (row) => {
    const read = readRun(row, breakdownOf.get(row.id) ?? [])
    if (read === null) return UNREADABLE
    const { sessionId } = read
    const formerKey = formerKeyOf(row)
    if ([read.key, formerKey].some((key) => isForgotten(sessionId, ...importedRunKey({ ...read, key }))))
      return FORGOTTEN
    const key = byKey(sessionId, formerKey)[0]?.key ?? read.key
    // The row is still worth having for its bead.
    const isCopy = withSameFigures(sessionId, key, read.at, read.agent, read.usage).length > 0
    const run = { ...read, key, usage: isCopy ? null : read.usage }
    if (!byKey(sessionId, key).every((known) => supersedes(run, known))) return KNOWN
    table.replace(RUN_COLUMNS.map((column) => run[column]))
    if (isCopy) return { isTaken: true, reason: "repeat another row's tokens, which count once" }
    return { isTaken: true, reason: run.usage === null ? 'were never measured, and add no tokens' : undefined }
  })
}

/** An older copy of the database undoes nothing. */
function supersedes(run: ImportedRun, known: ImportedRun): boolean {
  if (run.usage === null) return false
  return known.usage === null || (run.at >= known.at && RUN_COLUMNS.some((column) => run[column] !== known[column]))
}
