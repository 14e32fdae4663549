import type { ModuleContext } from '../../ledger/modules/module.ts'
import { selectUsage } from '../../ledger/query/select.ts'
import { loadStandingRuns } from '../history/sessions.ts'
import { sharesOfImported } from '../history/shares.ts'
import { inLedgerTerms } from '../rows/selection.ts'
import { loadLedgerShares, type Share } from '../rows/shares.ts'
import type { InterstatScope, StoredDecision } from '../tables.ts'
import type { CostFilter } from './filter.ts'

/** The ledger's runs, and the imported ones that no transcript replaces. */
export function loadShares(context: ModuleContext, { since, bead, session }: CostFilter): Promise<Share[]> {
  return context.read({ since, bead, timezone: 'UTC' }, async (scope: InterstatScope) => [
    ...(await loadLedgerShares(scope, { session })),
    ...sharesOfImported(await loadStandingRuns(scope, { session }), scope),
  ])
}

/** Every phase that a bead has been in, with or without tokens, as of `now`. */
export function loadPhases(context: ModuleContext, bead: string): Promise<{ phases: string[]; now: number }> {
  return context.read({ bead }, async (scope: InterstatScope) => {
    const [{ db }, selection] = inLedgerTerms(scope, {})
    const own = selectUsage(db, selection).select('usage.phase')
    const imported = scope.db.selectFrom('interstatRuns').select('phase').where('bead', '=', bead)
    const rows = await own.union(imported).execute()
    return { phases: rows.flatMap(({ phase }) => phase ?? []).sort(), now: scope.now }
  })
}

export function loadDecisions(context: ModuleContext, { since, bead, session }: CostFilter): Promise<StoredDecision[]> {
  return context.read({ since, timezone: 'UTC' }, ({ db, from }: InterstatScope) => {
    let query = db.selectFrom('routingDecisions').selectAll().orderBy('at').orderBy('id')
    if (from !== null) query = query.where('at', '>=', from)
    if (bead !== undefined) query = query.where('bead', '=', bead)
    if (session !== undefined) query = query.where('sessionId', '=', session)
    return query.execute()
  })
}
