import type { Connection } from '@interkit/stat-core/ledger'
import type { MetricDefinition } from '../definition/definition.ts'
import { statisticOf } from '../verdict/estimate.ts'
import type { Scope, Tables } from './tables.ts'

/** What a metric once stood at. One that its definition states has no time and no count. */
export interface Baseline {
  metric: string
  value: number
  statistic: string
  samples: number | null
  /** ISO 8601. */
  at: string | null
}

/** Oldest first. */
export async function readBaselines({ db }: Scope): Promise<Baseline[]> {
  const rows = await db.selectFrom('metricBaselines').selectAll().orderBy('at').execute()
  return rows.map(toBaseline)
}

export function toBaseline(row: Tables['metricBaselines']): Baseline {
  return { ...row, at: new Date(row.at).toISOString() }
}

export function storeBaselines(connection: Connection, rows: readonly Tables['metricBaselines'][]): void {
  const insert = connection.prepare(`
    replace into metric_baselines (metric, at, statistic, value, samples)
    values (:metric, :at, :statistic, :value, :samples)`)
  for (const row of rows) insert.run(row)
}

/** A snapshot of another statistic, from before the definition changed, would be no fair comparison. */
export function currentBaseline(baselines: Baseline[], definition: MetricDefinition): Baseline | null {
  const { name: metric, baseline: value } = definition
  const statistic = statisticOf(definition)
  const stated = value == null ? null : { metric, value, statistic, samples: null, at: null }
  return baselines.findLast((baseline) => baseline.metric === metric && baseline.statistic === statistic) ?? stated
}
