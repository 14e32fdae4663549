import { promptTokens } from '../../model/tokens.ts'
import { InterkitError } from '../../support/error.ts'
import { asArray, asLabel, asObject, isObject, type JsonObject } from '../../support/json.ts'
import { readStep } from './ai-sdk.ts'
import { readAgentResult, readMessage, withDelta } from './anthropic.ts'
import { type ApiCall, distinctId } from './call.ts'
import { readGeminiResponse } from './gemini.ts'
import { readChatCompletion, readResponse } from './openai.ts'
import type { PendingReply } from './shapes.ts'

const SHAPES =
  'an Anthropic message, an OpenAI response or chat completion, a Gemini response, an Agent SDK result or an AI SDK result'

/** The requests that a reply tells of. Throws if its shape is unknown, or if it has no usage. */
export function readReply(reply: unknown): [ApiCall, ...ApiCall[]] {
  const calls = callsIn(reply)
  if (calls === undefined) throw new InterkitError('INVALID_INPUT', whatToPass(reply))
  if (calls.length > 0) return calls as [ApiCall, ...ApiCall[]]
  throw new InterkitError(
    'INVALID_INPUT',
    'The reply has no usage. Of a stream, pass the last event or a list of all. A streamed chat completion needs stream_options: { include_usage: true }.',
  )
}

/** By its method, since merely reading its `steps` would start the stream. */
export function isPending(reply: unknown): reply is PendingReply {
  return isObject(reply) && 'consumeStream' in reply
}

/** `undefined` for an unknown shape. */
function callsIn(reply: unknown): ApiCall[] | undefined {
  if (Array.isArray(reply))
    return reply.every(isSettled) ? callsInList(reply.flatMap((item) => item.steps ?? item).map(asObject)) : undefined
  if (!isSettled(reply)) return undefined
  if (Array.isArray(reply.steps)) return callsInList(reply.steps.map(asObject))
  const call = readOne(reply)
  return call === undefined ? undefined : call === null ? [] : [call]
}

function isSettled(reply: unknown): reply is JsonObject {
  return isObject(reply) && !isPending(reply) && !('partialObjectStream' in reply)
}

/** `null` for a known shape without usage. */
function readOne(reply: JsonObject): ApiCall | null | undefined {
  const [usage, response] = [asObject(reply.usage), asObject(reply.response)]
  if (reply.type === 'result') return readAgentResult(reply)
  if (isStep(reply)) return readStep(reply)
  if (response.object === 'response') return readOne(response)
  if (isObject(reply.usageMetadata)) return 'promptTokenCount' in reply.usageMetadata ? readGeminiResponse(reply) : null
  if ('prompt_tokens' in usage) return readChatCompletion(reply)
  if ('input_tokens' in usage && reply.type !== 'message_delta')
    return reply.object === 'response' || 'input_tokens_details' in usage ? readResponse(reply) : readMessage(reply)
  return 'choices' in reply || 'candidates' in reply || reply.object === 'response' ? null : undefined
}

function isStep({ response, usage }: JsonObject): boolean {
  return isObject(usage) && 'modelId' in asObject(response)
}

/**
 * Each step is a request. Anything else that shares an id is one reply as it grows, so its fullest form counts.
 * Without ids, a reply grows until it is complete. One that never has usage leaves the list incomplete.
 */
function callsInList(items: JsonObject[]): ApiCall[] | undefined {
  if (items.every(isStep)) return callsInSteps(items)
  const calls = new Map<string | number, ApiCall>()
  const withoutUsage = new Set<string | null>()
  let completed = 0
  let ended: ApiCall | null = null
  let message: JsonObject = {}
  let isKnown = false
  for (const item of items) {
    if (item.type === 'message_start') message = asObject(item.message)
    if (item.type === 'message_delta') message = withDelta(message, item)
    const call = readOne(item.type === 'message_start' || item.type === 'message_delta' ? message : item)
    if (call) {
      const isTrailing = ended !== null && hasOnlyUsage(item) && goesOnFrom(ended, call)
      if (ended !== null && !isTrailing) completed++
      const key = call.id === null ? completed : distinctId(call.id, call.at)
      if (call.charges[0].outputTokens >= (calls.get(key)?.charges[0].outputTokens ?? 0)) calls.set(key, call)
      if (!isTrailing) ended = call.complete ? call : null
    }
    if (call === null) withoutUsage.add(asLabel(item.id ?? item.responseId ?? asObject(item.response).id))
    if (call === undefined && !mayBePassedOver(item)) return undefined
    isKnown ||= call !== undefined
  }
  const counted = new Set([null, ...[...calls.values()].map(({ id }) => id)])
  const isWhole = [...withoutUsage].every((id) => counted.has(id))
  return isKnown ? [...calls.values()].map((call) => ({ ...call, complete: call.complete && isWhole })) : undefined
}

/** A stream's chunk that may follow the one that ended its reply. */
function hasOnlyUsage({ object, usageMetadata, candidates, promptFeedback }: JsonObject): boolean {
  if (asObject(promptFeedback).blockReason) return false
  const { content, finishReason } = asObject(asArray(candidates)[0])
  const saysNothing = !finishReason && asArray(asObject(content).parts).every((part) => asObject(part).text === '')
  return object === 'chat.completion.chunk' || (isObject(usageMetadata) && saysNothing)
}

/** A reply's output never shrinks. Before it has any, only its prompt tells it from the next. */
function goesOnFrom({ charges: [earlier] }: ApiCall, { charges: [later] }: ApiCall): boolean {
  return (
    later.outputTokens >= earlier.outputTokens &&
    (later.outputTokens > 0 || promptTokens(later) === promptTokens(earlier))
  )
}

/** An event or a message that names its type. Of those that hold usage, only the Agent SDK's are covered by a result. */
function mayBePassedOver({ type, message }: JsonObject): boolean {
  return type === 'assistant' || (typeof type === 'string' && !isObject(asObject(message).usage))
}

function callsInSteps(steps: JsonObject[]): ApiCall[] {
  const calls = steps.flatMap((step) => readStep(step) ?? [])
  return calls.map((call, index) => ({
    ...call,
    // Some relays give every reply one id.
    id: index > 0 && call.id === calls[0]?.id ? `${call.id} ${index}` : call.id,
    complete: call.complete && calls.length === steps.length,
  }))
}

function whatToPass(reply: unknown): string {
  const given = asObject(reply)
  if (isPending(reply))
    return 'This stream has not ended. Pass `await result.steps`, or the event that `onFinish` gets.'
  if ('partialObjectStream' in given) return 'This stream has not ended. Pass the event that `onFinish` gets.'
  if ('then' in given) return 'This is a promise. Await it, and pass the reply.'
  if (Symbol.asyncIterator in given) return 'This is a stream. Pass its final reply, or a list of all its events.'
  return `This is not ${SHAPES}. Pass all that the SDK returned, and not only its usage.`
}
