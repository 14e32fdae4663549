import { readSqliteTime } from '../ledger/database/imported.ts'
import type { ForgetHandler } from '../ledger/modules/module.ts'
import { Table } from '../ledger/store/table.ts'
import {
  decisionKey,
  type ImportedRun,
  importedRunKey,
  type StoredDecision,
  type StoredToolEvent,
  toolEventKey,
} from './tables.ts'

export const forgetImported: ForgetHandler = (connection, { takes }) => {
  const runs = new Table<ImportedRun>(connection, 'interstat_runs', ['sessionId', 'key', 'at', 'bead'])
  const goneRuns = runs
    .where('true')()
    .filter((run) => takes(run, ...importedRunKey(run)))
  const removeRun = runs.deleteWhere('session_id = ? and key = ?')
  for (const { sessionId, key } of goneRuns) removeRun(sessionId, key)

  const events = new Table<StoredToolEvent>(connection, 'interstat_tool_events', [
    'sessionId',
    'id',
    'timestamp',
    'beadId',
  ])
  const goneEvents = events
    .where('true')()
    .filter((event) => {
      const { sessionId, timestamp, beadId } = event
      return takes({ sessionId, at: readSqliteTime(timestamp), bead: beadId }, ...toolEventKey(event))
    })
  const removeEvent = events.deleteWhere('session_id = ? and id = ? and timestamp = ?')
  for (const { sessionId, id, timestamp } of goneEvents) removeEvent(sessionId, id, timestamp)

  const decisions = new Table<StoredDecision>(connection, 'routing_decisions', ['id', 'sessionId', 'at', 'bead'])
  const goneDecisions = decisions
    .where('true')()
    .filter((decision) => takes(decision, ...decisionKey(decision)))
  const removeDecision = decisions.deleteWhere('id = ?')
  for (const { id } of goneDecisions) removeDecision(id)

  return {
    importedRuns: goneRuns.length,
    importedToolEvents: goneEvents.length,
    routingDecisions: goneDecisions.length,
  }
}
