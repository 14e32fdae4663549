import { quantile, summarize } from '@interkit/stat-core/statistics'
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

/** With some later ones added. Percentiles cannot be carried on, and stay as they were. */
export function describeOn(earlier: Description, later: readonly TimedMeasurement[]): Description {
  if (later.length === 0) return earlier
  const added = describe(later)
  const observations = earlier.observations + added.observations
  const shift = (added.mean ?? 0) - (earlier.mean ?? 0)
  const squaresOf = (part: Description) => (part.standardDeviation ?? 0) ** 2 * (part.observations - 1)
  const between = (shift ** 2 * earlier.observations * added.observations) / observations
  return {
    ...earlier,
    observations,
    mean: (earlier.mean ?? 0) + (shift * added.observations) / observations,
    standardDeviation: Math.sqrt((squaresOf(earlier) + squaresOf(added) + between) / (observations - 1)),
    latest: added.latest,
    latestAt: added.latestAt,
  }
}
