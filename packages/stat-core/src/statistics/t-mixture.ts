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

function halfWidth(summary: Summary, count: number, alpha: number): number | null {
  if (!summary.variance) return null
  const spread = (summary.variance * (summary.count - 1)) / summary.count
  const weight = count + PRIOR
  const shortfall = -Math.expm1(Math.log((alpha ** 2 * PRIOR) / weight) / count)
  const room = (1 - shortfall) * weight - PRIOR
  return room > 0 ? Math.sqrt((spread * weight * shortfall) / room) : null
}
