import { type QueryContext, resolveScope, type Scope } from '../../ledger/query/scope.ts'
import type { InterstatScope } from '../tables.ts'

/** Which rows to load. */
export interface Selection {
  /** A whole id: the old commands take no prefixes. */
  session?: string
  /** Only sessions that changed after this revision. */
  changedAfter?: number
}

/** The same snapshot and filter, for the ledger's own loaders. */
export async function ledgerScope(scope: InterstatScope, { session }: Selection): Promise<Scope> {
  const { from, bead } = scope
  return { ...(await resolveScope(scope as unknown as QueryContext, {})), from, bead, sessionId: session ?? null }
}
