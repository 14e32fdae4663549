// Cases that the real SDKs are not needed for. Those are in test/replies.

import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createPriceBook, InterkitError, priceUsage } from '../index.ts'
import { otherMakers } from '../pricing/other-makers.ts'

const message = (model, usage) => ({ type: 'message', model, usage: { input_tokens: 0, output_tokens: 0, ...usage } })
const completion = (model, usage, rest) => ({ model, usage: { prompt_tokens: 1e5, ...usage }, ...rest })
const gemini = (modelVersion, usage, candidate) => ({
  modelVersion,
  usageMetadata: { promptTokenCount: 0, ...usage },
  candidates: [{ finishReason: 'STOP', ...candidate }],
})
const step = (inputTokens, rest) => ({
  usage: { inputTokens, outputTokens: inputTokens && 0, inputTokenDetails: {} },
  response: { id: 'a', modelId: 'claude-sonnet-4-5' },
  ...rest,
})
const result = (modelUsage, usage) => ({ type: 'result', session_id: 's', modelUsage, usage })
const withOthers = { prices: createPriceBook({ tables: [otherMakers] }) }
const SEARCHED = { groundingMetadata: { webSearchQueries: ['a', '', 'b', 'a'] } }
const ADVISED = { iterations: [{ type: 'advisor_message', model: 'claude-opus-5', output_tokens: 1e5 }] }

test.each([
  ['a long context', message('claude-haiku-5-5', { input_tokens: 2e5 }), 0.1],
  [
    'a batch in the US',
    message('claude-opus-5', { input_tokens: 1e5, service_tier: 'batch', inference_geo: 'us' }),
    0.275,
  ],
  ['an advisor', message('claude-haiku-4-5', { input_tokens: 1e5, ...ADVISED }), 2.6],
  ['nothing', message('claude-opus-5'), 0],
  [
    'reasoning that only the total has',
    completion('gpt-6-sol', { completion_tokens: 10, total_tokens: 101_000 }),
    0.21,
  ],
  ["Vertex's flex", gemini('gemini-2.5-pro', { promptTokenCount: 1e5, trafficType: 'ON_DEMAND_FLEX' }), 0.0625],
  ["Gemini 3's searches", gemini('gemini-3-flash-preview', {}, SEARCHED), 0.028],
  ['steps, none of which is long', { steps: [step(150_000), step(150_000)] }, 0.9],
  ['a regional profile', step(1e5, { model: { modelId: 'eu.anthropic.claude-sonnet-4-5-20250929-v1:0' } }), 0.33],
  ['a model without a price', message('claude-opus-99', { input_tokens: 1 }), null],
  ['a tier without a price', completion('gpt-4', {}, { service_tier: 'priority' }), null],
])('%s', (_, reply, costUsd) => {
  expect(priceUsage(reply, { at: '2026-10-20' })).toMatchObject({ costUsd, isEstimate: false, isComplete: true })
})

test("the time is the given one, else the reply's if that can be true, else now", () => {
  const luna = (created) => completion('gpt-5.6-luna', {}, { created })
  const july = Date.parse('2026-07-15')
  expect(priceUsage(luna(july / 1000)).costUsd).toBe(0.1)
  for (const at of [july, new Date(july), '2026-07-15']) expect(priceUsage(luna(0), { at }).costUsd).toBe(0.1)
  for (const created of [0, july, undefined])
    expect(priceUsage(luna(created))).toEqual(priceUsage(luna(0), { at: Date.now() }))
  for (const at of [july / 1000, 'soon', null]) expect(() => priceUsage(luna(0), { at })).toThrow('The "at" option')
})

test('other makers and own prices come with a book', () => {
  const reply = completion('z-ai/glm-5')
  expect([priceUsage(reply).costUsd, priceUsage(reply, withOthers).costUsd]).toEqual([null, 0.1])
  expect(() => priceUsage(reply, { prices: { 'glm-5': {} } })).toThrow('createPriceBook')
})

