import type { Charge } from '../../model/tokens.ts'
import { InterkitError } from '../../support/error.ts'
import { asCount, asLabel } from '../../support/json.ts'

/** One request that a program made itself, as its reply tells it. */
export interface ApiCall {
  id: string | null
  /** For an Agent SDK result, which holds the total of this session so far. */
  sessionId?: string
  /** In milliseconds, if the reply says. */
  at: number | null
  /** If not, its counts are lower bounds. */
  complete: boolean
  /** Whether some of it is billed at rates that no price book holds, such as sound's. */
  isRough: boolean
  charges: [Charge, ...Charge[]]
  requestedModel: string | null
}

/** As all but Anthropic count: the cache's reads and writes are part of the input. */
export interface InclusiveCounts {
  input: number
  output: number
  read: number
  written: number
  /** Of `written`, those that are kept for the longer time. */
  writtenLong: number
  webSearches: number
}

/** Far more than any context window holds. */
const MAX_TOKENS = 1e9

export function tokens(value: unknown): number {
  return asCount(value, MAX_TOKENS)
}

export function chargeOf(model: unknown, counts: InclusiveCounts, tier: string | null): Charge {
  const { input, output, read, written, writtenLong, webSearches } = counts
  if (!(read + written <= input && writtenLong <= written && output >= 0)) throw impossibleCounts()
  const charge: Charge = {
    model: modelOf(model),
    inputTokens: input - read - written,
    outputTokens: output,
    cacheWrite5mTokens: written - writtenLong,
    cacheWrite1hTokens: writtenLong,
    cacheReadTokens: read,
    webSearches,
    fast: tier === 'priority' || tier === 'fast',
    usResidency: false,
    batch: tier === 'batch',
  }
  if (tier === 'flex' || tier === 'ultrafast') charge.tier = tier
  return charge
}

const LISTED_TIERS = /^(?:auto|default|standard|unspecified|on_demand|priority|fast|ultrafast|flex|batch)$/

/** Capacity that is bought ahead, for one, has no list price. */
export function isUnlisted(tier: string | null): boolean {
  return tier !== null && !LISTED_TIERS.test(tier)
}

export function modelOf(name: unknown): string {
  const model = asLabel(name)
  if (model !== null) return model
  throw new InterkitError('INVALID_INPUT', 'The reply names no model. Pass all that the SDK returned.')
}

export function impossibleCounts(): InterkitError {
  return new InterkitError(
    'INVALID_INPUT',
    "The reply's usage cannot be right: a count is not a whole number from 0 up, or more was cached than sent. Pass it as the SDK returned it.",
  )
}

/** Ollama picks each id from under a thousand, so only its time tells two replies apart. */
export function distinctId(id: string, at: number | null): string {
  return /^chatcmpl-\d{1,3}$/.test(id) ? `${id} ${at}` : id
}
