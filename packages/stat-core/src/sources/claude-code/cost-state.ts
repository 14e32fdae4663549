import type { ClientTotalFact } from '../../model/facts.ts'
import { type Quantities, totalTokens } from '../../model/tokens.ts'
import { asCount, asObject, type JsonObject } from '../../support/json.ts'
import type { ReaderState } from './reader-state.ts'

const MAX_TOKENS = 1e11
const MAX_SEARCHES = 1e7

/** Reads a `cost-state` line, or returns `null` if one of its counts is not a count. */
export function readCostState(line: JsonObject, sessionId: string, state: ReaderState): ClientTotalFact | null {
  const models = Object.entries(asObject(line.modelUsage))
    .map(([model, usage]): [string, Quantities] => [model, readQuantities(asObject(usage))])
    .sort(([a], [b]) => (a < b ? -1 : 1))
  if (models.some(([, counts]) => Number.isNaN(totalTokens(counts) + counts.webSearches))) return null

  const startTime = asCount(line.startTime, Number.MAX_SAFE_INTEGER) || 0
  return {
    sessionId,
    startTime,
    durationMs: typeof line.totalDuration === 'number' ? line.totalDuration : 0,
    at: state.latestAt || startTime,
    ownWorkFrom: state.ownWorkFrom,
    // `/branch` copies history too, but starts a total of its own, later than every copied line.
    ancestors: startTime <= state.lastCopiedAt ? [...state.copiedFrom] : [],
    anchors: [state.firstMessageId, state.lastBoundaryId].filter((id) => id !== null),
    models,
  }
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
