import type { Connection } from '../../ledger/database/driver.ts'
import { readSqliteTime } from '../../ledger/database/imported.ts'
import type { ModuleContext } from '../../ledger/modules/module.ts'
import { asLabel, type JsonObject } from '../../support/json.ts'
import { readDecision } from '../routing/decision.ts'
import { decisionWriter } from '../routing/store.ts'
import {
  type InterstatImportCounts,
  importRows,
  KNOWN,
  type OldTable,
  readOldDatabase,
  UNREADABLE,
} from './old-database.ts'

/** Takes the routing decisions alone, which interfer goes on inserting after interstat is gone. */
export async function importDecisions(context: ModuleContext, path: string): Promise<InterstatImportCounts> {
  const decisions = await readOldDatabase(path, (table) => table('local_routing_shadow'))
  return context.derive((connection) => storeDecisions(connection, decisions))
}

export function storeDecisions(connection: Connection, decisions: OldTable): InterstatImportCounts {
  const write = decisionWriter(connection)
  return importRows(decisions, (row) => {
    const decision = readDecision(entryOf(row))
    if (decision === null) return UNREADABLE
    return write(decision) ? { isTaken: true } : KNOWN
  })
}

function entryOf(row: JsonObject): JsonObject {
  return {
    id: `interstat/${row.id}/${row.timestamp}`,
    at: readSqliteTime(row.timestamp),
    sessionId: asLabel(row.session_id),
    bead: asLabel(row.bead_id),
    decision: row.cascade_decision,
    confidence: row.confidence,
    localModel: row.local_model,
    localTokens: row.local_tokens,
    cloudModel: row.cloud_model,
    cloudTokens: row.cloud_tokens_est,
    localCostUsd: row.local_cost_usd,
    cloudCostUsd: row.cloud_cost_usd,
    savingsUsd: row.hypothetical_savings_usd,
    probeSeconds: row.probe_time_s,
  }
}
