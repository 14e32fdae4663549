import { existsSync, rmSync } from 'node:fs'
import { withDatabase } from '@interkit/stat-core/internal/sqlite'
import { type Environment, type Locations, locate } from '../../host/locations.ts'
import { writing } from '../../host/state-files.ts'
import { unmirror } from './mirror.ts'
import { interstatDatabase } from './old-plugins.ts'
import { type LegacyRecord, legacyFolder, readRecord, recordPath, writeRecord } from './record.ts'
import { isUnused } from './schema.ts'
import { removeScripts, rootsOfCallers } from './scripts.ts'

/** What was taken away. */
export interface LegacyUninstallation extends LegacyRecord {
  wasInstalled: boolean
  /** interkit's own rows, which the ledger still has. */
  removedRows: number
  /** The old rows that they had replaced. */
  restoredRows: number
}

export async function uninstall(env: Environment): Promise<LegacyUninstallation> {
  const locations = locate(env)
  const record = readRecord(locations)
  // The usual places are cleared even if INTERKIT_HOME, and the record with it, is gone.
  const { database, backup, roots } = record ?? {
    database: interstatDatabase(env),
    backup: null,
    roots: rootsOfCallers(env).filter((root) => existsSync(root)),
  }

  const { isEmpty, ...rows } = await withSyncsStopped(locations, record, async () =>
    existsSync(database)
      ? withDatabase(database, (connection) => ({ ...unmirror(connection), isEmpty: isUnused(connection) }))
      : { removedRows: 0, restoredRows: 0, isEmpty: false },
  )
  const wasCreated = record !== null && backup === null
  if (wasCreated && isEmpty) writing(database, () => rmSync(database))
  for (const root of roots) removeScripts(root)
  writing(locations.home, () => rmSync(legacyFolder(locations), { recursive: true, force: true }))
  return { wasInstalled: record !== null || roots.length + rows.removedRows > 0, database, backup, roots, ...rows }
}

/** A sync writes its rows for as long as the record exists. If the work fails, all stays installed. */
async function withSyncsStopped<T>(locations: Locations, record: LegacyRecord | null, work: () => Promise<T>) {
  writing(locations.home, () => rmSync(recordPath(locations), { force: true }))
  try {
    return await work()
  } catch (cause) {
    if (record !== null) writeRecord(locations, record)
    throw cause
  }
}
