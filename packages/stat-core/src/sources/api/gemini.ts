import { asArray, asLabel, asObject, type JsonObject } from '../../support/json.ts'
import { type ApiCall, chargeOf, isUnlisted, modelOf, tokens } from './call.ts'

export function readGeminiResponse(response: JsonObject): ApiCall {
  const [model, usage] = [modelOf(response.modelVersion), asObject(response.usageMetadata)]
  const candidates = asArray(response.candidates).map(asObject)
  const counts = {
    input: tokens(usage.promptTokenCount) + tokens(usage.toolUsePromptTokenCount),
    output: tokens(usage.candidatesTokenCount) + tokens(usage.thoughtsTokenCount),
    read: tokens(usage.cachedContentTokenCount),
    written: 0,
    writtenLong: 0,
    webSearches: searchesIn(candidates, model),
  }
  const tier = tierOf(usage, asObject(asObject(response.sdkHttpResponse).headers))
  const isOver = candidates.some(({ finishReason }) => finishReason) || asObject(response.promptFeedback).blockReason
  // Where the SDK calls functions by itself, it gives the usage of its last request alone.
  const isLastOfSeveral = asArray(response.automaticFunctionCallingHistory).length > 0
  const hasOtherRates =
    modalitiesIn(usage.promptTokensDetails).includes('AUDIO') ||
    modalitiesIn(usage.candidatesTokensDetails).some((modality) => modality !== 'TEXT')
  return {
    id: asLabel(response.responseId),
    at: Date.parse(asLabel(response.createTime) ?? '') || null,
    complete: Boolean(isOver) && !isLastOfSeveral,
    isRough: hasOtherRates || isUnlisted(tier),
    charges: [chargeOf(model, counts, tier)],
    requestedModel: null,
  }
}

/** From Gemini 3 on, each distinct query is billed. Before, a prompt that searched at all was billed once. */
function searchesIn(candidates: JsonObject[], model: string): number {
  const queries = candidates.flatMap(({ groundingMetadata }) => asArray(asObject(groundingMetadata).webSearchQueries))
  const distinct = new Set(queries.filter(Boolean)).size
  return distinct > 1 && /gemini-[12]\b/.test(model) ? 1 : distinct
}

/** Google's own API calls it a service tier, and Vertex a traffic type, such as `ON_DEMAND_FLEX`. */
function tierOf(usage: JsonObject, headers: JsonObject): string | null {
  const named = asLabel(usage.serviceTier ?? headers['x-gemini-service-tier'] ?? usage.trafficType)
  return named?.toLowerCase().replace(/^(?:on_demand|traffic_type)_/, '') ?? null
}

function modalitiesIn(details: unknown): unknown[] {
  return asArray(details).map((detail) => asObject(detail).modality)
}
