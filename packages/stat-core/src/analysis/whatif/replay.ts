// One run again, request by request, under other settings. Whatever they do not touch stays as it happened: the gaps,
// how much each request added, and every hit or miss of the cache.

import { priceOf, type TariffOf } from './tariff.ts'
import { Flag, type RunTrace, type Step } from './trace.ts'

/** What differs from how a run was made. */
export interface Settings {
  model?: string
  /** How many more or fewer tokens that model needs. */
  tokenFactor?: number
  cache?: '5m' | '1h'
  compaction?: Compacting
  /** Tokens taken out of the fixed prompt. */
  trimmed?: number
}

export interface Compacting {
  at: number
  /** The whole context afterwards. Without it, the run's fixed prompt and `carried`. */
  to: number | undefined
  carried: number
  summary: number
  cachedShare: number
}

/** In nanodollars, of the requests inside the filter. */
export interface Replay {
  /** Unscaled, by the tariffs alone. */
  listed: number
  /** Scaled to each request's real price, which may hold a regional premium or writes of both lifetimes. */
  cost: number
  compactions: number
  /** Requests that would not fit in their model's window. */
  overflows: number
}

const SHORT_LIFE = 300
const LONG_LIFE = 3600
/** Compacting must leave this much of the way to the next one free, or the client would do nothing else. */
const MOST_KEPT = 0.8

export function replay(run: RunTrace, settings: Settings, tariffOf: TariffOf): Replay {
  const { steps, coldRead } = run
  const { model, cache, compaction, tokenFactor = 1 } = settings
  const actual = run.tariffs.map((tariff) => tariffOf(...tariff))
  const chosen = model === undefined ? actual : run.tariffs.map(([, modes, at]) => tariffOf(model, modes, at))
  const billsWrites = steps.some((step) => step[5] > 0)
  const trimmed = Math.min(settings.trimmed ?? 0, run.fixedPrompt)
  const fixed = run.fixedPrompt - trimmed
  const result: Replay = { listed: 0, cost: 0, compactions: 0, overflows: 0 }

  // What the replayed context lacks of the real one, beyond `trimmed`, and what the last request left cached in each.
  let dropped = 0
  let [cached, reallyCached, lastContext] = [0, 0, 0]
  let threshold = compaction?.at ?? Number.POSITIVE_INFINITY
  for (let index = 0; index < steps.length; index++) {
    const {
      0: which,
      1: flags,
      2: gap,
      3: realContext,
      4: realRead,
      5: realWritten,
      6: output,
      7: realCost,
    } = steps[index] as Step
    const before = steps[Math.max(0, index - 1)] as Step
    const was = actual[which]
    const tariff = chosen[which]
    if (!was || !tariff) continue
    // A compaction that the client made by itself does not happen if an earlier one has left room.
    if (flags & Flag.compacts && dropped > 0 && (steps[index + 1]?.[1] ?? 0) & Flag.followsAuto) continue
    const isSpared = (flags & Flag.followsAuto) !== 0 && dropped > 0
    const isFresh = !isSpared && (flags & (Flag.followsAuto | Flag.followsManual)) !== 0
    if (isSpared) threshold = Math.min(threshold, before[3])
    if (isSpared) dropped = realContext - trimmed - lastContext
    else if (isFresh) dropped = 0
    let context = Math.max(realContext - trimmed - dropped, Math.min(fixed, realContext))

    const isChosen = cache !== undefined && tariff.hasLifetimes
    const isLongLived = isChosen ? cache === '1h' : (flags & Flag.longLived) !== 0
    const realLife = before[1] & Flag.longLived ? LONG_LIFE : SHORT_LIFE
    const life = isChosen ? (cache === '1h' ? LONG_LIFE : SHORT_LIFE) : realLife
    // A request outside the filter is not charged for the new model, so it leaves that model no cache.
    const isSameModel = (before[1] & Flag.inScope ? chosen : actual)[before[0]]?.model === tariff.model
    const isRescued = gap > realLife || actual[before[0]]?.model !== was.model
    let read = realRead <= run.fixedPrompt ? Math.min(realRead, fixed) : Math.max(fixed, realRead - trimmed - dropped)
    if (life < realLife && gap > life) read = Math.min(read, coldRead)
    else if (isSpared) read = gap <= life ? cached : Math.min(coldRead, fixed)
    else if (isRescued && gap <= life && isSameModel && !isFresh && !(flags & Flag.broken) && reallyCached > 0)
      read = Math.max(read, cached)

    const uncached = realContext - realRead - realWritten
    let listed = 0
    const after = compaction && (compaction.to ?? Math.min(fixed + compaction.carried, MOST_KEPT * threshold))
    if (compaction && after !== undefined && context > threshold && index > 0 && !(flags & Flag.compacts)) {
      read = Math.min(read, context)
      listed += priceOf(
        tariff,
        context,
        read,
        billsWrites ? Math.max(0, context - read - uncached) : 0,
        compaction.summary,
        isLongLived,
      )
      if (flags & Flag.inScope) result.compactions++
      context = after
      dropped = realContext - trimmed - context
      read = reallyCached > 0 ? Math.round(fixed * compaction.cachedShare) : 0
    }
    read = Math.min(read, context)
    const written = billsWrites ? Math.max(0, context - read - uncached) : 0
    listed += priceOf(tariff, context, read, written, output, isLongLived)
    cached = billsWrites ? read + written : context
    reallyCached = realRead + realWritten
    lastContext = context

    if (!(flags & Flag.inScope)) continue
    const realListed = priceOf(was, realContext, realRead, realWritten, output, (flags & Flag.longLived) !== 0)
    result.listed += listed
    result.cost +=
      (realListed > 0 ? (listed * realCost) / realListed : listed) * (tariff.model === was.model ? 1 : tokenFactor)
    if (context > tariff.window && tariff.model !== was.model) result.overflows++
  }
  return result
}
