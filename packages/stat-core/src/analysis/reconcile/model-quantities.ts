import { noQuantities, QUANTITY_KEYS, type Quantities } from '../../model/tokens.ts'
import { getOrAdd } from '../../support/collections.ts'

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

/** What `balance` holds beyond `claimed`, which is then raised to match. */
export function claimExcess(balance: ModelQuantities, claimed: ModelQuantities): ModelQuantities {
  const excess: ModelQuantities = new Map()
  for (const [model, quantities] of balance) {
    const before = getOrAdd(claimed, model, noQuantities)
    const added = getOrAdd(excess, model, noQuantities)
    for (const key of QUANTITY_KEYS) {
      added[key] = Math.max(0, quantities[key] - before[key])
      before[key] += added[key]
    }
  }
  return excess
}
