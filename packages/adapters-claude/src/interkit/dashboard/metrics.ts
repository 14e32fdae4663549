import type { Filter } from '@interkit/stat-core/ledger'
import type { MetricDetail, MetricStatus, TrackQueries } from '@interkit/track-core/store'
import type { DashboardMetric } from './document.ts'

const MOST = { observations: 250, comparisons: 2, groups: 5 }
const WORST_FIRST = ['red', 'yellow', 'green', 'insufficient', 'untargeted']

/** A metric that is red or has regressed is never the one that is cut. */
export function worstFirst(metrics: MetricStatus[]): MetricStatus[] {
  const rank = ({ status, regressed }: MetricStatus) => (regressed ? 0 : WORST_FIRST.indexOf(status))
  return metrics.toSorted((a, b) => rank(a) - rank(b))
}

export async function readMetric(track: TrackQueries, status: MetricStatus, filter: Filter): Promise<DashboardMetric> {
  const { name, definition } = status
  const { series, recent } = await track.metric(name, { ...filter, limit: MOST.observations })
  const comparisons: DashboardMetric['comparisons'] = []
  for (const by of definition === null || definition.plugin === 'interkit' ? [] : armsIn(recent)) {
    // Older observations may have too many values to compare.
    const comparison = await track.compare(name, { ...filter, by }).catch((cause) => {
      if (cause?.code !== 'INVALID_INPUT') throw cause
    })
    if (comparison === undefined) continue
    const changes = comparison.changes.map(({ group: { key }, verdict, percent, difference, interval }) => ({
      ...{ key, verdict, percent, difference, interval },
    }))
    comparisons.push({ by, base: comparison.base.key, changes })
  }
  return {
    ...status,
    series,
    recent: recent.map(({ observedAt, value }) => [Date.parse(observedAt), value]),
    comparisons,
  }
}

function armsIn(observations: MetricDetail['recent']): string[] {
  const contexts = observations.map(({ context }) => Object(context) as Record<string, unknown>)
  const keys = [...new Set(contexts.flatMap((context) => Object.keys(context)))].filter((key) => key !== 'task')
  return keys
    .filter((key) => {
      const values = contexts.flatMap((context) => (typeof context[key] === 'string' ? context[key] : []))
      const { size } = new Set(values)
      return size > 1 && size <= MOST.groups && values.length > contexts.length / 2
    })
    .slice(0, MOST.comparisons)
}
