import type { Connection } from '../../ledger/database/driver.ts'
import { forgottenIn } from '../../ledger/forget/forgotten.ts'
import type { JournalHandler } from '../../ledger/modules/module.ts'
import { Table } from '../../ledger/store/table.ts'
import { decisionKey, type StoredDecision } from '../tables.ts'
import { readDecision } from './decision.ts'

export const DECISION_COLUMNS = [
  ...(['id', 'at', 'sessionId', 'bead', 'decision', 'confidence', 'localModel', 'localTokens'] as const),
  ...(['cloudModel', 'cloudTokens', 'localCostUsd', 'cloudCostUsd', 'savingsUsd', 'probeSeconds'] as const),
]

/** The writer returns false for a decision that is already stored, or was forgotten. */
export function decisionWriter(connection: Connection): (decision: StoredDecision) => boolean {
  const table = new Table<StoredDecision>(connection, 'routing_decisions', DECISION_COLUMNS)
  const isForgotten = forgottenIn(connection)
  return (decision) =>
    !isForgotten(decision.sessionId, ...decisionKey(decision)) &&
    table.insert(DECISION_COLUMNS.map((column) => decision[column]))
}

export const storeRecorded: JournalHandler = (connection, entries) => {
  const decisions = entries.flatMap((entry) => readDecision(entry) ?? [])
  decisions.forEach(decisionWriter(connection))
  return { damaged: entries.length - decisions.length }
}
