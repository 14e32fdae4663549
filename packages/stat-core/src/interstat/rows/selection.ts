import { EVERYTHING, type Selection } from '../../analysis/history.ts'
import type { Snapshot } from '../../ledger/query/select.ts'
import type { InterstatScope } from '../tables.ts'

/** Which rows to load. */
export interface RowFilter {
  /** A whole id: the old commands take no prefixes. */
  session?: string
  /** Only sessions that changed after this revision. */
  changedAfter?: number
}

/** The same snapshot and filter, for the ledger's own loaders. */
export function inLedgerTerms(scope: InterstatScope, { session }: RowFilter): [Snapshot, Selection] {
  return [
    scope as unknown as Snapshot,
    { ...EVERYTHING, from: scope.from, bead: scope.bead, sessionId: session ?? null },
  ]
}
