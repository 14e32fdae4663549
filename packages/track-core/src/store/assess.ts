import type { MetricDefinition } from '../definition/definition.ts'
import { regressionOf, type Trend, type Turn, trendOf, turnOf } from '../regression/course.ts'
import { Timeline, type TimelineState } from '../regression/timeline.ts'
import { type Description, describe, type TimedMeasurement } from '../verdict/describe.ts'
import { MIN_SAMPLES } from '../verdict/estimate.ts'
import { alphaAmong, conclude, type Standing, standingOf, type Verdict } from '../verdict/judge.ts'
import type { Measurement } from '../verdict/pool.ts'
import { gather } from '../verdict/samples.ts'
import type { StoredMetric } from './metrics.ts'
import type { Scope } from './tables.ts'

/** All that follows from a metric's definition and observations. */
export interface Assessment extends Verdict, Description {
  trend: Trend | null
  /**
   * How many of the observations are behind the interval, the percentiles and a quantile's estimate. In a history of
   * 10,000 or more, up to 1% of the latest may not be yet.
   */
  observationsInInterval: number
}

/** What reading a metric's observations has found. Plain data, from which `advance` goes on. */
export interface Findings {
  standing: Standing
  description: Description
  timeline: TimelineState | null
  turn: Turn | null
  /** What the interval was worked out from. */
  weighed: { observations: number; samples: number }
}

export function examine(metric: StoredMetric, measurements: readonly TimedMeasurement[], together = 1): Findings {
  const definition = definitionOrPlain(metric)
  const standing = standingOf(definition, gather(definition, measurements), alphaAmong(together))
  const timeline = timelineOf(metric, measurements, { together })
  return {
    standing,
    description: describe(measurements),
    timeline: timeline?.state ?? null,
    turn: turnOf(definition, timeline?.change() ?? null, measurements),
    weighed: { observations: measurements.length, samples: standing.samples },
  }
}

/** `null` without a definition, since nothing then says which way is worse. */
export function timelineOf(
  { definition, acknowledged }: StoredMetric,
  measurements: readonly TimedMeasurement[],
  { together = 1, from }: { together?: number; from?: TimelineState | null },
): Timeline | null {
  if (definition === null) return null
  const timeline = new Timeline(definition, { alpha: alphaAmong(together), acknowledged }, from ?? undefined)
  for (const measurement of measurements) timeline.add(measurement, measurement.at)
  return timeline
}

/** `measurements` are all of them, or the last `LATEST_OBSERVATIONS`. */
export function assess(metric: StoredMetric, findings: Findings, measurements: readonly Measurement[]): Assessment {
  const { standing, description, turn, weighed } = findings
  const definition = definitionOrPlain(metric)
  const latest = { measurements, observations: description.observations }
  const verdict = conclude(definition, standing, regressionOf(definition, turn, latest))
  const hasTrend = metric.definition !== null && (turn !== null || standing.samples >= 2 * MIN_SAMPLES)
  return {
    ...verdict,
    reason: metric.definition === null ? 'Not defined: `interkit track define` gives it a target.' : verdict.reason,
    ...description,
    trend: hasTrend ? trendOf(definition, turn, latest) : null,
    observationsInInterval: weighed.observations,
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
