// What only the other interkit packages ask of a ledger.

import { EVERYTHING } from '../../analysis/history.ts'
import type { RunQuery } from '../../analysis/queries.ts'
import { resolveScope } from '../../analysis/scope.ts'
import type { Ledger } from '../contract.ts'
import type { LedgerContext } from './history.ts'
import { inBatches, listSessions } from './session-list.ts'
import { querySessionTotals } from './session-totals.ts'

type InternalQueries = Pick<Ledger, 'overview' | 'sessionTotals' | 'requests' | 'traces' | 'transcriptPaths'>

export function internalQueries(query: RunQuery<LedgerContext>): InternalQueries {
  const requests = () => import('./requests.ts')
  return {
    overview: (options) =>
      query(async (context) =>
        (await import('../../analysis/overview/overview.ts')).overviewIn(await resolveScope(context, options), options),
      ),
    sessionTotals: (changedAfter = 0) => query((context) => querySessionTotals(context, changedAfter)),
    requests: (filter) =>
      query(async (context) => (await requests()).listRequests(context, await resolveScope(context, filter))),
    traces: (changedAfter) =>
      query(async (context) => {
        const { traceRequests } = await requests()
        const { revision } = await context.db
          .selectFrom('sessionChanges')
          .select(({ fn }) => fn.max<number | null>('revision').as('revision'))
          .executeTakeFirstOrThrow()
        const batches = inBatches(await listSessions(context, EVERYTHING, changedAfter))
        return {
          revision: revision ?? 0,
          batches: batches.map((batch) => () => query((later) => traceRequests(later, batch))),
        }
      }),
    transcriptPaths: () =>
      query(async ({ db }) => (await db.selectFrom('sources').select('path').execute()).map(({ path }) => path)),
  }
}
