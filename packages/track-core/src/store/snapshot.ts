import type { ModuleContext } from '@interkit/stat-core/ledger'
import type { Baseline } from './baselines.ts'
import { queryStatus } from './status.ts'

export async function snapshotBaselines(context: ModuleContext): Promise<Baseline[]> {
  const { metrics } = await queryStatus(context, {})
  const at = new Date()
  const baselines = metrics.flatMap(({ name: metric, estimate: value, statistic, samples }) =>
    value === null ? [] : [{ metric, value, statistic, samples, at: at.toISOString() }],
  )
  await context.write((connection) => {
    const insert = connection.prepare(
      'replace into metric_baselines (metric, at, statistic, value, samples) values (?, ?, ?, ?, ?)',
    )
    for (const { metric, statistic, value, samples } of baselines)
      insert.run(metric, at.getTime(), statistic, value, samples)
  })
  return baselines
}
