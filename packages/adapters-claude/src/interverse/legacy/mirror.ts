import { existsSync, mkdirSync } from 'node:fs'
import { dirname } from 'node:path'
import { withDatabase } from '@interkit/stat-core/internal/sqlite'
import type { InterstatQueries } from '@interkit/stat-core/interstat'
import { type Connection, forgottenIn, type Ledger, type ModuleContext } from '@interkit/stat-core/ledger'
import type { Locations } from '../../host/locations.ts'
import { writing } from '../../host/state-files.ts'
import {
  MIRRORED_TABLES,
  type MirroredTable,
  ownIds,
  ownRows,
  removeOwnRows,
  type TableChange,
  updateTable,
} from './mirrored-table.ts'
import { isLegacyInstalled } from './record.ts'
import { completeSchema, isMirrored } from './schema.ts'
import { keepBeadsOfCalls, putBack } from './set-aside.ts'

interface Source {
  locations: Locations
  ledger: Ledger
  interstat: InterstatQueries
}

/** Writes the sessions that changed after a revision to interstat's database, and counts the rows. */
export function mirror(source: Source, database: string, changedAfter?: number) {
  const isNew = !existsSync(database)
  writing(database, () => mkdirSync(dirname(database), { recursive: true, mode: 0o700 }))
  return withDatabase(database, async (connection) => {
    if (isNew) connection.pragma('journal_mode = WAL')
    const version = () => connection.pragma('data_version', { simple: true })
    const read = () => readChanges(source, isMirrored(connection) ? changedAfter : undefined)

    // Reading first keeps the lock short, but what another sync has written meanwhile may be newer.
    const versionRead = version()
    let changes = await read()
    lock(connection)
    if (version() !== versionRead) changes = await read()

    if (isLegacyInstalled(source.locations)) {
      completeSchema(connection)
      for (const table of MIRRORED_TABLES) updateTable(connection, table, changes[table])
      keepBeadsOfCalls(connection, changes.tool_selection_events.sessions)
    }
    connection.exec('commit')
    return { runs: changes.agent_runs.rows.length, toolCalls: changes.tool_selection_events.rows.length }
  })
}

/** Takes out interkit's rows of forgotten sessions, and their bytes. The rows that interstat wrote are not ours to remove. */
export function removeForgotten(context: ModuleContext, database: string): Promise<void> {
  return withDatabase(database, async (connection) => {
    if (!isMirrored(connection)) return
    const own = MIRRORED_TABLES.map((table) => ({ table, rows: ownRows(connection, table) }))
    const gone = await context.derive((ledger) => {
      const isForgotten = forgottenIn(ledger)
      return own.map(({ table, rows }) => ({
        table,
        ids: rows.flatMap(({ id, sessionId }) => (isForgotten(sessionId) ? id : [])),
      }))
    })
    if (gone.every(({ ids }) => ids.length === 0)) return
    lock(connection)
    for (const { table, ids } of gone) removeOwnRows(connection, table, ids)
    connection.exec('commit; vacuum; pragma wal_checkpoint(TRUNCATE)')
  })
}

/** Takes interkit's rows out and puts back those that they replaced. Every other row stays. */
export function unmirror(connection: Connection): { removedRows: number; restoredRows: number } {
  if (!isMirrored(connection)) return { removedRows: 0, restoredRows: 0 }
  lock(connection)
  let removedRows = 0
  for (const table of MIRRORED_TABLES) {
    const ids = ownIds(connection, table)
    removeOwnRows(connection, table, ids)
    removedRows += ids.length
  }
  const restoredRows = putBack(connection)
  connection.exec('drop table interkit_rows; commit')
  return { removedRows, restoredRows }
}

/** After a failure, closing the connection rolls back. */
function lock(connection: Connection): void {
  // Else moving a run aside would delete the rows that refer to it.
  connection.pragma('foreign_keys = off')
  connection.exec('begin immediate')
}

async function readChanges(
  { ledger, interstat }: Source,
  changedAfter: number | undefined,
): Promise<Record<MirroredTable, TableChange>> {
  // These two come first, so that a sync in between can add rows, but cannot make one look gone.
  const changed = (await ledger.sessionTotals(changedAfter)).map(({ id }) => id)
  const oldRuns = await interstat.replacedRuns(changedAfter)
  const runs = await interstat.agentRuns(changedAfter)
  const events = await interstat.toolEvents(changedAfter)

  const replacedRuns = new Set(oldRuns.map(({ sessionId, id }) => `${sessionId} ${id}`))
  const sessionsWithCalls = new Set(events.map(({ session_id }) => session_id))
  return {
    agent_runs: {
      sessions: changed,
      // To its readers, a row without `parsed_at` is still waiting for its tokens.
      rows: runs.map((run) => ({ ...run, parsed_at: run.timestamp })),
      isReplaced: (sessionId, id) => replacedRuns.has(`${sessionId} ${id}`),
    },
    tool_selection_events: {
      sessions: changed,
      rows: events.map((event) => ({ ...event })),
      isReplaced: (sessionId) => sessionsWithCalls.has(sessionId),
    },
  }
}
