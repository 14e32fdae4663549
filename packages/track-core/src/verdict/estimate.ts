import type { MetricDefinition } from '../definition/definition.ts'
import { type Bracket, openEnd } from './end.ts'
import { bracketGeometricMean, bracketMean } from './mean.ts'
import { type Measurement, type Pool, poolBySession } from './pool.ts'
import { bracketQuantile } from './quantile.ts'

/** The chance that an interval ever misses, half of it on each side. */
export const ALPHA = 0.05
export const MIN_SAMPLES = 10
/** Numbers this close, relatively, differ only by rounding. */
export const ROUNDING = 1e-12

/** What some observations say about the statistic that a definition names. */
export interface MetricEstimate extends Bracket {
  observations: number
  samples: number
  capped: number
  /** One such value voids the interval, which rests on the bounds. */
  outOfRange: number
}

export function weigh(
  definition: MetricDefinition,
  measurements: readonly Measurement[],
  alpha: number,
): MetricEstimate {
  const cap = definition.cap ?? Number.POSITIVE_INFINITY
  const least = definition.min ?? -Number.MAX_VALUE
  const most = definition.max ?? Number.MAX_VALUE
  const slack = ROUNDING * Math.max(Math.abs(definition.min ?? 0), Math.abs(definition.max ?? 0))
  const values = new Float64Array(measurements.length)
  let capped = 0
  let outOfRange = 0
  for (let index = 0; index < values.length; index++) {
    const { value } = measurements[index] as Measurement
    const counted = Math.min(value, cap)
    if (counted < value) capped++
    const within = Math.min(Math.max(counted, least), most)
    if (!(Math.abs(counted - within) <= slack) || (definition.geometric && counted <= 0)) outOfRange++
    values[index] = within
  }

  const pool = poolBySession(measurements, definition.independent === true)
  const bracket =
    outOfRange > 0 || values.length === 0
      ? { estimate: null, lower: openEnd(), upper: openEnd() }
      : bracketOf(definition, values, pool, alpha)
  return { ...bracket, observations: values.length, samples: pool.samples, capped, outOfRange }
}

/** As `mean` or `p95`. */
export function statisticOf({ quantile, geometric, cap }: MetricDefinition): string {
  if (quantile != null) return `p${Number((quantile * 100).toPrecision(12))}`
  return geometric ? 'geometric mean' : cap != null ? 'capped mean' : 'mean'
}

function bracketOf(definition: MetricDefinition, values: Float64Array, pool: Pool, alpha: number): Bracket {
  const { quantile, direction, geometric, cap, max } = definition
  if (quantile != null) return bracketQuantile(values, pool, quantile, direction, alpha)
  if (geometric) return bracketGeometricMean(values, pool, definition, alpha)
  return bracketMean(values, pool, { ...definition, max: cap ?? max }, alpha)
}
