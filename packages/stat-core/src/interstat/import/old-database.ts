import { readDatabaseCopy } from '../../ledger/database/foreign.ts'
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

/** 0 for a missing value, and NaN for one that is no count. */
export function countOf(value: unknown): number {
  return asCount(value, MAX_COUNT)
}
