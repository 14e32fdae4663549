// One bettor for each of two groups: that the one's mean is above a candidate, and that the other's is below another.
// At the true means, the product of their wealths is a fair game in whatever order the groups grow. So the two share
// one goal, where separate intervals would each have to reach their own.

import type { Interval } from './intervals.ts'
import type { Weighted } from './summary.ts'
import { type Bettor, distancesFrom, leastMean, logGains, logWealth } from './wealth.ts'

/**
 * Most of the money is on the stakes that win soonest in some tens to hundreds of samples. The purse that is never
 * staked limits what a large group can lose, which would else swallow any gain of a small one.
 */
const BETTOR: Bettor = [
  { stake: 0, purse: 0.05 },
  { stake: 0.01, purse: 0.03 },
  { stake: 0.04, purse: 0.08 },
  { stake: 0.12, purse: 0.28 },
  { stake: 0.25, purse: 0.28 },
  { stake: 0.55, purse: 0.16 },
  { stake: 0.95, purse: 0.12 },
]
const GOLDEN = (Math.sqrt(5) - 1) / 2
/** In the logarithm of the wealth. */
const PRECISION = 0.05

/** The least that `groupEvidence` can be. */
export const LEAST_EVIDENCE = Math.log(0.05)

/** What the evidence of two groups must add up to, for an error of `alpha` over both sides. */
export function evidenceNeeded(alpha: number): number {
  return Math.log(2 / alpha)
}

/** A group's evidence that its mean is farther from `bound` than `candidate` is, had its values come `repeats` times. */
export function groupEvidence(group: Weighted, bound: number, candidate: number): (repeats: number) => number {
  const gains = logGains(BETTOR, distancesFrom(bound, group), Math.abs(candidate - bound))
  return (repeats) => logWealth(BETTOR, gains, repeats)
}

/** An interval for the mean of `other` less that of `base`, which holds however often it is recomputed. */
export function bettingDifference(
  base: Weighted,
  other: Weighted,
  { min, max, alpha }: { min: number; max: number; alpha: number },
): Interval {
  const range = max - min
  const leastLead = (high: Weighted, low: Weighted) =>
    leastSum(distancesFrom(min, high), distancesFrom(max, low), range, evidenceNeeded(alpha)) - range
  return { lower: leastLead(other, base), upper: 0 - leastLead(base, other) }
}

/** The least that two means can add up to, over all ways to share the goal. That is convex in the first one's share. */
function leastSum(first: Weighted, second: Weighted, range: number, goal: number): number {
  const least = (group: Weighted, share: number) => Math.min(range, leastMean(BETTOR, group, share, PRECISION ** 2))
  const sumAt = (share: number) => least(first, share) + least(second, goal - share)
  let from = groupEvidence(first, 0, range)(1)
  let to = goal - groupEvidence(second, 0, range)(1)
  let left = to - GOLDEN * (to - from)
  let right = from + GOLDEN * (to - from)
  let [atLeft, atRight] = [sumAt(left), sumAt(right)]
  while (to - from > PRECISION) {
    if (atLeft <= atRight) {
      ;[to, right, atRight] = [right, left, atLeft]
      left = to - GOLDEN * (to - from)
      atLeft = sumAt(left)
    } else {
      ;[from, left, atLeft] = [left, right, atRight]
      right = from + GOLDEN * (to - from)
      atRight = sumAt(right)
    }
  }
  // Each gets the larger of its possible shares, so that the search's error only widens the interval.
  return least(first, to) + least(second, goal - from)
}
