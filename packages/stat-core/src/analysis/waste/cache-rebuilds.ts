import { nextCompactionAt, type Run, type Turn } from '../../model/session.ts'
import { makerOf } from '../../pricing/makers.ts'
import type { PriceBook } from '../../pricing/price-book.ts'
import { HOUR, MINUTE } from '../../time/calendar.ts'
import { isCacheLongLived, ratesOf } from '../rates.ts'
import { type Claims, type Incident, placeOf } from './claims.ts'

const FEWEST_TOKENS = 2000

/** Context that was written to the cache a second time. The waste is the price of writing it less that of reading it. */
export function cacheRebuilds(run: Run, claims: Claims, book: PriceBook): Incident[] {
  // OpenAI's older models cache every prompt, and neither bill nor report the write.
  const hasWrites = run.turns.some((turn) => turn.writtenTokens > 0)
  const isOpenAi = (turn: Turn) => makerOf(book.modelId(turn.model)) === 'openai'
  const isSilent = !hasWrites && run.turns.some((turn) => turn.readTokens > 0) && run.turns.every(isOpenAi)
  const written = (turn: Turn) => (isSilent ? turn.context - turn.readTokens : turn.writtenTokens)

  const incidents: Incident[] = []
  for (let index = 1; index < run.turns.length; index++) {
    const previous = run.turns[index - 1] as Turn
    const turn = run.turns[index] as Turn
    const tokens = Math.min(previous.readTokens + written(previous) - turn.readTokens, written(turn))
    if (
      tokens < FEWEST_TOKENS ||
      previous.isCompaction ||
      turn.isCompaction ||
      nextCompactionAt(run, previous.at) <= turn.at
    )
      continue

    const isLongLived = isCacheLongLived(run.turns, index - 1)
    const lifetime = isLongLived ? HOUR : (hasWrites && isOpenAi(previous) ? 30 : 5) * MINUTE
    const hasExpired = turn.startedAt - previous.startedAt > lifetime
    const rates = ratesOf(turn, isLongLived, book)
    if (rates === null || (!hasExpired && turn.model === previous.model)) continue

    const paid = turn.writeCost / (turn.context - turn.readTokens)
    const cost = claims.take(turn, 'write', tokens * (paid - rates.read))
    incidents.push({
      kind: hasExpired ? 'cache-expired' : 'model-switch',
      subject: hasExpired && run.agentId !== null ? 'subagents' : null,
      place: placeOf(run),
      at: turn.at,
      filePath: null,
      tokens,
      requests: 1,
      cost,
    })
  }
  return incidents
}
