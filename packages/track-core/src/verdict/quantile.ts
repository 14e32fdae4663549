import { bettingPasses, bettingSampleSize, summarize } from '@interkit/stat-core/statistics'
import type { Direction } from '../definition/definition.ts'
import type { Bracket, End } from './end.ts'
import type { Pool } from './pool.ts'

/** A share that equals the level must not fall short of it by rounding. */
const ROUNDING = 1e-9

/**
 * "p95 is at most T" says that 95% of values are at most T, which is a rate and so is bounded.
 * The interval holds the values of T for which that rate is undecided.
 */
export function bracketQuantile(
  values: Float64Array,
  pool: Pool,
  level: number,
  direction: Direction,
  alpha: number,
): Bracket {
  if (direction === 'higher')
    return mirrored(
      bracketQuantile(
        values.map((value) => -value),
        pool,
        1 - level,
        'lower',
        alpha,
      ),
    )

  const sorted = values.slice().sort()
  const isWithin = new Float64Array(values.length)
  function sharesUpTo(limit: number): Float64Array {
    for (let index = 0; index < values.length; index++) isWithin[index] = (values[index] as number) <= limit ? 1 : 0
    return pool.meansOf(isWithin)
  }
  const passes = (bound: 0 | 1, limit: number) => bettingPasses(sharesUpTo(limit), { bound, target: level, alpha })
  const end = (bound: 0 | 1, value: number | null): End => ({
    value,
    isApproximate: false,
    sampleSize: (target) => bettingSampleSize(sharesUpTo(target), { bound, target: level, alpha }),
  })

  return {
    estimate: firstWhere(sorted, (limit) => (summarize(sharesUpTo(limit)).mean ?? 0) >= level - ROUNDING),
    lower: end(1, passes(1, Number.NEGATIVE_INFINITY) ? firstWhere(sorted, (limit) => !passes(1, limit)) : null),
    upper: end(
      0,
      firstWhere(sorted, (limit) => passes(0, limit)),
    ),
  }
}

function firstWhere(sorted: Float64Array, holds: (value: number) => boolean): number | null {
  let from = 0
  let to = sorted.length
  while (from < to) {
    const middle = (from + to) >>> 1
    if (holds(sorted[middle] as number)) to = middle
    else from = middle + 1
  }
  return sorted[from] ?? null
}

function mirrored({ estimate, lower, upper }: Bracket): Bracket {
  const negate = (value: number | null) => (value === null ? null : 0 - value)
  const flip = (end: End): End => ({
    ...end,
    value: negate(end.value),
    sampleSize: (target) => end.sampleSize(-target),
  })
  return { estimate: negate(estimate), lower: flip(upper), upper: flip(lower) }
}
