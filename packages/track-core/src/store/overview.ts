import type { ModuleContext } from '@interkit/stat-core/ledger'
import { readMetrics } from './metrics.ts'
import type { Scope } from './tables.ts'

/** The state of all metrics, in one line's worth. */
export interface TrackOverview {
  names: string[]
  observations: number
  /** The names of those with a target, and of those that are red. */
  targeted: string[]
  red: string[]
}

/** Judges only the metrics that have a target. */
export async function queryOverview(context: ModuleContext): Promise<TrackOverview> {
  const counts = await context.read({}, async (scope: Scope) => {
    const metrics = await readMetrics(scope)
    const { observations } = await scope.db
      .selectFrom('metricObservations')
      .select(({ fn }) => fn.countAll<number>().as('observations'))
      .executeTakeFirstOrThrow()
    const targeted = metrics.filter(({ definition }) => definition?.target != null)
    return { names: metrics.map(({ name }) => name), observations, targeted: targeted.map(({ name }) => name) }
  })
  if (counts.targeted.length === 0) return { ...counts, red: [] }
  const { metrics } = await (await import('./status.ts')).queryStatus(context, {}, counts.targeted)
  return { ...counts, red: metrics.filter(({ status }) => status === 'red').map(({ name }) => name) }
}
