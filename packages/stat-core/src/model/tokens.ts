/** The five kinds of token that are billed. They do not overlap. */
export interface Tokens {
  inputTokens: number
  outputTokens: number
  cacheWrite5mTokens: number
  cacheWrite1hTokens: number
  cacheReadTokens: number
}

/** Everything that is billed by the piece. */
export interface Quantities extends Tokens {
  webSearches: number
}

/** Money is held in whole billionths of a dollar, so that a sum is the same in any order. */
export type Nanodollars = number

/** What one model was billed for in one request. */
export interface Charge extends Quantities {
  /** As the transcript spells it. */
  model: string
  /** Anthropic's fast mode, and the tier that others call priority. */
  fast: boolean
  usResidency: boolean
  batch: boolean
  /** A service tier that `fast` and `batch` do not name. */
  tier?: 'flex' | 'ultrafast'
  /** It adds up an unknown number of requests, so its size says nothing of a long context. */
  isSum?: true
  /** Why it could not read what the request before it had cached, where the API says. */
  cacheMiss?: CacheMiss
}

/** Stored by their place in this list, so only add to its end. */
export const CACHE_MISSES = [
  'tools_changed',
  'system_changed',
  'messages_changed',
  'model_changed',
  'previous_message_not_found',
  'unavailable',
] as const

/** The reasons that Anthropic's API gives for missing a cache. */
export type CacheMiss = (typeof CACHE_MISSES)[number]

export const TOKEN_KEYS = [
  'inputTokens',
  'outputTokens',
  'cacheWrite5mTokens',
  'cacheWrite1hTokens',
  'cacheReadTokens',
] as const satisfies readonly (keyof Tokens)[]

export const QUANTITY_KEYS = [...TOKEN_KEYS, 'webSearches'] as const satisfies readonly (keyof Quantities)[]

export function noQuantities(): Quantities {
  return {
    inputTokens: 0,
    outputTokens: 0,
    cacheWrite5mTokens: 0,
    cacheWrite1hTokens: 0,
    cacheReadTokens: 0,
    webSearches: 0,
  }
}

export function addQuantities(sum: Quantities, quantities: Quantities, sign: 1 | -1): void {
  for (const key of QUANTITY_KEYS) sum[key] += sign * quantities[key]
}

/**
 * Tokens that are over in one cache lifetime and under in the other were only filed differently:
 * some clients' totals do not split writes at all.
 */
export function netCacheWrites(quantities: Quantities): void {
  const { cacheWrite5mTokens: short, cacheWrite1hTokens: long } = quantities
  if (Math.sign(short) * Math.sign(long) >= 0) return
  const keepsShort = Math.abs(short) > Math.abs(long)
  quantities.cacheWrite5mTokens = keepsShort ? short + long : 0
  quantities.cacheWrite1hTokens = keepsShort ? 0 : short + long
}

/** The size of the prompt: everything but output. */
export function promptTokens(tokens: Tokens): number {
  return tokens.inputTokens + tokens.cacheWrite5mTokens + tokens.cacheWrite1hTokens + tokens.cacheReadTokens
}

/** The share of prompt tokens that came from the cache. */
export function cacheHitRatioOf(tokens: Tokens): number | null {
  return promptTokens(tokens) === 0 ? null : tokens.cacheReadTokens / promptTokens(tokens)
}

/** All five kinds added up. */
export function totalTokens(tokens: Tokens): number {
  return promptTokens(tokens) + tokens.outputTokens
}

type Modes = Pick<Charge, 'fast' | 'usResidency' | 'batch' | 'tier' | 'isSum' | 'cacheMiss'>

/** The bits of `modesOf` that decide a price, and all of them. */
export const PRICED_MODES = 63
export const ALL_MODES = 1023

/** A charge's modes as the bits of one number. */
export function modesOf({ fast, usResidency, batch, tier, isSum, cacheMiss }: Modes): number {
  const missBits = cacheMiss === undefined ? 0 : (CACHE_MISSES.indexOf(cacheMiss) + 1) << 6
  const tierBit = tier === 'flex' ? 8 : tier === 'ultrafast' ? 16 : 0
  return (fast ? 1 : 0) | (usResidency ? 2 : 0) | (batch ? 4 : 0) | tierBit | (isSum ? 32 : 0) | missBits
}

export function readModes(bits: number): Modes {
  const modes: Modes = { fast: (bits & 1) !== 0, usResidency: (bits & 2) !== 0, batch: (bits & 4) !== 0 }
  if ((bits & 24) !== 0) modes.tier = (bits & 8) !== 0 ? 'flex' : 'ultrafast'
  if ((bits & 32) !== 0) modes.isSum = true
  if (bits > PRICED_MODES) modes.cacheMiss = CACHE_MISSES[(bits >> 6) - 1]
  return modes
}
