import { asArray, asLabel, asObject, type JsonObject } from '../../support/json.ts'
import { type ApiCall, chargeOf, isUnlisted, tokens } from './call.ts'

export function readResponse(response: JsonObject): ApiCall {
  const usage = asObject(response.usage)
  const calls = asArray(response.output).map(asObject)
  const webSearches = calls.filter(({ type, action }) => type === 'web_search_call' && isSearch(action)).length
  const counts = { input: usage.input_tokens, output: usage.output_tokens, details: usage.input_tokens_details }
  return readCall(response, response.created_at, counts, webSearches)
}

/** A search is billed, but not the opening of a page. */
function isSearch(action: unknown): boolean {
  return (asObject(action).type ?? 'search') === 'search'
}

export function readChatCompletion(completion: JsonObject): ApiCall {
  const usage = asObject(completion.usage)
  const counts = { input: usage.prompt_tokens, output: usage.completion_tokens, details: usage.prompt_tokens_details }
  return readCall(completion, completion.created, counts, 0)
}

function readCall(
  reply: JsonObject,
  seconds: unknown,
  given: Record<'input' | 'output' | 'details', unknown>,
  webSearches: number,
): ApiCall {
  const [usage, details, tier] = [asObject(reply.usage), asObject(given.details), asLabel(reply.service_tier)]
  const input = tokens(given.input)
  const counts = {
    input,
    // Some who speak this protocol, such as xAI, count reasoning in the total alone.
    output: Math.max(tokens(given.output), tokens(usage.total_tokens) - input),
    read: tokens(details.cached_tokens),
    written: tokens(details.cache_write_tokens),
    writtenLong: longLivedWrites(usage),
    webSearches,
  }
  const hasSound = Boolean(details.audio_tokens || asObject(usage.completion_tokens_details).audio_tokens)
  return {
    id: asLabel(reply.id),
    at: typeof seconds === 'number' ? Math.round(seconds * 1000) : null,
    complete: true,
    isRough: hasSound || counts.writtenLong > 0 || isUnlisted(tier),
    charges: [chargeOf(reply.model, counts, tier)],
    requestedModel: null,
  }
}

export function longLivedWrites(usage: JsonObject): number {
  return tokens(asObject(asObject(usage.input_tokens_details).cache_write_tokens_details).ttl_12h_tokens)
}
