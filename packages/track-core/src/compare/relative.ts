// A test gives an interval for the difference, or for a geometric mean the ratio. The other follows from the base's own
// interval, by taking whichever of its ends makes the result widest. So both leave out "no change" together.

import type { Interval } from '@interkit/stat-core/statistics'
import type { Bracket } from '../verdict/end.ts'
import { signOf } from './contrast.ts'

/** `change` is the ratio less 1. */
export function differenceFromChange(change: Interval, base: Bracket): Interval {
  const times = (end: number | null, isOutward: boolean) => {
    const level = isOutward ? base.upper.value : (base.lower.value ?? 0)
    return end === null || level === null ? null : end * level
  }
  return { lower: times(change.lower, (change.lower ?? 0) < 0), upper: times(change.upper, (change.upper ?? 0) > 0) }
}

/** The ratio less 1, for a base above 0. `isUnsigned` says that no value is below 0. */
export function changeFromDifference(
  difference: Interval,
  base: Bracket,
  other: Bracket,
  isUnsigned: boolean,
): Interval {
  const over = (value: number | null, level: number | null) =>
    value === null || level === null || level <= 0 ? null : value / level
  const share = (end: number | null, isOutward: boolean) => over(end, (isOutward ? base.lower : base.upper).value)
  const lower = [share(difference.lower, (difference.lower ?? 0) < 0), isUnsigned ? -1 : null]
  const upper = [share(difference.upper, (difference.upper ?? 0) > 0)]
  // After a large change, the far ends of the sides' own intervals are the tighter bound.
  if (isUnsigned && signOf(difference) !== 0) {
    const less1 = (ratio: number | null) => (ratio === null ? null : ratio - 1)
    lower.push(less1(over(other.lower.value, base.upper.value)))
    upper.push(less1(over(other.upper.value, base.lower.value)))
  }
  return { lower: tightest(lower, Math.max), upper: tightest(upper, Math.min) }
}

function tightest(ends: (number | null)[], choose: (...ends: number[]) => number): number | null {
  const known = ends.filter((end) => end !== null)
  return known.length === 0 ? null : choose(...known)
}
