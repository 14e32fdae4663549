/** A sample in three numbers. The mean needs one value, and the variance two. */
export interface Summary {
  count: number
  mean: number | null
  variance: number | null
}

/**
 * In two passes, which stay exact where the values are large and close together.
 *
 * @example
 * summarize([1, 2, 3]) // { count: 3, mean: 2, variance: 1 }
 */
export function summarize(values: ArrayLike<number>): Summary {
  const count = values.length
  if (count === 0) return { count, mean: null, variance: null }
  const mean = meanOf(values)
  let squares = 0
  for (let index = 0; index < count; index++) squares += ((values[index] as number) - mean) ** 2
  return { count, mean, variance: count > 1 ? squares / (count - 1) : null }
}

/** Carries the rounding errors along (Neumaier), so that 8 passes in 10 make 0.8 in any order. */
function meanOf(values: ArrayLike<number>): number {
  const first = values[0] as number
  let sum = 0
  let lost = 0
  let isConstant = true
  for (let index = 0; index < values.length; index++) {
    const value = values[index] as number
    const next = sum + value
    lost += Math.abs(sum) >= Math.abs(value) ? sum - next + value : value - next + sum
    sum = next
    if (value !== first) isConstant = false
  }
  return isConstant ? first : (sum + lost) / values.length
}
