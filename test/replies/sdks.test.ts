// The real SDKs against a mock. What they return goes to `priceUsage` and `recordUsage` untouched.

import { join } from 'node:path'
import { createAnthropic } from '@ai-sdk/anthropic'
import { createGoogleGenerativeAI } from '@ai-sdk/google'
import { createOpenAI } from '@ai-sdk/openai'
import Anthropic from '@anthropic-ai/sdk'
import { GoogleGenAI } from '@google/genai'
import { priceUsage } from '@interkit/stat-core'
import { journalFolder, recordUsage } from '@interkit/stat-core/journal'
import { openLedger } from '@interkit/stat-core/ledger'
import { generateObject, generateText, jsonSchema, stepCountIs, streamText, tool } from 'ai'
import OpenAI from 'openai'
import { afterAll, describe, expect, test } from 'vitest'
import { startMockApis, TOOL } from './mock-apis.js'

const mock = await startMockApis()
const home = process.env.INTERKIT_HOME
const ledger = await openLedger({ database: join(home, 'ledger.db'), journal: journalFolder(home) })
afterAll(() => ledger.close().finally(mock.close))

const access = { apiKey: 'none', baseURL: `${mock.url}/v1` }
const anthropic = new Anthropic({ apiKey: 'none', authToken: null, baseURL: mock.url })
const openai = new OpenAI(access)
const google = new GoogleGenAI({ apiKey: 'none', vertexai: false, httpOptions: { baseUrl: mock.url } })

const messages = [{ role: 'user', content: 'Hello' }]
const toClaude = { model: 'claude-opus-5', max_tokens: 1000, messages }
const toResponses = { model: 'gpt-6-sol', input: 'Hello' }
const toChat = { model: 'gpt-6-sol', messages }
const toStreamedChat = { ...toChat, stream: true, stream_options: { include_usage: true } }
const toGemini = { model: 'gemini-2.5-pro', contents: 'Hello' }

const counts = { inputTokens: 1000, outputTokens: 500, cacheReadTokens: 20_000, webSearches: 1 }
const bill = (model, writes, tokensUsd, searchUsd) => ({
  model,
  usage: { ...counts, cacheWrite5mTokens: writes[0], cacheWrite1hTokens: writes[1], webSearches: searchUsd ? 1 : 0 },
  tokensUsd,
  searchUsd,
})
// Dollars a million, from the makers' lists: input, output, cache read and cache writes.
const CLAUDE = bill(
  'claude-opus-5',
  [1000, 2000],
  (1000 * 5 + 500 * 25 + 20_000 * 0.5 + 1000 * 6.25 + 2000 * 10) / 1e6,
  0.01,
)
const RESPONSE = bill('gpt-6-sol', [3000, 0], (1000 * 2 + 500 * 10 + 20_000 * 0.2 + 3000 * 2.5) / 1e6, 0.01)
const CHAT = bill('gpt-6-sol', [3000, 0], RESPONSE.tokensUsd, 0)
const GEMINI = bill('gemini-2.5-pro', [0, 0], (1000 * 1.25 + 500 * 10 + 20_000 * 0.125) / 1e6, 0.035)

async function all(stream) {
  const events = []
  for await (const event of await stream) events.push(event)
  return events
}
const last = async (stream) => (await all(stream)).at(-1)

async function expectBilled(reply, { model, usage, tokensUsd, searchUsd }, { times = 1, requests = 1 } = {}) {
  const priced = priceUsage(reply)
  const used = Object.fromEntries(Object.entries(usage).map(([key, count]) => [key, count * requests]))
  const costUsd = expect.closeTo(requests * (tokensUsd * times + searchUsd), 9)
  expect(priced).toEqual({ model, usage: used, costUsd, isComplete: true, isEstimate: false })

  const tags = { test: expect.getState().currentTestName }
  expect([recordUsage(reply, { tags }), recordUsage(reply, { tags })]).toEqual([{ ok: true }, { ok: true }])
  await ledger.sync()
  const { rows } = await ledger.usage({ by: ['source', 'model'], tags })
  expect(rows).toMatchObject([
    { keys: ['api', model], ...used, requests, costUsd: priced.costUsd, incompleteRequests: 0 },
  ])
}

