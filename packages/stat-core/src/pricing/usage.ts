import type { RequestFact } from '../model/facts.ts'
import { type Charge, QUANTITY_KEYS, type Tokens } from '../model/tokens.ts'
import { type Cost, toUsd } from './money.ts'
import type { PriceBook } from './price-book.ts'

/** Requests, tokens and dollars, with what the dollars leave out. */
export interface Usage extends Tokens {
  requests: number
  webSearches: number
  /** Of the priced requests. */
  costUsd: number
  /** The model is unknown: tokens are counted, and the cost is left out. */
  unpricedRequests: number
  /** The final output count was never logged, so output and cost are lower bounds. */
  incompleteRequests: number
}

export const COST_KEYS = [
  'inputCost',
  'outputCost',
  'cacheWrite5mCost',
  'cacheWrite1hCost',
  'cacheReadCost',
  'webSearchCost',
] as const

export const MEASURE_KEYS = [
  'requests',
  'unpricedRequests',
  'incompleteRequests',
  ...QUANTITY_KEYS,
  ...COST_KEYS,
] as const

/** Usage while it is being added up: whole numbers only, with costs in nanodollars. */
export type Measures = Record<(typeof MEASURE_KEYS)[number], number>

/** `part` is the charge's place in its request. Later parts add tokens, not requests. */
export function measuresOf({ charge, cost, flagsUnpriced }: PricedCharge, part: number, complete: boolean): Measures {
  return {
    requests: part === 0 ? 1 : 0,
    unpricedRequests: flagsUnpriced ? 1 : 0,
    incompleteRequests: part === 0 && !complete ? 1 : 0,
    inputTokens: charge.inputTokens,
    outputTokens: charge.outputTokens,
    cacheWrite5mTokens: charge.cacheWrite5mTokens,
    cacheWrite1hTokens: charge.cacheWrite1hTokens,
    cacheReadTokens: charge.cacheReadTokens,
    webSearches: charge.webSearches,
    inputCost: cost?.input ?? 0,
    outputCost: cost?.output ?? 0,
    cacheWrite5mCost: cost?.cacheWrite5m ?? 0,
    cacheWrite1hCost: cost?.cacheWrite1h ?? 0,
    cacheReadCost: cost?.cacheRead ?? 0,
    webSearchCost: cost?.webSearch ?? 0,
  }
}

const NOTHING = Object.fromEntries(MEASURE_KEYS.map((key) => [key, 0])) as Measures

export function sumMeasures(parts: Iterable<Measures>): Measures {
  const sum = { ...NOTHING }
  // By name, since a loop over the keys takes ten times as long.
  for (const part of parts) {
    sum.requests += part.requests
    sum.unpricedRequests += part.unpricedRequests
    sum.incompleteRequests += part.incompleteRequests
    sum.inputTokens += part.inputTokens
    sum.outputTokens += part.outputTokens
    sum.cacheWrite5mTokens += part.cacheWrite5mTokens
    sum.cacheWrite1hTokens += part.cacheWrite1hTokens
    sum.cacheReadTokens += part.cacheReadTokens
    sum.webSearches += part.webSearches
    sum.inputCost += part.inputCost
    sum.outputCost += part.outputCost
    sum.cacheWrite5mCost += part.cacheWrite5mCost
    sum.cacheWrite1hCost += part.cacheWrite1hCost
    sum.cacheReadCost += part.cacheReadCost
    sum.webSearchCost += part.webSearchCost
  }
  return sum
}

export function costOf(measures: Measures): number {
  return COST_KEYS.reduce((sum, key) => sum + measures[key], 0)
}

export function toUsage(measures: Measures): Usage {
  return {
    requests: measures.requests,
    inputTokens: measures.inputTokens,
    outputTokens: measures.outputTokens,
    cacheWrite5mTokens: measures.cacheWrite5mTokens,
    cacheWrite1hTokens: measures.cacheWrite1hTokens,
    cacheReadTokens: measures.cacheReadTokens,
    webSearches: measures.webSearches,
    costUsd: toUsd(costOf(measures)),
    unpricedRequests: measures.unpricedRequests,
    incompleteRequests: measures.incompleteRequests,
  }
}

/** One model's share of a request, with its cost. */
export interface PricedCharge {
  charge: Charge
  modelId: string
  cost: Cost | null
  /** True on the first charge without a price only, so that a request is flagged once. */
  flagsUnpriced: boolean
}

export function priceRequest(
  { charges, at, requestedModel }: Pick<RequestFact, 'charges' | 'at' | 'requestedModel'>,
  book: PriceBook,
): PricedCharge[] {
  let flagged = false
  return charges.map((charge) => {
    const cost = book.price(charge, at, requestedModel)
    const flagsUnpriced = cost === null && !flagged
    flagged ||= flagsUnpriced
    return { charge, modelId: book.modelId(charge.model), cost, flagsUnpriced }
  })
}
