import type { PriceBook } from '../pricing/price-book.ts'
import { noQuantities } from '../tokens.ts'
import type { Turn } from './model.ts'

/** Nanodollars per token. */
export interface UnitRates {
  read: number
  write: number
  output: number
}

const MILLION = 1e6

/** The standard rates of a turn's model on its date, or `null` if it has no price. */
export function standardRates(turn: Turn, longLived: boolean, book: PriceBook): UnitRates | null {
  const million = {
    ...noQuantities(),
    cacheReadTokens: MILLION,
    cacheWrite5mTokens: MILLION,
    cacheWrite1hTokens: MILLION,
    outputTokens: MILLION,
  }
  const cost = book.priceAtStandardRates(turn.model, million, turn.at)
  if (cost === null) return null
  return {
    read: cost.cacheRead / MILLION,
    write: (longLived ? cost.cacheWrite1h : cost.cacheWrite5m) / MILLION,
    output: cost.output / MILLION,
  }
}

/** Whether the cache that a run's turn relies on lasts an hour: as the latest turn that wrote any chose. */
export function isCacheLongLived(turns: readonly Turn[], index: number): boolean {
  for (let earlier = index; earlier >= 0; earlier--) {
    const turn = turns[earlier] as Turn
    if (turn.writesLongLived || turn.context - turn.readTokens > FEW_TOKENS) return turn.writesLongLived
  }
  return false
}

/** A handful of tokens is always sent uncached. */
const FEW_TOKENS = 100
