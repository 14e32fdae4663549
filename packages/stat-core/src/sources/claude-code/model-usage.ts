import type { ClientTotalFact } from '../../model/facts.ts'
import { type Quantities, totalTokens } from '../../model/tokens.ts'
import { asCount, asObject, type JsonObject } from '../../support/json.ts'

const MAX_TOKENS = 1e11
const MAX_SEARCHES = 1e7

/** The client's totals by model, or `null` if one of their counts is not a count. */
export function readModelUsage(byModel: unknown): ClientTotalFact['models'] | null {
  const models = Object.entries(asObject(byModel)).map(([model, usage]): [string, Quantities] => [
    model,
    readQuantities(asObject(usage)),
  ])
  return models.some(([, counts]) => Number.isNaN(totalTokens(counts) + counts.webSearches)) ? null : models
}

function readQuantities(usage: JsonObject): Quantities {
  const cacheWrite1hTokens = asCount(usage.cacheCreationEphemeral1hInputTokens, MAX_TOKENS)
  return {
    inputTokens: asCount(usage.inputTokens, MAX_TOKENS),
    outputTokens: asCount(usage.outputTokens, MAX_TOKENS),
    cacheWrite5mTokens: Math.max(0, asCount(usage.cacheCreationInputTokens, MAX_TOKENS) - cacheWrite1hTokens),
    cacheWrite1hTokens,
    cacheReadTokens: asCount(usage.cacheReadInputTokens, MAX_TOKENS),
    webSearches: asCount(usage.webSearchRequests, MAX_SEARCHES),
  }
}
