import type { Turn } from '../model/session.ts'
import { noQuantities, readModes } from '../model/tokens.ts'
import { totalCost, toUsd } from '../pricing/money.ts'
import type { PriceBook } from '../pricing/price-book.ts'
import { HOUR, MINUTE } from '../time/calendar.ts'

/** Nanodollars per token. */
export interface UnitRates {
  read: number
  write: number
  output: number
}

/** Enough for exact rates, and too few for a long-context tier. */
const SAMPLE = 10_000

/** The rates of a turn's model and modes on its date, or `null` if it has no price. */
export function ratesOf({ model, modes, at }: Turn, longLived: boolean, book: PriceBook): UnitRates | null {
  const tokens = {
    cacheReadTokens: SAMPLE,
    cacheWrite5mTokens: SAMPLE,
    cacheWrite1hTokens: SAMPLE,
    outputTokens: SAMPLE,
  }
  const cost = book.price({ model, inputTokens: 0, webSearches: 0, ...tokens, ...readModes(modes) }, at)
  if (cost === null) return null
  return {
    read: cost.cacheRead / SAMPLE,
    write: (longLived ? cost.cacheWrite1h : cost.cacheWrite5m) / SAMPLE,
    output: cost.output / SAMPLE,
  }
}

/** Whether the cache that a run's turn relies on lasts an hour: as the latest turn that wrote any chose. */
export function isCacheLongLived(turns: readonly Turn[], index: number): boolean {
  let earlier = index
  while (earlier > 0 && turns[earlier]?.writtenTokens === 0 && turns[earlier]?.readTokens !== 0) earlier--
  return turns[earlier]?.writesLongLived ?? false
}

/** In dollars, for writing a whole context to the cache. `null` if the model has no price. */
export function rebuildCostOf(
  { model, modes, tokens, isLongLived }: { model: string; modes: number; tokens: number; isLongLived: boolean },
  book: PriceBook,
  at: number,
): number | null {
  const written = isLongLived ? { cacheWrite1hTokens: tokens } : { cacheWrite5mTokens: tokens }
  const cost = book.price({ model, ...noQuantities(), ...written, ...readModes(modes) }, at)
  return cost && toUsd(totalCost(cost))
}

/** Where OpenAI bills the write. */
export const OPENAI_CACHE_LIFETIME = 30 * MINUTE

export function cacheLifetimeOf(isLongLived: boolean): number {
  return isLongLived ? HOUR : 5 * MINUTE
}
