import { getOrAdd } from '../support/collections.ts'
import { noQuantities, QUANTITY_KEYS, type Quantities } from '../tokens.ts'

/** Quantities by model id. While reconciling, they may be negative. */
export type ModelQuantities = Map<string, Quantities>

export function addQuantities(sum: ModelQuantities, model: string, quantities: Quantities, sign: 1 | -1): void {
  const total = getOrAdd(sum, model, noQuantities)
  for (const key of QUANTITY_KEYS) total[key] += sign * quantities[key]
}

/**
 * Tokens that are over in one cache lifetime and under in the other were only filed differently:
 * some clients' totals do not split writes at all.
 */
export function netCacheWrites(quantities: Quantities): void {
  const { cacheWrite5mTokens: short, cacheWrite1hTokens: long } = quantities
  if (Math.sign(short) * Math.sign(long) >= 0) return
  const keepsShort = Math.abs(short) > Math.abs(long)
  quantities.cacheWrite5mTokens = keepsShort ? short + long : 0
  quantities.cacheWrite1hTokens = keepsShort ? 0 : short + long
}

/** Takes from a positive gap what `pool` has, and uses the pool up. */
export function absorb(gap: ModelQuantities, pool: ModelQuantities): void {
  for (const [model, quantities] of gap) {
    const available = pool.get(model)
    if (available === undefined) continue
    for (const key of QUANTITY_KEYS) {
      const taken = Math.min(quantities[key], available[key])
      quantities[key] -= taken
      available[key] -= taken
    }
  }
}

/** What is above zero in `quantities` times `sign`. */
export function positivePart(quantities: ModelQuantities, sign: 1 | -1): ModelQuantities {
  const part: ModelQuantities = new Map()
  for (const [model, counts] of quantities) {
    const kept = getOrAdd(part, model, noQuantities)
    for (const key of QUANTITY_KEYS) kept[key] = Math.max(0, sign * counts[key])
  }
  return part
}
