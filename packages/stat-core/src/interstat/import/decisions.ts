import type { Connection } from '../../ledger/database/driver.ts'
import { note, readSqliteTime } from '../../ledger/database/imported.ts'
import type { ModuleContext } from '../../ledger/modules/module.ts'
import { asLabel, type JsonObject } from '../../support/json.ts'
import { readDecision } from '../routing/decision.ts'
import { decisionWriter } from '../routing/store.ts'
import { type OldTable, readOldDatabase } from './old-database.ts'
import { type InterstatTally, KNOWN, startTally, UNREADABLE } from './tally.ts'

/** Takes the routing decisions alone, which interfer goes on inserting after interstat is gone. */
export async function importDecisions(context: ModuleContext, path: string): Promise<InterstatTally> {
  const decisions = await readOldDatabase(path, (table) => table('local_routing_shadow'))
  return context.derive((connection) => storeDecisions(connection, decisions))
}

export function storeDecisions(connection: Connection, decisions: OldTable): InterstatTally {
  const write = decisionWriter(connection)
  const tally = startTally(decisions)
  for (const row of decisions.rows) {
    const decision = readDecision(entryOf(row))
    if (decision === null) note(tally.skipped, UNREADABLE)
    else if (write(decision)) tally.taken++
    else note(tally.skipped, KNOWN)
  }
  return tally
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
