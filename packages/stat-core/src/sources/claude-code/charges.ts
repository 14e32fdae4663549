import { CACHE_MISSES, type CacheMiss, type Charge, noQuantities, totalTokens } from '../../model/tokens.ts'
import { asArray, asCount, asLabel, asObject, type JsonObject } from '../../support/json.ts'

/** A thousand times the largest context window. Past it, a count is damage. */
const MAX_TOKENS = 1e9
const MAX_SEARCHES = 1e5

export const SYNTHETIC_MODEL = '<synthetic>'
const UNNAMED_MODEL = 'unknown'

/** What a `usage` object bills: `'free'` for the client's own fillers, `'invalid'` if a count is not one. */
export function readCharges(usage: JsonObject, modelName: unknown): [Charge, ...Charge[]] | 'free' | 'invalid' {
  const model = asLabel(modelName) ?? UNNAMED_MODEL
  if (model === SYNTHETIC_MODEL) return 'free'
  if (usage.input_tokens === undefined && usage.output_tokens === undefined) return 'invalid'

  const own = readCharge(usage, model, usage.speed === 'fast', usage)
  const isZeroed = countersAreZero(usage)
  const charges: [Charge, ...Charge[]] = [isZeroed ? { ...own, ...noQuantities() } : own]
  const iterations = asArray(usage.iterations)
  if (iterations.length > 0) {
    for (const entry of billedOnTop(iterations.map(asObject), model)) {
      const entryModel = asLabel(entry.model) ?? model
      charges.push(readCharge(entry, entryModel, own.fast && entryModel === model, usage))
    }
  }
  if (isZeroed && charges.every((charge) => totalTokens(charge) === 0)) return 'free'
  return charges.some((charge) => Number.isNaN(totalTokens(charge) + charge.webSearches)) ? 'invalid' : charges
}

/** The earlier responses of a turn that the API paused. Each was billed, and the message's own usage leaves them out. */
export function pausedCharges(message: JsonObject): Charge[] {
  const { speed, inference_geo, service_tier } = asObject(message.usage)
  return asArray(message.pausedResponses).flatMap((response) => {
    const usage = { input_tokens: 0, speed, inference_geo, service_tier, ...asObject(asObject(response).usage) }
    const charges = readCharges(usage, message.model)
    return typeof charges === 'string' ? [] : charges
  })
}

export function cacheMissOf(message: JsonObject): CacheMiss | undefined {
  const { type } = asObject(asObject(message.diagnostics).cache_miss_reason)
  return CACHE_MISSES.find((known) => known === type)
}

/** Old clients give no split by lifetime. If the total and the split differ, the larger counts. */
export function shortLivedWrites(total: number, split5m: number, split1h: number): number {
  return Math.max(split5m, total - split1h)
}

// The split by lifetime is ignored here: a fork zeroes a copied message's counters and leaves the split.
function countersAreZero(usage: JsonObject): boolean {
  return !(
    usage.input_tokens ||
    usage.output_tokens ||
    usage.cache_creation_input_tokens ||
    usage.cache_read_input_tokens ||
    asObject(usage.server_tool_use).web_search_requests
  )
}

function readCharge(counts: JsonObject, model: string, fast: boolean, request: JsonObject): Charge {
  const split = asObject(counts.cache_creation)
  const cacheWrite1hTokens = asCount(split.ephemeral_1h_input_tokens, MAX_TOKENS)
  return {
    model,
    inputTokens: asCount(counts.input_tokens, MAX_TOKENS),
    outputTokens: asCount(counts.output_tokens, MAX_TOKENS),
    cacheWrite5mTokens: shortLivedWrites(
      asCount(counts.cache_creation_input_tokens, MAX_TOKENS),
      asCount(split.ephemeral_5m_input_tokens, MAX_TOKENS),
      cacheWrite1hTokens,
    ),
    cacheWrite1hTokens,
    cacheReadTokens: asCount(counts.cache_read_input_tokens, MAX_TOKENS),
    webSearches: asCount(asObject(counts.server_tool_use).web_search_requests, MAX_SEARCHES),
    fast,
    usResidency: request.inference_geo === 'us',
    batch: request.service_tier === 'batch',
  }
}

/** The iterations that the top-level counts leave out. */
function billedOnTop(iterations: JsonObject[], model: string): JsonObject[] {
  const fallback = iterations.findLastIndex((entry) => entry.type === 'fallback_message')
  const servedBy = asLabel(iterations[fallback]?.model) ?? model
  return iterations.filter((entry, index) => {
    if (entry.type === 'advisor_message' || entry.type === 'compaction') return true
    const isDeclinedAttempt = entry.type === 'message' && index < fallback
    return isDeclinedAttempt && (asLabel(entry.model) ?? servedBy) !== servedBy && Boolean(entry.output_tokens)
  })
}
