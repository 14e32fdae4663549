import type { Nanodollars } from '../model/tokens.ts'

/** What each kind of quantity cost. */
export interface Cost {
  input: Nanodollars
  output: Nanodollars
  cacheWrite5m: Nanodollars
  cacheWrite1h: Nanodollars
  cacheRead: Nanodollars
  webSearch: Nanodollars
}

export function totalCost(cost: Cost): Nanodollars {
  return cost.input + cost.output + cost.cacheWrite5m + cost.cacheWrite1h + cost.cacheRead + cost.webSearch
}

export function toUsd(amount: Nanodollars): number {
  return amount / 1e9
}

export function fromUsd(usd: number): Nanodollars {
  return Math.round(usd * 1e9)
}

export function costOfTokens(tokens: number, usdPerMillion: number): Nanodollars {
  return Math.round(tokens * usdPerMillion * 1000)
}
