// Each check gives a sentence if something speaks against a feed's price, and `null` otherwise.

import {
  type ListedModel,
  type LongContextTier,
  makerOf,
  type PricePeriod,
  type Rates,
  type RefreshedPrice,
} from '@interkit/stat-core'
import type { Quote, Terms } from './feed.ts'

/** Twice what any model charges for a one-hour write. */
const MAX_WRITE_RATIO = 4

/** A feed lists one model several times, and the entries need not agree. */
export function disagreement(quotes: readonly Quote[]): string | null {
  const stated = quotes.flatMap((quote) => statedIn(quote).map(([term, value]) => ({ name: quote.name, term, value })))
  const firstByTerm = new Map(stated.toReversed().map((claim) => [claim.term, claim]))
  for (const { name, term, value } of stated) {
    const first = firstByTerm.get(term)
    if (first && first.value !== value)
      return `Its ${term} is ${first.value} in ${first.name}, but ${value} in ${name}.`
  }
  return null
}

/** A read is cheaper than input, a write is dearer, and the longer write is the dearest. */
export function implausibility({ input, cacheRead, cacheWrite5m, cacheWrite1h }: Terms['rates']): string | null {
  const ladder = [cacheRead, input, cacheWrite5m, cacheWrite1h, input * MAX_WRITE_RATIO].filter(
    (rate) => rate !== undefined,
  )
  if (ladder.every((rate, step) => rate >= (ladder[step - 1] ?? 0))) return null
  const [read, short, long] = [cacheRead, cacheWrite5m, cacheWrite1h].map((rate) => rate ?? 'none')
  return `Its cache rates (read ${read}, 5m write ${short}, 1h write ${long}) do not fit an input rate of ${input}.`
}

/** An old feed must not overturn what another source has stated since. */
export function staleness(price: RefreshedPrice, current: PricePeriod): string | null {
  const { rates, origins, longContext, fastMultiplier } = current
  const known = new Map(
    statedIn({ rates, longContext: longContext ?? undefined, fastMultiplier: fastMultiplier ?? undefined }),
  )
  for (const [term, value] of statedIn(price)) {
    // A tier or multiplier is as old as the rates that it came with.
    const { source, asOf, basis } = origins[term as keyof Rates] ?? origins.input
    const isContradicted = basis === 'stated' && known.has(term) && known.get(term) !== value
    if (isContradicted && asOf !== null && price.asOf < asOf)
      return `Its ${term} is ${value} as of ${price.asOf.slice(0, 10)}, but ${source} has ${known.get(term)} as of ${asOf.slice(0, 10)}.`
  }
  return null
}

/** Feeds have no dates, and go on listing a premium after it has ended. */
export function endedTier({ longContext }: Terms, { periods }: ListedModel, current: PricePeriod): string | null {
  if (longContext === undefined || current.longContext !== null) return null
  const hadIt = periods.some((period) => period.longContext?.overTokens === longContext.overTokens)
  return hadIt
    ? `The feed has a long-context premium (${describeTier(longContext)}) that has ended. It stays off.`
    : null
}

/** The multiplier has no dates, so a new one would rewrite the past. */
export function otherResidency(
  { usResidencyMultiplier: stated }: Terms,
  { usResidencyMultiplier: known }: ListedModel,
): string | null {
  return stated === undefined || stated === known
    ? null
    : `The feed has ×${stated} for US residency. It stays ×${known}.`
}

/** LiteLLM has the usual multiple for some of OpenAI's models that have another. */
export function otherPriority({ model, fastMultiplier: stated }: RefreshedPrice, current: PricePeriod): string | null {
  const known = current.fastMultiplier
  return makerOf(model) === 'anthropic' || stated === undefined || known === null || stated === known
    ? null
    : `The feed has ×${stated} for the priority tier. It stays ×${known}.`
}

function statedIn({ rates, longContext, fastMultiplier, usResidencyMultiplier }: Terms): [string, number | string][] {
  const terms = {
    ...rates,
    longContext: longContext && describeTier(longContext),
    fastMultiplier,
    usResidencyMultiplier,
  }
  return Object.entries(terms).filter((term): term is [string, number | string] => term[1] !== undefined)
}

function describeTier({ overTokens, promptMultiplier, outputMultiplier }: LongContextTier): string {
  return `×${promptMultiplier} in and ×${outputMultiplier} out over ${overTokens} tokens`
}
