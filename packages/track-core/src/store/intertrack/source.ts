import { InterkitError } from '@interkit/stat-core'
import { readDatabaseCopy } from '@interkit/stat-core/internal/sqlite'

/** A row by column name. Versions differ in their columns, and SQLite lets any of them hold anything. */
export type OldRow = Readonly<Record<string, unknown>>

interface OldTables {
  definitions: OldRow[]
  observations: OldRow[]
  baselines: OldRow[]
}

export function readOldTables(path: string): Promise<OldTables> {
  return readDatabaseCopy(path, (connection) => {
    const tables = connection.prepare("select name from sqlite_schema where type = 'table'").pluck().all()
    const rowsOf = (table: string) =>
      tables.includes(table) ? (connection.prepare(`select rowid as id, * from ${table}`).all() as OldRow[]) : []
    // The ledger has tables of the same names.
    const isAnother = tables.includes('modules') || !tables.some((name) => String(name).startsWith('metric_'))
    if (tables.length > 0 && isAnother) {
      throw new InterkitError(
        'INVALID_INPUT',
        `${path} is not intertrack's database. Give its path, which is usually ~/.claude/intertrack/metrics.db.`,
      )
    }
    return {
      definitions: rowsOf('metric_definitions'),
      observations: rowsOf('metric_observations'),
      baselines: rowsOf('metric_baselines'),
    }
  })
}
