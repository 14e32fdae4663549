/** An end is `null` where the sample is too small to bound that side. */
export interface Interval {
  lower: number | null
  upper: number | null
}

/** Each tail of a 95% interval, and the normal quantile that leaves it. */
const TAIL = 0.025
const Z = 1.959963984540054

/**
 * Wilson's 95% interval for a rate.
 *
 * @example
 * wilsonInterval(8, 10) // about { lower: 0.49, upper: 0.94 }
 */
export function wilsonInterval(successes: number, trials: number): Interval {
  if (trials === 0) return { lower: null, upper: null }
  const rate = successes / trials
  const centre = rate + Z ** 2 / (2 * trials)
  const spread = Z * Math.sqrt((rate * (1 - rate)) / trials + Z ** 2 / (4 * trials ** 2))
  const scale = 1 + Z ** 2 / trials
  return {
    lower: successes === 0 ? 0 : (centre - spread) / scale,
    upper: successes === trials ? 1 : (centre + spread) / scale,
  }
}

/**
 * A 95% interval for the `q` quantile of values in ascending order. It assumes nothing about their distribution.
 *
 * @example
 * const { lower, upper } = quantileInterval(durations.toSorted((a, b) => a - b), 0.9)
 */
export function quantileInterval(sorted: ArrayLike<number>, q: number): Interval {
  const n = sorted.length
  const interval: Interval = { lower: null, upper: null }
  // The binomial's terms, in logarithms because the first ones underflow.
  let logTerm = n * Math.log1p(-q)
  let cumulative = 0
  for (let below = 0; below < n && interval.upper === null; below++) {
    cumulative += Math.exp(logTerm)
    if (cumulative <= TAIL) interval.lower = sorted[below] ?? null
    if (cumulative >= 1 - TAIL) interval.upper = sorted[below] ?? null
    logTerm += Math.log(((n - below) / (below + 1)) * (q / (1 - q)))
  }
  return interval
}