test.each([
  ['an estimated rate', completion('deepseek-chat')],
  ['sound', completion('gpt-4o', { prompt_tokens_details: { audio_tokens: 5 } })],
  ['a picture', gemini('gemini-2.5-pro', { candidatesTokensDetails: [{ modality: 'IMAGE' }] })],
  ['capacity bought ahead', completion('gpt-4o', {}, { service_tier: 'scale' })],
  ['a total that may hide a long context', result({ 'claude-haiku-5-5': { inputTokens: 2e5 } })],
])('%s makes an estimate', (_, reply) => expect(priceUsage(reply, withOthers).isEstimate).toBe(true))

test("an Agent SDK result is every model's total, and none of it one long request", () => {
  const modelUsage = {
    'claude-haiku-5-5': { inputTokens: 1e6, outputTokens: 1e5, costUSD: 0.15 },
    'claude-opus-5[1m]': { cacheCreationInputTokens: 3e5, cacheCreationEphemeral1hInputTokens: 1e5, costUSD: 2.25 },
  }
  expect(priceUsage(result(modelUsage))).toMatchObject({ model: 'claude-opus-5', costUsd: 2.4 })
  expect(priceUsage(result(modelUsage, { speed: 'fast' }))).toMatchObject({ costUsd: 4.65, isEstimate: true })
})

test('a step without usage makes the rest a lower bound', () => {
  expect(priceUsage({ steps: [step(1e5), step(undefined)] })).toMatchObject({ costUsd: 0.3, isComplete: false })
})

test.each([
  [undefined, 'This is not'],
  ['text', 'This is not'],
  [{ model: 'gpt-4o', usage: { tokens: 5 } }, 'This is not'],
  [[completion('gpt-4o'), { tokens: 5 }], 'This is not'],
  [[], 'no usage'],
  [result({}), 'no usage'],
  [{ object: 'response', model: 'gpt-4o', usage: null }, 'no usage'],
  [completion(undefined), 'names no model'],
  [{ ...step(1), usage: { inputTokens: 1, cachedInputTokens: 5 } }, 'AI SDK 6'],
  [completion('gpt-4o', { prompt_tokens_details: { cached_tokens: 1e6 } }), 'cannot be right'],
  [completion('gpt-4o', { completion_tokens: '5' }), 'cannot be right'],
  [message('claude-opus-5', { output_tokens: -1 }), 'cannot be right'],
])('%j is refused', (reply, cause) => {
  expect(() => priceUsage(reply)).toThrow(
    expect.objectContaining({ code: 'INVALID_INPUT', message: expect.stringContaining(cause) }),
  )
})

test('whatever a field holds, the answer is whole numbers or INVALID_INPUT', () => {
  const replies = [
    message('claude-opus-5', { cache_creation: { ephemeral_1h_input_tokens: 1 }, ...ADVISED }),
    completion(
      'gpt-4o',
      { completion_tokens: 1, total_tokens: 2, prompt_tokens_details: { cached_tokens: 1 } },
      { created: 1 },
    ),
    gemini('gemini-2.5-pro', { thoughtsTokenCount: 1, cachedContentTokenCount: 0 }, SEARCHED),
    { steps: [step(5, { providerMetadata: { anthropic: { usage: { output_tokens: 1 } } } }), step(5)] },
    result({ 'claude-opus-5': { inputTokens: 1, costUSD: 1 } }),
  ]
  fc.assert(
    fc.property(fc.constantFrom(...replies), fc.nat(14), fc.jsonValue(), (sound, place, value) => {
      let seen = 0
      const reply = JSON.parse(JSON.stringify(sound), (_, own) => (seen++ === place ? value : own))
      try {
        const { usage, costUsd } = priceUsage(reply)
        return Object.values(usage).every((count) => Number.isInteger(count) && count >= 0) && (costUsd ?? 0) >= 0
      } catch (error) {
        return error instanceof InterkitError
      }
    }),
    { numRuns: 1000 },
  )
})

