import { InterkitError } from '@interkit/stat-core'
import type { ModuleContext } from '@interkit/stat-core/ledger'
import type { Regression } from '../regression/course.ts'
import { findMetric } from './metrics.ts'
import { queryStatus } from './status.ts'
import type { Scope } from './tables.ts'

/** A regression that was accepted as the metric's new level. */
export interface Acknowledgement {
  metric: string
  regression: Regression
}

export async function acknowledge(context: ModuleContext, name: string): Promise<Acknowledgement> {
  const { name: metric } = await context.read({}, (scope: Scope) => findMetric(scope, name))
  const [status] = (await queryStatus(context, {}, [metric])).metrics
  if (!status?.regression)
    throw new InterkitError('INVALID_INPUT', `"${metric}" has not regressed, so there is nothing to acknowledge.`)
  // Not the clock's time, which would also cover results of the past that are imported later.
  const at = Date.parse(status.latestAt ?? '')
  await context.write((connection) =>
    connection.prepare('insert into metric_acknowledgements values (?, ?) on conflict do nothing').run(metric, at),
  )
  return { metric, regression: status.regression }
}
