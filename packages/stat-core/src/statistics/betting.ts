// A gambler bets, value by value, that the mean is above a candidate. If it is not, the chance of ever multiplying
// the stake by 2/alpha is at most alpha/2 (Ville's inequality), whatever the distribution and however often one looks.

import type { Interval } from './intervals.ts'
import { smallestCount } from './search.ts'
import { countOf, type Weights } from './summary.ts'
import { type Bettor, distancesFrom, leastMean, logGains, logWealth } from './wealth.ts'

const BETTOR: Bettor = [0.01, 0.03, 0.1, 0.2, 0.4, 0.7, 0.95].map((stake) => ({ stake, purse: 1 / 7 }))

/** What is known of the values beforehand, and the risk of error to accept. */
export interface BettingOptions {
  /** What no value can be below. Without it, the interval has no lower end. */
  min?: number | null
  /** What no value can be above. Without it, the interval has no upper end. */
  max?: number | null
  /** The chance that the interval ever misses the mean, half of it on each side. */
  alpha: number
  /** How many values each stands for. By default, one. */
  weights?: Weights
}

interface TargetOptions extends Pick<BettingOptions, 'alpha' | 'weights'> {
  bound: number
  target: number
}

/**
 * An interval for the mean of bounded values that holds however often it is recomputed.
 *
 * @example
 * const { lower, upper } = bettingSequence([1, 1, 0, 1], { min: 0, max: 1, alpha: 0.05 })
 */
export function bettingSequence(values: ArrayLike<number>, { min, max, alpha, weights }: BettingOptions): Interval {
  if (values.length === 0) return { lower: null, upper: null }
  const reach = (bound: number) => leastMean(BETTOR, distancesFrom(bound, { values, weights }), Math.log(2 / alpha))
  return {
    lower: typeof min === 'number' ? min + reach(min) : null,
    upper: typeof max === 'number' ? max - reach(max) : null,
  }
}

/**
 * How many values like these it takes until the interval's end on the side of `bound` has passed `target`.
 * `null` if it never will. The target must lie on the values' side of the bound.
 */
export function bettingSampleSize(values: ArrayLike<number>, options: TargetOptions): number | null {
  const passesAfter = passing(values, options)
  const count = countOf({ values, weights: options.weights })
  return smallestCount((size) => passesAfter(size / count))
}

/** Whether `bettingSequence` would have its end on the side of `bound` past `target`, for a fraction of the work. */
export function bettingPasses(values: ArrayLike<number>, options: TargetOptions): boolean {
  return passing(values, options)(1)
}

function passing(values: ArrayLike<number>, { bound, target, alpha, weights }: TargetOptions) {
  const gains = logGains(BETTOR, distancesFrom(bound, { values, weights }), Math.abs(target - bound))
  return (repeats: number) => logWealth(BETTOR, gains, repeats) >= Math.log(2 / alpha)
}
