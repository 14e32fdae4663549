// A gambler bets, value by value, that the mean is above a candidate. If it is not, the chance of ever multiplying
// the stake by 2/alpha is at most alpha/2 (Ville's inequality), whatever the distribution and however often one looks.

import type { Interval } from './intervals.ts'
import { smallestCount } from './search.ts'
import { summarize } from './summary.ts'

/** The shares of wealth that are staked. The gambler splits the money evenly between them. */
const STAKES = [0.01, 0.03, 0.1, 0.2, 0.4, 0.7, 0.95]
/** Past this many factors of e below the mean, a candidate counts as 0, before the products overflow. */
const FARTHEST = 600

/** What is known of the values beforehand, and the risk of error to accept. */
export interface BettingOptions {
  /** What no value can be below. Without it, the interval has no lower end. */
  min?: number | null
  /** What no value can be above. Without it, the interval has no upper end. */
  max?: number | null
  /** The chance that the interval ever misses the mean, half of it on each side. */
  alpha: number
}

/**
 * An interval for the mean of bounded values that holds however often it is recomputed.
 *
 * @example
 * const { lower, upper } = bettingSequence([1, 1, 0, 1], { min: 0, max: 1, alpha: 0.05 })
 */
export function bettingSequence(values: ArrayLike<number>, { min, max, alpha }: BettingOptions): Interval {
  if (values.length === 0) return { lower: null, upper: null }
  return {
    lower: typeof min === 'number' ? min + leastMean(distances(values, min), alpha) : null,
    upper: typeof max === 'number' ? max - leastMean(distances(values, max), alpha) : null,
  }
}

/**
 * How many values like these it takes until the interval's end on the side of `bound` has passed `target`.
 * `null` if it never will. The target must lie on the values' side of the bound.
 */
export function bettingSampleSize(
  values: ArrayLike<number>,
  { bound, target, alpha }: { bound: number; target: number; alpha: number },
): number | null {
  const gains = logGains(distances(values, bound), Math.abs(target - bound))
  return smallestCount((count) => surplus(gains, alpha, count / values.length) >= 0)
}

/** Whether `bettingSequence` would have its end on the side of `bound` past `target`, for a fraction of the work. */
export function bettingPasses(
  values: ArrayLike<number>,
  { bound, target, alpha }: { bound: number; target: number; alpha: number },
): boolean {
  return surplus(logGains(distances(values, bound), Math.abs(target - bound)), alpha) >= 0
}

function distances(values: ArrayLike<number>, bound: number): Float64Array {
  const result = new Float64Array(values.length)
  for (let index = 0; index < result.length; index++) result[index] = Math.abs((values[index] as number) - bound)
  return result
}

/** The least mean that values of 0 or more leave possible. */
function leastMean(values: Float64Array, alpha: number): number {
  const { mean, variance } = summarize(values)
  if (!mean) return 0
  // In this scale the surplus rises and is convex, so secants that start beyond the root close in on it from there.
  const surplusAt = (logGap: number) => surplus(logGains(values, mean * Math.exp(-logGap)), alpha)
  let near = 4 / values.length + (4 * Math.sqrt((variance ?? 0) / values.length)) / mean
  let nearSurplus = surplusAt(near)
  while (nearSurplus < 0) {
    near *= 2
    if (near > FARTHEST) return 0
    nearSurplus = surplusAt(near)
  }
  let far = near * 1.05
  let farSurplus = surplusAt(far)
  while (nearSurplus > 1e-10 && farSurplus > nearSurplus) {
    const next = near - (nearSurplus * (far - near)) / (farSurplus - nearSurplus)
    far = near
    farSurplus = nearSurplus
    near = next
    nearSurplus = surplusAt(near)
  }
  return mean * Math.exp(-near)
}

function logGains(values: Float64Array, candidate: number): number[] {
  return STAKES.map((stake) => logGain(values, 1 - stake, stake / candidate))
}

/** The logarithm of what one stake has made. Multiplying is many times quicker than a logarithm per value. */
function logGain(values: Float64Array, kept: number, odds: number): number {
  let logged = 0
  let gain = 1
  for (let index = 0; index < values.length; index++) {
    gain *= kept + odds * (values[index] as number)
    if (gain > 1e30 || gain < 1e-30) {
      logged += Math.log(gain)
      gain = 1
    }
  }
  return logged + Math.log(gain)
}

/** The logarithm of the wealth over what it must reach, had the values come `repeats` times. */
function surplus(gains: number[], alpha: number, repeats = 1): number {
  const best = Math.max(...gains)
  let sum = 0
  for (const gain of gains) sum += Math.exp((gain - best) * repeats)
  return best * repeats + Math.log((sum / STAKES.length) * (alpha / 2))
}
