import { readDatabaseCopy } from '../../ledger/database/foreign.ts'
import { type ImportCounts, type ImportNote, note } from '../../ledger/database/imported.ts'
import { InterkitError } from '../../support/error.ts'
import { asCount, type JsonObject } from '../../support/json.ts'

const MAX_COUNT = 1e13

type TableName = 'agent_runs' | 'agent_run_usage' | 'tool_selection_events' | 'local_routing_shadow'

export interface OldTable {
  /** By column name, since upgraded files differ in their columns and in their order. */
  rows: JsonObject[]
  /** How many rows were left out because `legacy install` wrote them. */
  ownRows: number
}

/** Reads a copy of interstat's database. A table that its version lacks is empty. */
export function readOldDatabase<T>(path: string, read: (table: (name: TableName) => OldTable) => T): Promise<T> {
  return readDatabaseCopy(path, (connection) => {
    const tables = new Set(connection.prepare(`select name from sqlite_schema where type = 'table'`).pluck().all())
    if (tables.size > 0 && !tables.has('agent_runs') && !tables.has('local_routing_shadow')) {
      throw new InterkitError(
        'INVALID_INPUT',
        `${path} has no agent_runs table, so it is not interstat's. Check the path.`,
      )
    }
    return read((name) => {
      const all = tables.has(name) ? (connection.prepare(`select * from ${name}`).all() as JsonObject[]) : []
      const own = new Set(
        tables.has('interkit_rows')
          ? connection.prepare('select id from interkit_rows where table_name = ?').pluck().all(name)
          : [],
      )
      const rows = all.filter(({ id }) => !own.has(id))
      return { rows, ownRows: all.length - rows.length }
    })
  })
}

/** What became of the rows of one of interstat's tables. */
export interface InterstatImportCounts extends ImportCounts {
  /** Of those taken, the ones that were changed or will not count. */
  notes: ImportNote[]
}

/** What became of one row. */
type Fate = { isTaken: true; reason?: string } | { isTaken: false; reason: string }

export const KNOWN: Fate = { isTaken: false, reason: 'already imported' }
export const FORGOTTEN: Fate = { isTaken: false, reason: 'forgotten' }
export const UNREADABLE: Fate = { isTaken: false, reason: 'a value is missing or makes no sense' }

export function importRows({ rows, ownRows }: OldTable, store: (row: JsonObject) => Fate): InterstatImportCounts {
  const counts: InterstatImportCounts = { taken: 0, skipped: [], notes: [] }
  if (ownRows > 0) counts.skipped.push({ reason: 'written by interkit', count: ownRows })
  for (const row of rows) {
    const { isTaken, reason } = store(row)
    if (isTaken) counts.taken++
    if (reason !== undefined) note(isTaken ? counts.notes : counts.skipped, reason)
  }
  return counts
}

/** 0 for a missing value, and NaN for one that is no count. */
export function countOf(value: unknown): number {
  return asCount(value, MAX_COUNT)
}
