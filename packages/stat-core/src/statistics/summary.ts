/** A sample in three numbers. The mean needs one value, and the variance two. */
export interface Summary {
  count: number
  mean: number | null
  variance: number | null
}

/** How many values each of a list stands for. */
export type Weights = ArrayLike<number>

/** Without weights, each value stands for itself. */
export interface Weighted {
  values: ArrayLike<number>
  weights?: Weights
}

/**
 * In two passes, which stay exact where the values are large and close together.
 *
 * @example
 * summarize([1, 2, 3]) // { count: 3, mean: 2, variance: 1 }
 */
export function summarize(values: ArrayLike<number>): Summary {
  return summarizeWeighted({ values })
}

export function summarizeWeighted({ values, weights }: Weighted): Summary {
  const count = countOf({ values, weights })
  if (count === 0) return { count, mean: null, variance: null }
  const mean = meanOf({ values, weights }, count)
  let squares = 0
  for (let index = 0; index < values.length; index++)
    squares += (weights?.[index] ?? 1) * ((values[index] as number) - mean) ** 2
  return { count, mean, variance: count > 1 ? squares / (count - 1) : null }
}

/** A value may be shared between two weights, but their sum is whole. */
export function countOf({ values, weights }: Weighted): number {
  if (weights === undefined) return values.length
  let count = 0
  for (let index = 0; index < weights.length; index++) count += weights[index] as number
  return Math.round(count)
}

/** Carries the rounding errors along (Neumaier), so that 8 passes in 10 make 0.8 in any order. */
function meanOf({ values, weights }: Weighted, count: number): number {
  const first = values[0] as number
  let sum = 0
  let lost = 0
  let isConstant = true
  for (let index = 0; index < values.length; index++) {
    const term = (weights?.[index] ?? 1) * (values[index] as number)
    const next = sum + term
    lost += Math.abs(sum) >= Math.abs(term) ? sum - next + term : term - next + sum
    sum = next
    if (values[index] !== first) isConstant = false
  }
  return isConstant ? first : (sum + lost) / count
}
