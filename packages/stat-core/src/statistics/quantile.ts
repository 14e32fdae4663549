/**
 * The `q` quantile (0 to 1) of values in ascending order, interpolating between neighbours (type 7).
 * `null` if there are none.
 *
 * @example
 * quantile([1, 2, 3, 4], 0.5) // 2.5
 */
export function quantile(sorted: ArrayLike<number>, q: number): number | null {
  const place = (sorted.length - 1) * q
  const below = sorted[Math.floor(place)]
  if (below === undefined) return null
  return below + (place - Math.floor(place)) * ((sorted[Math.ceil(place)] ?? below) - below)
}
