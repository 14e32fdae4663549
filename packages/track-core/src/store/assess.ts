import type { MetricDefinition } from '../definition/definition.ts'
import { type Description, describe, type TimedMeasurement, type Trend, trendOf } from '../verdict/describe.ts'
import { judge, type Verdict } from '../verdict/judge.ts'
import type { StoredMetric } from './metrics.ts'
import type { Scope } from './tables.ts'

/** Raise it with any change to what `assess` returns, so that stored assessments are worked out again. */
const EDITION = 2

/** All that follows from a metric's definition and observations. */
export interface Assessment extends Verdict, Description {
  trend: Trend | null
}

export function assess(metric: StoredMetric, measurements: readonly TimedMeasurement[], together = 1): Assessment {
  const { definition } = metric
  const verdict = judge(definitionOrPlain(metric), measurements, { together })
  return {
    ...verdict,
    reason: definition === null ? 'Not defined: `interkit track define` gives it a target.' : verdict.reason,
    ...describe(measurements),
    trend: definition && trendOf(definition, measurements),
  }
}

/** With no target, the direction decides nothing. */
export function definitionOrPlain({ name, definition }: StoredMetric): MetricDefinition {
  return definition ?? { name, direction: 'higher' }
}

/** Narrowed to the start that the definition declares. */
export function sinceStart(scope: Scope, { definition }: StoredMetric): Scope {
  if (definition?.since == null) return scope
  return { ...scope, from: Math.max(scope.from ?? 0, scope.startOf(definition.since, 'since')) }
}

/** Names all that an assessment of a whole metric depends on. */
export function assessmentKey({ revision, definition }: StoredMetric, { from }: Scope): string {
  return JSON.stringify([EDITION, revision, from, definition])
}
