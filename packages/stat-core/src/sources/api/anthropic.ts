import { type Charge, noQuantities, totalTokens } from '../../model/tokens.ts'
import { asLabel, asObject, type JsonObject } from '../../support/json.ts'
import { readCharges } from '../claude-code/charges.ts'
import { readModelUsage } from '../claude-code/model-usage.ts'
import { type ApiCall, impossibleCounts, isUnlisted, modelOf } from './call.ts'

export function readMessage(message: JsonObject): ApiCall {
  const [model, usage] = [modelOf(message.model), asObject(message.usage)]
  const charges = readCharges(usage, model)
  if (charges === 'invalid') throw impossibleCounts()
  const tier = asLabel(usage.service_tier)
  return {
    id: asLabel(message.id),
    at: null,
    complete: message.stop_reason !== null,
    // Anthropic's priority tier is a contract, and not the fast mode that others mean by the word.
    isRough: tier === 'priority' || isUnlisted(tier),
    charges:
      charges === 'free' ? [{ model, ...noQuantities(), fast: false, usResidency: false, batch: false }] : charges,
    requestedModel: null,
  }
}

/** A stream's first event has the prompt's counts, and its last delta those that have changed since. */
export function withDelta(message: JsonObject, event: JsonObject): JsonObject {
  const stop_reason = asObject(event.delta).stop_reason
  return { ...message, stop_reason, usage: withCounts(asObject(message.usage), asObject(event.usage)) }
}

/** A count of `null` says nothing. */
export function withCounts(usage: JsonObject, later: JsonObject): JsonObject {
  return { ...usage, ...Object.fromEntries(Object.entries(later).filter(([, value]) => value != null)) }
}

/** Its `usage` is only the main thread's last turn, but nothing else tells the speed and the place. */
export function readAgentResult(result: JsonObject): ApiCall | null {
  const models = readModelUsage(result.modelUsage)
  if (models === null) throw impossibleCounts()
  const [byModel, { speed, inference_geo }] = [asObject(result.modelUsage), asObject(result.usage)]
  const costOf = (model: string) => Number(asObject(byModel[model]).costUSD)
  const [main] = models.map(([model]) => model).sort((a, b) => costOf(b) - costOf(a))
  const [first, ...rest] = models
    .filter(([, quantities]) => totalTokens(quantities) > 0)
    // The merge rule prefers more output in the first charge, and in this order a later total never has less.
    .sort(([, a], [, b]) => b.outputTokens - a.outputTokens)
    .map(([model, quantities]): Charge => {
      const fast = speed === 'fast' && model === main
      return { model, ...quantities, fast, usResidency: inference_geo === 'us', batch: false, isSum: true }
    })
  if (first === undefined) return null
  const call = { at: null, complete: true, isRough: speed === 'fast' && rest.length > 0, requestedModel: null }
  const sessionId = asLabel(result.session_id) ?? undefined
  return { ...call, id: sessionId ?? asLabel(result.uuid), sessionId, charges: [first, ...rest] }
}
