/** A sample in three numbers. The mean needs one value, and the variance two. */
export interface Summary {
  count: number
  mean: number | null
  variance: number | null
}

/** By Welford's method, which stays exact where the values are large and close together. */
export function summarize(values: ArrayLike<number>): Summary {
  const count = values.length
  let mean = 0
  let squares = 0
  for (let index = 0; index < count; index++) {
    const value = values[index] as number
    const step = value - mean
    mean += step / (index + 1)
    squares += step * (value - mean)
  }
  return { count, mean: count > 0 ? mean : null, variance: count > 1 ? squares / (count - 1) : null }
}
