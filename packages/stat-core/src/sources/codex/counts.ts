import type { Charge } from '../../model/tokens.ts'
import { digestNumbers } from '../../support/digest.ts'
import { asCount, isObject } from '../../support/json.ts'

/** As Codex counts: the cache's reads and writes are part of the input, and reasoning is part of the output. */
export type Counts = [input: number, read: number, written: number, output: number, reasoning: number]

/** Far more than any context window holds. */
const MAX_TOKENS = 1e9

/** `null` for anything but an object of whole numbers. Its `total_tokens` is left alone, since it may be an estimate. */
export function readCounts(usage: unknown): Counts | null {
  if (!isObject(usage)) return null
  const counts: Counts = [
    asCount(usage.input_tokens, Number.MAX_SAFE_INTEGER),
    asCount(usage.cached_input_tokens, Number.MAX_SAFE_INTEGER),
    asCount(usage.cache_write_input_tokens, Number.MAX_SAFE_INTEGER),
    asCount(usage.output_tokens, Number.MAX_SAFE_INTEGER),
    asCount(usage.reasoning_output_tokens, Number.MAX_SAFE_INTEGER),
  ]
  return Number.isNaN(sumOfCounts(counts)) ? null : counts
}

export function sumOfCounts(counts: Counts): number {
  return counts[0] + counts[1] + counts[2] + counts[3] + counts[4]
}

export function digestOf(counts: Counts): number {
  return digestNumbers(...counts)
}

/** `null` if no request can have these counts. */
export function chargeOf(counts: Counts, model: string, tier: string | null, webSearches: number): Charge | null {
  const [input, read, written, output] = counts
  if (read + written > input || input > MAX_TOKENS || output > MAX_TOKENS) return null
  const charge: Charge = {
    model,
    inputTokens: input - read - written,
    outputTokens: output,
    cacheWrite5mTokens: written,
    cacheWrite1hTokens: 0,
    cacheReadTokens: read,
    webSearches,
    fast: tier === 'priority' || tier === 'fast',
    usResidency: false,
    batch: false,
  }
  return tier === 'flex' || tier === 'ultrafast' ? { ...charge, tier } : charge
}
