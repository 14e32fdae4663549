import type { Weighted } from '@interkit/stat-core/internal/statistics'
import { counterOf } from '../definition/bounds.ts'
import type { MetricDefinition } from '../definition/definition.ts'
import { type Measurement, poolBySession } from './pool.ts'
import { scaleOf } from './scale.ts'

/** What was counted on the way from observations to samples. */
export interface Counts {
  observations: number
  samples: number
  capped: number
  /** One such value voids the interval, which rests on the bounds. */
  outOfRange: number
  /** The extremes, after any cap. */
  least: number
  most: number
}

/** All that an interval needs of some observations. Values are on the definition's scale. */
export interface Samples extends Counts {
  /** Each sample's mean. */
  means(): Weighted
  /** The values that a quantile could be, in ascending order. */
  limits(): ArrayLike<number>
  /** Each sample's share of values up to a limit. */
  sharesUpTo(limit: number): Weighted
}

export function gather(definition: MetricDefinition, measurements: readonly Measurement[]): Samples {
  const asCounted = counterOf(definition)
  const { to } = scaleOf(definition)
  const cap = definition.cap ?? Number.POSITIVE_INFINITY
  const values = new Float64Array(measurements.length)
  let capped = 0
  let outOfRange = 0
  let least = Number.POSITIVE_INFINITY
  let most = Number.NEGATIVE_INFINITY
  for (let index = 0; index < values.length; index++) {
    const { value } = measurements[index] as Measurement
    const counted = asCounted(value)
    if (value > cap) capped++
    if (Number.isNaN(counted)) outOfRange++
    if (counted < least) least = counted
    if (counted > most) most = counted
    values[index] = to(counted)
  }

  const { samples, meansOf, pullsOf } = poolBySession(measurements, definition.independent === true)
  let sorted: Float64Array | undefined
  return {
    observations: values.length,
    samples,
    capped,
    outOfRange,
    least,
    most,
    means: () => ({ values: (definition.pooled ? pullsOf : meansOf)(values) }),
    limits: () => (sorted ??= values.slice().sort()),
    sharesUpTo(limit) {
      if (samples < values.length) return { values: meansOf(values.map((value) => Number(value <= limit))) }
      let within = 0
      for (let index = 0; index < values.length; index++) if ((values[index] as number) <= limit) within++
      return passesOf(within, samples)
    },
  }
}

/** Values of 0 and 1 as two counts, which makes every later pass over them quick. */
export function passesOf(passes: number, count: number): Weighted {
  return { values: [0, 1], weights: [count - passes, passes] }
}
