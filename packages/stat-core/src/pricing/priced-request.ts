import type { Charge } from '../tokens.ts'
import type { RequestFact } from '../transcript/facts.ts'
import type { Cost } from './money.ts'
import type { PriceBook } from './price-book.ts'

/** One model's share of a request, with its cost. */
export interface PricedCharge {
  charge: Charge
  modelId: string
  cost: Cost | null
  /** True on the first charge without a price only, so that a request is flagged once. */
  flagsUnpriced: boolean
}

export function priceRequest({ charges, at }: Pick<RequestFact, 'charges' | 'at'>, book: PriceBook): PricedCharge[] {
  let flagged = false
  return charges.map((charge) => {
    const cost = book.price(charge, at)
    const flagsUnpriced = cost === null && !flagged
    flagged ||= flagsUnpriced
    return { charge, modelId: book.modelId(charge.model), cost, flagsUnpriced }
  })
}
