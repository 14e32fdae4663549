import { addQuantities, noQuantities, QUANTITY_KEYS, type Quantities } from '../../model/tokens.ts'
import { getOrAdd } from '../../support/collections.ts'

/** Quantities by model id. While reconciling, they may be negative. */
export type ModelQuantities = Map<string, Quantities>

export function addToModel(sum: ModelQuantities, model: string, quantities: Quantities, sign: 1 | -1): void {
  addQuantities(getOrAdd(sum, model, noQuantities), quantities, sign)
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