test.each([
  ['a message', CLAUDE, () => anthropic.messages.create(toClaude)],
  ["a stream's final message", CLAUDE, () => anthropic.messages.stream(toClaude).finalMessage()],
  ["a message's events", CLAUDE, () => all(anthropic.messages.create({ ...toClaude, stream: true }))],
  ['a fast message', CLAUDE, () => anthropic.beta.messages.create({ ...toClaude, speed: 'fast' }), 2],
  ['a response', RESPONSE, () => openai.responses.create(toResponses)],
  ["a stream's final response", RESPONSE, () => openai.responses.stream(toResponses).finalResponse()],
  ["a response's last event", RESPONSE, () => last(openai.responses.create({ ...toResponses, stream: true }))],
  ["a response's events", RESPONSE, () => all(openai.responses.create({ ...toResponses, stream: true }))],
  ['a flex response', RESPONSE, () => openai.responses.create({ ...toResponses, service_tier: 'flex' }), 0.5],
  ['a chat completion', CHAT, () => openai.chat.completions.create(toChat)],
  ["a stream's final completion", CHAT, () => openai.chat.completions.stream(toStreamedChat).finalChatCompletion()],
  ["a completion's last chunk", CHAT, () => last(openai.chat.completions.create(toStreamedChat))],
  ["a completion's chunks", CHAT, () => all(openai.chat.completions.create(toStreamedChat))],
  ['a priority completion', CHAT, () => openai.chat.completions.create({ ...toChat, service_tier: 'priority' }), 2],
  ['a Gemini response', GEMINI, () => google.models.generateContent(toGemini)],
  ["Gemini's last chunk", GEMINI, () => last(google.models.generateContentStream(toGemini))],
  ["Gemini's chunks", GEMINI, () => all(google.models.generateContentStream(toGemini))],
  [
    'Gemini on flex',
    GEMINI,
    () => google.models.generateContent({ ...toGemini, config: { serviceTier: 'flex' } }),
    0.5,
  ],
])('%s', async (_, billed, call, times = 1) => expectBilled(await call(), billed, { times }))

test('chunks that are recorded one by one count once, as the fullest', async () => {
  const chunks = await all(google.models.generateContentStream(toGemini))
  expect(chunks.map((chunk) => priceUsage(chunk).isComplete)).toEqual([false, true])
  for (const chunk of chunks) recordUsage(chunk, { tags: { test: 'chunks' } })
  await ledger.sync()
  const { totals } = await ledger.usage({ tags: { test: 'chunks' } })
  expect(totals).toMatchObject({ ...GEMINI.usage, requests: 1, incompleteRequests: 0 })
})

test("Gemini's own loop of function calls gives only its last request, which is flagged", async () => {
  const callable = {
    tool: async () => ({ functionDeclarations: [{ name: TOOL }] }),
    callTool: async () => [{ functionResponse: { name: TOOL, response: {} } }],
  }
  const reply = await google.models.generateContent({ ...toGemini, config: { tools: [callable] } })
  expect(priceUsage(reply)).toMatchObject({ usage: GEMINI.usage, isComplete: false })
})

test('what is not a finished reply is refused, with what to pass instead', async () => {
  const silent = await all(openai.chat.completions.create({ ...toChat, stream: true }))
  expect(() => priceUsage(silent)).toThrow('include_usage')
  const promise = anthropic.messages.create(toClaude)
  expect(() => priceUsage(promise)).toThrow('Await it')
  const { usage } = await promise
  expect(() => priceUsage(usage)).toThrow('not only its usage')
  const stream = anthropic.messages.stream(toClaude)
  expect(() => priceUsage(stream)).toThrow('This is a stream')
  await stream.done()
})

describe("Vercel's AI SDK", () => {
  const claude = createAnthropic(access)('claude-opus-5')
  const [responses, chat] = [createOpenAI(access).responses('gpt-6-sol'), createOpenAI(access).chat('gpt-6-sol')]
  const gemini = createGoogleGenerativeAI(access)('gemini-2.5-pro')
  const anything = jsonSchema({ type: 'object', properties: {} })
  const search = { tools: { find: createOpenAI(access).tools.webSearch() } }
  const flex = (provider) => ({ providerOptions: { [provider]: { serviceTier: 'flex' } } })

  describe.each([
    ['Claude', CLAUDE, { model: claude }, {}],
    [
      'Claude with a tool',
      CLAUDE,
      { model: claude, tools: { [TOOL]: tool({ inputSchema: anything, execute: () => 'tea' }) } },
      { requests: 2 },
    ],
    ['responses', RESPONSE, { model: responses, ...search }, {}],
    ['responses on flex', RESPONSE, { model: responses, ...search, ...flex('openai') }, { times: 0.5 }],
    ['chat', CHAT, { model: chat }, {}],
    ['chat on flex', CHAT, { model: chat, ...flex('openai') }, { times: 0.5 }],
    ['Gemini', GEMINI, { model: gemini }, {}],
    ['Gemini on flex', GEMINI, { model: gemini, ...flex('google') }, { times: 0.5 }],
  ])('%s', (_, billed, settings, terms) => {
    const request = { ...settings, prompt: 'Hello', stopWhen: stepCountIs(2) }

    test('generated', async () => expectBilled(await generateText(request), billed, terms))

    test('streamed', async () => {
      let finished: unknown
      const result = streamText({ ...request, onFinish: (event) => (finished = event) })
      expect(recordUsage(result)).toMatchObject({ ok: false, message: expect.stringContaining('await result.steps') })
      expect(await priceUsage(result)).toEqual(priceUsage(await result.steps))
      await result.consumeStream()
      expect(priceUsage(finished)).toEqual(priceUsage(await result.steps))
      await expectBilled(finished, billed, terms)
    })
  })

  test('an object', async () =>
    expectBilled(await generateObject({ model: chat, schema: anything, prompt: 'Hello' }), CHAT))

  test('a list of results adds up all their steps', async () => {
    const tools = { [TOOL]: tool({ inputSchema: anything, execute: () => 'tea' }) }
    const call = () => generateText({ model: claude, tools, prompt: 'Hello', stopWhen: stepCountIs(2) })
    await expectBilled([await call(), await call()], CLAUDE, { requests: 4 })
  })
})
