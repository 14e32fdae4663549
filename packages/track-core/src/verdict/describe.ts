import { quantile, summarize } from '@interkit/stat-core/statistics'
import { compare } from '../compare/compare.ts'
import type { MetricDefinition } from '../definition/definition.ts'
import { MIN_SAMPLES } from './estimate.ts'
import type { Measurement } from './pool.ts'

export interface TimedMeasurement extends Measurement {
  at: number
}

/** The observations as they are: each weighs the same, and none is capped. */
export interface Description {
  observations: number
  mean: number | null
  standardDeviation: number | null
  percentiles: { p50: number | null; p90: number | null; p95: number | null }
  latest: number | null
  /** ISO 8601. */
  firstAt: string | null
  latestAt: string | null
}

/** The later half of the observations against the earlier. The halves move, so it describes and proves nothing. */
export interface Trend {
  direction: 'improving' | 'regressing' | 'unclear'
  earlier: number | null
  later: number | null
}

const TRENDS = { better: 'improving', worse: 'regressing', undecided: 'unclear' } as const

/** Takes them oldest first. */
export function describe(measurements: readonly TimedMeasurement[]): Description {
  const values = new Float64Array(measurements.map(({ value }) => value))
  const { mean, variance } = summarize(values)
  values.sort()
  const timeOf = (measurement?: TimedMeasurement) => (measurement ? new Date(measurement.at).toISOString() : null)
  return {
    observations: values.length,
    mean,
    standardDeviation: variance === null ? null : Math.sqrt(variance),
    percentiles: { p50: quantile(values, 0.5), p90: quantile(values, 0.9), p95: quantile(values, 0.95) },
    latest: measurements.at(-1)?.value ?? null,
    firstAt: timeOf(measurements[0]),
    latestAt: timeOf(measurements.at(-1)),
  }
}

/** `null` until each half has enough samples. */
export function trendOf(definition: MetricDefinition, measurements: readonly Measurement[]): Trend | null {
  const middle = measurements.length >> 1
  const { verdict, base, other } = compare(definition, measurements.slice(0, middle), measurements.slice(middle))
  if (Math.min(base.samples, other.samples) < MIN_SAMPLES) return null
  return { direction: TRENDS[verdict], earlier: base.estimate, later: other.estimate }
}
