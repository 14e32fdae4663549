import { EVERYTHING, type Selection } from '../../analysis/history.ts'
import type { Snapshot } from '../../ledger/query/select.ts'
import { ORIGINAL_SOURCE } from '../../model/source-names.ts'
import type { InterstatScope } from '../tables.ts'

/** Which rows to load. */
export interface RowFilter {
  /** A whole id: the old commands take no prefixes. */
  session?: string
  /** Only sessions that changed after this revision. */
  changedAfter?: number
}

/** The same snapshot and filter, for the ledger's own loaders. interstat's rows cannot say whose they are, so they are Claude Code's alone. */
export function inLedgerTerms(scope: InterstatScope, { session }: RowFilter): [Snapshot, Selection] {
  return [
    scope as unknown as Snapshot,
    { ...EVERYTHING, sources: [ORIGINAL_SOURCE], from: scope.from, bead: scope.bead, sessionId: session ?? null },
  ]
}
