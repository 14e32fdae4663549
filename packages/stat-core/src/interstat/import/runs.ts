import type { Connection } from '../../ledger/database/driver.ts'
import { note } from '../../ledger/database/imported.ts'
import { Table } from '../../ledger/store/table.ts'
import { groupBy } from '../../support/collections.ts'
import type { ImportedRun } from '../tables.ts'
import type { OldTable } from './old-database.ts'
import { readRun } from './read-run.ts'
import { type InterstatTally, KNOWN, startTally, UNREADABLE } from './tally.ts'

const COLUMNS = ['sessionId', 'key', 'agentId', 'agent', 'description', 'at', 'bead', 'phase', 'usage'] as const

/** Adds new runs, and updates those that interstat has measured since the last import. */
export function storeRuns(connection: Connection, runs: OldTable, breakdowns: OldTable['rows'] = []): InterstatTally {
  const table = new Table<ImportedRun>(connection, 'interstat_runs', COLUMNS)
  const byKey = table.where('session_id = ? and key = ?')
  const withSameFigures = table.where('session_id = ? and key <> ? and at = ? and agent = ? and usage = ?')
  const breakdownOf = groupBy(breakdowns, (part) => part.run_id)
  const tally = startTally(runs)

  for (const row of runs.rows) {
    const read = readRun(row, breakdownOf.get(row.id) ?? [])
    if (read === null) {
      note(tally.skipped, UNREADABLE)
      continue
    }
    const { sessionId, key } = read
    // The row is still worth having for its bead.
    const isCopy = withSameFigures(sessionId, key, read.at, read.agent, read.usage).length > 0
    const run = isCopy ? { ...read, usage: null } : read
    if (!byKey(sessionId, key).every((known) => supersedes(run, known))) {
      note(tally.skipped, KNOWN)
      continue
    }
    table.replace(COLUMNS.map((column) => run[column]))
    tally.taken++
    if (isCopy) note(tally.notes, "repeat another row's tokens, which count once")
    else if (run.usage === null) note(tally.notes, 'were never measured, and add no tokens')
  }
  return tally
}

/** An older copy of the database undoes nothing. */
function supersedes(run: ImportedRun, known: ImportedRun): boolean {
  if (run.usage === null) return false
  return known.usage === null || (run.at >= known.at && COLUMNS.some((column) => run[column] !== known[column]))
}