test("a book prices at today's rates when no time is given, and refuses what is no charge", () => {
  const book = createPriceBook()
  const charge = { ...priceUsage(message('claude-opus-5', { input_tokens: 1 })).usage, model: 'claude-opus-5' }
  expect(book.price(charge).input).toBe(5000)
  expect(book.priceAtStandardRates(charge.model, charge).input).toBe(5000)
  for (const wrong of [message('claude-opus-5'), { model: 'unknown' }, undefined])
    expect(() => book.price(wrong, Date.now())).toThrow('use priceUsage')
  expect(() => book.price(charge, '2026-06-01')).toThrow('milliseconds')
})

test('a blocked prompt, or the empty start of a stream, does not take the place of the reply before it', () => {
  const chunk = (text, promptTokenCount, candidatesTokenCount, finishReason) => ({
    modelVersion: 'gemini-2.5-pro',
    candidates: [{ content: { parts: [{ text }] }, finishReason }],
    usageMetadata: { promptTokenCount, candidatesTokenCount },
  })
  const blocked = {
    modelVersion: 'gemini-2.5-pro',
    promptFeedback: { blockReason: 'SAFETY' },
    usageMetadata: { promptTokenCount: 5 },
  }
  const stream = [chunk('', 1000, 0), chunk('a', 1000, 500, 'STOP')]
  const replies = [[blocked], stream, [...stream, chunk('', 1000, 500)], [chunk('a', 1000, 500, 'STOP')]]
  for (const first of replies)
    for (const second of replies)
      expect(priceUsage([...first, ...second]).costUsd).toBeCloseTo(
        priceUsage(first).costUsd + priceUsage(second).costUsd,
        9,
      )
})

test('a listed reply without usage makes the sum incomplete, and a last chunk of zeros takes nothing away', () => {
  const usage = { prompt_tokens: 1000, completion_tokens: 100 }
  const chat = (id, more) => ({
    id,
    object: 'chat.completion',
    model: 'gpt-4o',
    choices: [{ finish_reason: 'stop' }],
    ...more,
  })
  const chunk = (id, more) => chat(id, { object: 'chat.completion.chunk', ...more })
  const whole = { costUsd: 0.0035, isComplete: true }
  expect(priceUsage([chunk(''), chunk('a'), chunk('a', { usage })])).toMatchObject(whole)
  expect(
    priceUsage([chunk('a', { usage }), chunk('a', { usage: { prompt_tokens: 0, completion_tokens: 0 } })]),
  ).toMatchObject(whole)
  const cut = { type: 'response.created', response: { id: 'b', object: 'response', model: 'gpt-4o', usage: null } }
  for (const other of [chat('b'), chunk('b'), cut])
    expect(priceUsage([chat('a', { usage }), other])).toMatchObject({ ...whole, isComplete: false })
})

test('replies in a list are added up, also without ids of their own, and none is passed over', () => {
  const counts = { input_tokens: 1e6, output_tokens: 0 }
  const message = { type: 'message', model: 'claude-haiku-4-5', stop_reason: 'end_turn', usage: counts }
  expect(priceUsage([message, message, message]).costUsd).toBe(3)
  const usage = { prompt_tokens: 1e6, completion_tokens: 0 }
  const local = (created) => ({ id: 'chatcmpl-12', object: 'chat.completion', model: 'gpt-4o', created, usage })
  expect(priceUsage([local(1798700000), local(1798700100)]).costUsd).toBe(2 * priceUsage(local(1798700000)).costUsd)
  const counted = { modelVersion: 'gemini-2.5-flash', usageMetadata: { promptTokenCount: 1e5 } }
  const said = (finishReason) => ({ ...counted, candidates: [{ content: { parts: [{ text: 'Hi' }] }, finishReason }] })
  const stream = [said(), said('STOP'), counted]
  expect(priceUsage([...stream, ...stream]).costUsd).toBe(2 * priceUsage(said('STOP')).costUsd)
  expect(() => priceUsage([message, { type: 'succeeded', message }])).toThrow('This is not')
})
