import { nextCompactionAt, type Run, type Turn } from '../../model/session.ts'
import { makerOf } from '../../pricing/makers.ts'
import type { PriceBook } from '../../pricing/price-book.ts'
import { HOUR } from '../../time/calendar.ts'
import { cacheLifetimeOf, isCacheLongLived, OPENAI_CACHE_LIFETIME, ratesOf } from '../rates.ts'

const FEWEST_TOKENS = 2000

/** A request that wrote to the cache what the one before it had left there. */
export interface Rebuild {
  index: number
  tokens: number
  /** The price of writing them less that of reading them, in nanodollars. */
  extraCost: number
  hasExpired: boolean
  /** Whether a cache that lasts an hour could have been chosen, and would have been warm. */
  isWithinHour: boolean
}

export function rebuildsOf(run: Run, book: PriceBook): Rebuild[] {
  // OpenAI's older models cache every prompt, and neither bill nor report the write.
  const hasWrites = run.turns.some((turn) => turn.writtenTokens > 0)
  const isOpenAi = (turn: Turn) => makerOf(book.modelId(turn.model)) === 'openai'
  const isSilent = !hasWrites && run.turns.some((turn) => turn.readTokens > 0) && run.turns.every(isOpenAi)
  const written = (turn: Turn) => (isSilent ? turn.context - turn.readTokens : turn.writtenTokens)

  const rebuilds: Rebuild[] = []
  for (let index = 1; index < run.turns.length; index++) {
    const previous = run.turns[index - 1] as Turn
    const turn = run.turns[index] as Turn
    const tokens = Math.min(previous.readTokens + written(previous) - turn.readTokens, written(turn))
    if (tokens < FEWEST_TOKENS || previous.isCompaction || turn.isCompaction) continue
    if (nextCompactionAt(run, previous.at) <= turn.at) continue

    const isLongLived = isCacheLongLived(run.turns, index - 1)
    const rates = ratesOf(turn, isLongLived, book)
    if (rates === null) continue
    const gap = turn.startedAt - previous.startedAt
    const hasExpired =
      gap > (hasWrites && !isLongLived && isOpenAi(previous) ? OPENAI_CACHE_LIFETIME : cacheLifetimeOf(isLongLived))
    const extraCost = tokens * (turn.writeCost / (turn.context - turn.readTokens) - rates.read)
    rebuilds.push({ index, tokens, extraCost, hasExpired, isWithinHour: hasExpired && gap <= HOUR && !isOpenAi(turn) })
  }
  return rebuilds
}
