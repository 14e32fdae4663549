// Vercel's AI SDK gives every provider's usage one form, which drops what some of it costs. So the provider's own
// account is read where the step still has it.

import { InterkitError } from '../../support/error.ts'
import { asArray, asLabel, asObject, isObject, type JsonObject } from '../../support/json.ts'
import { readMessage, withCounts } from './anthropic.ts'
import { type ApiCall, chargeOf, isUnlisted, tokens } from './call.ts'
import { readGeminiResponse } from './gemini.ts'
import { longLivedWrites } from './openai.ts'

/** `null` if the provider reported no usage. */
export function readStep(step: JsonObject): ApiCall | null {
  const [usage, response] = [asObject(step.usage), asObject(step.response)]
  if (!isObject(usage.inputTokenDetails)) {
    throw new InterkitError(
      'INVALID_INPUT',
      'This usage does not say whether its input includes the cache. Pass a whole result of AI SDK 6 or later.',
    )
  }
  if (usage.inputTokens === undefined && usage.outputTokens === undefined) return null
  return {
    ...readBilled(step, usage, response),
    id: asLabel(response.id),
    // Text, once a result has been through JSON.
    at: new Date(response.timestamp as Date | string).getTime() || null,
    complete: step.finishReason !== 'error',
    requestedModel: asLabel(asObject(step.model).modelId),
  }
}

function readBilled(step: JsonObject, usage: JsonObject, response: JsonObject): Pick<ApiCall, 'charges' | 'isRough'> {
  const [metadata, details, model] = [
    asObject(step.providerMetadata),
    asObject(usage.inputTokenDetails),
    response.modelId,
  ]
  const anthropic = asObject(metadata.anthropic).usage
  if (isObject(anthropic)) {
    // A stream's last event may have blanked these.
    const opening = {
      input_tokens: details.noCacheTokens,
      cache_read_input_tokens: details.cacheReadTokens,
      cache_creation_input_tokens: details.cacheWriteTokens,
    }
    return readMessage({ model, usage: withCounts(opening, anthropic) })
  }

  const providers = Object.values(metadata).map(asObject)
  const serviceTier = providers.find((provider) => provider.serviceTier)?.serviceTier
  const google = providers.find(({ usageMetadata }) => isObject(usageMetadata))
  if (google !== undefined) {
    const usageMetadata = { ...asObject(google.usageMetadata), serviceTier }
    return readGeminiResponse({ modelVersion: model, usageMetadata, candidates: [google] })
  }

  // Of a chat completion's tier, the SDK keeps only what is in the bodies.
  const inBody = (part: unknown) => asObject(asObject(part).body).service_tier
  const tier = asLabel(serviceTier ?? inBody(response) ?? inBody(step.request))
  const counts = {
    input: tokens(usage.inputTokens),
    output: tokens(usage.outputTokens),
    read: tokens(details.cacheReadTokens),
    written: tokens(details.cacheWriteTokens),
    writtenLong: longLivedWrites(asObject(usage.raw)),
    webSearches: asArray(step.content).map(asObject).filter(isSearchResult).length,
  }
  return { charges: [chargeOf(model, counts, tier)], isRough: counts.writtenLong > 0 || isUnlisted(tier) }
}

/** The tool has whatever name the program gave it. */
function isSearchResult({ type, providerExecuted, output }: JsonObject): boolean {
  return type === 'tool-result' && providerExecuted === true && asObject(asObject(output).action).type === 'search'
}
