import type { Interval } from './intervals.ts'
import { smallestCount } from './search.ts'
import type { Summary } from './summary.ts'

/** The precision of the prior on the effect, in standard deviations. */
const PRIOR = 4

/**
 * An interval for a mean that may be recomputed after every value. It needs no bounds, and is exact for normal data
 * only. It has no ends while the values are few or all equal.
 *
 * @example
 * const { lower, upper } = tMixtureSequence(summarize(durations), 0.05)
 */
export function tMixtureSequence(summary: Summary, alpha: number): Interval {
  const reach = halfWidth(summary, summary.count, alpha)
  if (summary.mean === null || reach === null) return { lower: null, upper: null }
  return { lower: summary.mean - reach, upper: summary.mean + reach }
}

/** How many values like these it takes until the interval leaves out `target`. `null` if it never will. */
export function tMixtureSampleSize(
  summary: Summary,
  { target, alpha }: { target: number; alpha: number },
): number | null {
  const gap = Math.abs((summary.mean ?? target) - target)
  return smallestCount((count) => (halfWidth(summary, count, alpha) ?? Number.POSITIVE_INFINITY) <= gap)
}

/**
 * Two groups as one sample of differences, for `tMixtureSequence`. For equal sizes, it is what pairing them at random
 * would give. A small group may look steady by chance, so the error is the larger of Welch's and the pooled one.
 */
export function differenceSummary(base: Summary, other: Summary): Summary {
  const count = 2 / (1 / base.count + 1 / other.count)
  if (base.mean === null || other.mean === null) return { count, mean: null, variance: null }
  const mean = other.mean - base.mean
  if (base.variance === null || other.variance === null) return { count, mean, variance: null }
  const welch = count * (base.variance / base.count + other.variance / other.count)
  const squares = base.variance * (base.count - 1) + other.variance * (other.count - 1)
  return { count, mean, variance: Math.max(welch, (2 * squares) / (base.count + other.count - 2)) }
}

function halfWidth(summary: Summary, count: number, alpha: number): number | null {
  if (!summary.variance) return null
  const spread = (summary.variance * (summary.count - 1)) / summary.count
  const weight = count + PRIOR
  const shortfall = -Math.expm1(Math.log((alpha ** 2 * PRIOR) / weight) / count)
  const room = (1 - shortfall) * weight - PRIOR
  return room > 0 ? Math.sqrt((spread * weight * shortfall) / room) : null
}
