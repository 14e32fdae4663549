import type { Run, Turn } from '../../model/session.ts'
import { readModes } from '../../model/tokens.ts'
import type { PriceBook } from '../../pricing/price-book.ts'
import { type Rebuild, rebuildsOf } from '../context/rebuilds.ts'
import { type Claims, type Incident, placeOf } from './claims.ts'

/** Context that was written to the cache a second time. The waste is the price of writing it less that of reading it. */
export function cacheRebuilds(run: Run, claims: Claims, book: PriceBook): Incident[] {
  return rebuildsOf(run, book).map((rebuild) => {
    const { index, tokens, extraCost, isWithinHour } = rebuild
    const turn = run.turns[index] as Turn
    const cost = claims.take(turn, 'write', extraCost)
    return {
      ...causeOf(run, rebuild),
      place: placeOf(run),
      at: turn.at,
      filePath: null,
      tokens,
      requests: 1,
      cost,
      isWithinHour,
    }
  })
}

function causeOf(run: Run, { index, hasExpired }: Rebuild): Pick<Incident, 'kind' | 'subject'> {
  const [previous, turn] = run.turns.slice(index - 1, index + 1) as [Turn, Turn]
  if (hasExpired) {
    const isAnswer = run.prompts.some(({ at }) => at > previous.startedAt && at <= turn.startedAt)
    const isMidTurn = !isAnswer && (run.prompts.length > 0 || run.calls.some((call) => call.turn === index - 1))
    return { kind: 'cache-expired', subject: run.agentId !== null ? 'subagents' : isMidTurn ? 'mid-turn' : null }
  }
  const { cacheMiss = 'unknown' } = readModes(turn.modes)
  const isSwitch = turn.model !== previous.model || cacheMiss === 'model_changed'
  return isSwitch ? { kind: 'model-switch', subject: null } : { kind: 'cache-broken', subject: cacheMiss }
}
