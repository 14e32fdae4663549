import type { Interval } from '@interkit/stat-core/statistics'
import type { End } from '../verdict/end.ts'

/** What two groups say of their difference, on the definition's scale. */
export interface Contrast {
  /** It holds however often it is recomputed. */
  interval: Interval
  /** Whether it rests on the values being roughly normal. */
  isApproximate: boolean
  /** Why more data alone will not give it an interval. */
  obstacle?: End['obstacle']
  /** Whether it would leave out 0, with so many samples like these. */
  wouldSettle(baseSamples: number, otherSamples: number): boolean
}

export function openContrast(obstacle?: End['obstacle']): Contrast {
  return { interval: { lower: null, upper: null }, isApproximate: false, obstacle, wouldSettle: () => false }
}

/** Which side of 0 the whole interval is on, or 0. */
export function signOf({ lower, upper }: Interval): number {
  return (lower ?? 0) > 0 ? 1 : (upper ?? 0) < 0 ? -1 : 0
}

/** Points spread between two values, closer together near them. */
export function between(low: number, high: number): number[] {
  return [0.01, 0.1, 0.25, 0.4, 0.5, 0.6, 0.75, 0.9, 0.99].map((share) => low + share * (high - low))
}
