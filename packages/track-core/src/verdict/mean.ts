import { summarizeWeighted, type Weighted } from '@interkit/stat-core/internal/statistics'
import {
  bettingSampleSize,
  bettingSequence,
  tMixtureSampleSize,
  tMixtureSequence,
} from '@interkit/stat-core/statistics'
import { HEAVY_TAILED_UNITS, type MetricDefinition } from '../definition/definition.ts'
import { type Bracket, type End, openEnd, provingSide, type Side } from './end.ts'

const MAX_STRETCH = 3

type Shape = Pick<MetricDefinition, 'min' | 'max' | 'unit' | 'direction'>

/** Of the observations, which lie farther out than the samples' means. */
interface Extremes {
  least: number
  most: number
}

/** Each end is exact if the bound on its side is declared, and else approximate. */
export function bracketMean(means: Weighted, extremes: Extremes, shape: Shape, alpha: number): Bracket {
  const { values, weights } = means
  const summary = summarizeWeighted(means)

  function exactEnd(side: Side, bound: number): End {
    return {
      value: bettingSequence(values, { [side === 'lower' ? 'min' : 'max']: bound, alpha, weights })[side],
      isApproximate: false,
      sampleSize: (target) => (target === bound ? null : bettingSampleSize(values, { bound, target, alpha, weights })),
    }
  }

  // The t-mixture alone is too bold on skewed values, such as a pass rate near 1. Betting on a guessed bound
  // is not, so the end is the more careful of the two.
  function approximateEnd(side: Side): End {
    const outermost = side === 'lower' ? Math.min : Math.max
    const betting = exactEnd(side, guessBound(extremes, summary.mean ?? 0, side))
    if (summary.variance === 0) {
      // Equal values give no scale to guess a bound by. Only a run of failures is too plain to leave undecided.
      const mayRefute = side !== provingSide(shape) && areShares(extremes)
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

/**
 * For values that look like shares, 0 or 1. Else the farthest value so far, or beyond it where they trail off on
 * that side. The guess only ever widens an interval.
 */
function guessBound(extremes: Extremes, mean: number, side: Side): number {
  if (areShares(extremes)) return side === 'lower' ? 0 : 1
  const [least, most] = [Math.min(extremes.least, mean), Math.max(extremes.most, mean)]
  const [farthest, opposite] = side === 'lower' ? [least, most] : [most, least]
  const skew = Math.abs(farthest - mean) / Math.abs(opposite - mean)
  return skew > 1 ? mean + (farthest - mean) * Math.min(skew, MAX_STRETCH) : farthest
}

function areShares({ least, most }: Extremes): boolean {
  return least >= 0 && most <= 1
}

/** A cost has its tail above. A saving, where higher is better, may have one on either side. */
export function mayHideTail(side: Side, { unit, direction }: Shape): boolean {
  return HEAVY_TAILED_UNITS.some((heavy) => heavy === unit) && (side === 'upper' || direction === 'higher')
}
