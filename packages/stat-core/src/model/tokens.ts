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
}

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

type Modes = Pick<Charge, 'fast' | 'usResidency' | 'batch' | 'tier'>

/** A charge's modes as the bits of one number. */
export function modesOf({ fast, usResidency, batch, tier }: Modes): number {
  const tierBit = tier === 'flex' ? 8 : tier === 'ultrafast' ? 16 : 0
  return (fast ? 1 : 0) | (usResidency ? 2 : 0) | (batch ? 4 : 0) | tierBit
}

export function readModes(bits: number): Modes {
  const modes = { fast: (bits & 1) !== 0, usResidency: (bits & 2) !== 0, batch: (bits & 4) !== 0 }
  return bits < 8 ? modes : { ...modes, tier: (bits & 8) !== 0 ? 'flex' : 'ultrafast' }
}
