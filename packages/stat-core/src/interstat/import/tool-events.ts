import type { Connection } from '../../ledger/database/driver.ts'
import { readSqliteTime } from '../../ledger/database/imported.ts'
import { forgottenIn } from '../../ledger/forget/forgotten.ts'
import { Table } from '../../ledger/store/table.ts'
import { asLabel, type JsonObject } from '../../support/json.ts'
import { keptEvent } from '../kept-event.ts'
import { type StoredToolEvent, TOOL_EVENT_COLUMNS, toolEventKey } from '../tables.ts'
import {
  countOf,
  FORGOTTEN,
  type InterstatImportCounts,
  importRows,
  KNOWN,
  type OldTable,
  UNREADABLE,
} from './old-database.ts'

export function storeToolEvents(connection: Connection, events: OldTable): InterstatImportCounts {
  const table = new Table<StoredToolEvent>(connection, 'interstat_tool_events', TOOL_EVENT_COLUMNS)
  const isForgotten = forgottenIn(connection)
  return importRows(events, (row) => {
    const event = readEvent(row)
    if (event === null) return UNREADABLE
    if (isForgotten(event.sessionId, ...toolEventKey(event))) return FORGOTTEN
    if (!table.insert(TOOL_EVENT_COLUMNS.map((column) => event[column]))) return KNOWN
    if (row.outcome === 'error') return { isTaken: true, reason: 'were successes that interstat stored as errors' }
    return { isTaken: true }
  })
}

function readEvent(row: JsonObject): StoredToolEvent | null {
  const [sessionId, toolName] = [asLabel(row.session_id), asLabel(row.tool_name)]
  const [id, seq] = [countOf(row.id), countOf(row.seq)]
  if (sessionId === null || toolName === null || Number.isNaN(id + seq + readSqliteTime(row.timestamp))) return null
  // interstat read a field that Claude Code does not send, and took its absence for an `error`.
  const failure = row.outcome === 'failure' ? row : {}
  return keptEvent({
    sessionId,
    id,
    timestamp: row.timestamp as string,
    seq,
    toolName,
    toolInputSummary: asLabel(row.tool_input_summary),
    outcome: failure === row ? 'failure' : 'success',
    errorMessage: asLabel(failure.error_message),
    failureCategory: asLabel(failure.failure_category),
    failureSignals: asLabel(failure.failure_signals),
    precedingTool: asLabel(row.preceding_tool),
    retryOfSeq: countOf(row.retry_of_seq) || null,
    beadId: asLabel(row.bead_id) ?? '',
    phase: asLabel(row.phase) ?? '',
  })
}
