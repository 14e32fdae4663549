import {
  bettingSampleSize,
  bettingSequence,
  summarize,
  tMixtureSampleSize,
  tMixtureSequence,
} from '@interkit/stat-core/statistics'
import { HEAVY_TAILED_UNITS, type MetricDefinition } from '../definition/definition.ts'
import { type Bracket, type End, openEnd, provingSide, type Side } from './end.ts'
import type { Pool } from './pool.ts'

const MAX_STRETCH = 3

type Shape = Pick<MetricDefinition, 'min' | 'max' | 'unit' | 'direction'>

/** Each end is exact if the bound on its side is declared, and else approximate. */
export function bracketMean(values: Float64Array, pool: Pool, shape: Shape, alpha: number): Bracket {
  const means = pool.meansOf(values)
  const summary = summarize(means)

  function exactEnd(side: Side, bound: number): End {
    return {
      value: bettingSequence(means, side === 'lower' ? { min: bound, alpha } : { max: bound, alpha })[side],
      isApproximate: false,
      sampleSize: (target) => (target === bound ? null : bettingSampleSize(means, { bound, target, alpha })),
    }
  }

  // The t-mixture alone is too bold on skewed values, such as a pass rate near 1. Betting on a guessed bound
  // is not, so the end is the more careful of the two.
  function approximateEnd(side: Side): End {
    const outermost = side === 'lower' ? Math.min : Math.max
    const betting = exactEnd(side, guessBound(values, summary.mean ?? 0, side))
    if (summary.variance === 0) {
      // Equal values give no scale to guess a bound by. Only a run of failures is too plain to leave undecided.
      const mayRefute = side !== provingSide(shape) && values.every(isShare)
      return mayRefute ? { ...betting, isApproximate: true } : openEnd('equal-values')
    }
    const mixture = tMixtureSequence(summary, alpha)[side]
    return {
      value: mixture === null || betting.value === null ? null : outermost(mixture, betting.value),
      isApproximate: true,
      sampleSize(target) {
        const size = tMixtureSampleSize(summary, { target, alpha })
        const hasPassed = outermost(betting.value ?? target, target) === target
        const bettingSize = hasPassed ? 0 : betting.sampleSize(target)
        return size === null || bettingSize === null ? null : Math.max(size, bettingSize)
      },
    }
  }

  function end(side: Side): End {
    const bound = side === 'lower' ? shape.min : shape.max
    if (bound != null) return exactEnd(side, bound)
    return mayHideTail(side, shape) ? openEnd('heavy-tail') : approximateEnd(side)
  }

  return { estimate: summary.mean, lower: end('lower'), upper: end('upper') }
}

/** The mean of the logarithms, taken back to the metric's unit. */
export function bracketGeometricMean(
  values: Float64Array,
  pool: Pool,
  { min, max, direction }: Shape,
  alpha: number,
): Bracket {
  const logOf = (bound?: number | null) => (bound != null && bound > 0 ? Math.log(bound) : null)
  const expOf = (value: number | null) => (value === null ? null : Math.exp(value))
  const logs = bracketMean(values.map(Math.log), pool, { direction, min: logOf(min), max: logOf(max) }, alpha)
  const back = (end: End): End => ({
    ...end,
    value: expOf(end.value),
    sampleSize: (target) => end.sampleSize(Math.log(target)),
  })
  return { estimate: expOf(logs.estimate), lower: back(logs.lower), upper: back(logs.upper) }
}

/**
 * For values that look like shares, 0 or 1. Else the farthest value so far, or beyond it where they trail off on
 * that side. The guess only ever widens an interval.
 */
function guessBound(values: Float64Array, mean: number, side: Side): number {
  let least = mean
  let most = mean
  for (const value of values) {
    least = Math.min(least, value)
    most = Math.max(most, value)
  }
  if (isShare(least) && isShare(most)) return side === 'lower' ? 0 : 1
  const [farthest, opposite] = side === 'lower' ? [least, most] : [most, least]
  const skew = Math.abs(farthest - mean) / Math.abs(opposite - mean)
  return skew > 1 ? mean + (farthest - mean) * Math.min(skew, MAX_STRETCH) : farthest
}

function isShare(value: number): boolean {
  return value >= 0 && value <= 1
}

/** A cost has its tail above. A saving, where higher is better, may have one on either side. */
export function mayHideTail(side: Side, { unit, direction }: Shape): boolean {
  return HEAVY_TAILED_UNITS.some((heavy) => heavy === unit) && (side === 'upper' || direction === 'higher')
}
