import { summarizeWeighted } from '@interkit/stat-core/internal/statistics'
import { bettingPasses, bettingSampleSize } from '@interkit/stat-core/statistics'
import type { Bracket, End } from './end.ts'
import type { Samples } from './samples.ts'

/** A share that equals the level must not fall short of it by rounding. */
const ROUNDING = 1e-9

/**
 * "p95 is at most T" says that 95% of values are at most T, which is a rate and so is bounded.
 * The interval holds the values of T for which that rate is undecided.
 */
export function bracketQuantile(samples: Samples, level: number, alpha: number): Bracket {
  function bet<T>(run: (...args: Parameters<typeof bettingPasses>) => T, bound: 0 | 1, limit: number): T {
    const { values, weights } = samples.sharesUpTo(limit)
    return run(values, { bound, target: level, alpha, weights })
  }
  const end = (bound: 0 | 1): End => ({
    value: quantileEnd(samples, bound, (limit) => bet(bettingPasses, bound, limit)),
    isApproximate: false,
    sampleSize: (target) => bet(bettingSampleSize, bound, target),
  })
  return { estimate: quantileEstimate(samples, level), lower: end(1), upper: end(0) }
}

export function quantileEstimate({ limits, sharesUpTo }: Samples, level: number): number | null {
  return firstWhere(limits(), (limit) => (summarizeWeighted(sharesUpTo(limit)).mean ?? 0) >= level - ROUNDING)
}

/** The lower end rules out limits whose share is too far from 1, and the upper end those too far from 0. */
export function quantileEnd({ limits }: Samples, bound: 0 | 1, isRuledOut: (limit: number) => boolean): number | null {
  if (bound === 0) return firstWhere(limits(), isRuledOut)
  if (!isRuledOut(Number.NEGATIVE_INFINITY)) return null
  const sorted = limits()
  return firstWhere(sorted, (limit) => !isRuledOut(limit)) ?? sorted[sorted.length - 1] ?? null
}

function firstWhere(sorted: ArrayLike<number>, holds: (value: number) => boolean): number | null {
  let from = 0
  let to = sorted.length
  while (from < to) {
    const middle = (from + to) >>> 1
    if (holds(sorted[middle] as number)) to = middle
    else from = middle + 1
  }
  return sorted[from] ?? null
}
