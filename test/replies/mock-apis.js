// Anthropic's, OpenAI's and Google's APIs on loopback. Each bills every request the same, and says so in its own way.

import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'

/** A request that offers this tool, and has no result of it yet, is answered with a call of it. */
export const TOOL = 'lookup'

export async function startMockApis() {
  const requests = []
  const server = createServer(async (request, response) => {
    const body = await json(request).catch(() => ({}))
    const api = APIS.find(([path]) => path.test(request.url))?.[1]
    if (api === undefined) return response.writeHead(404).end('{}')
    requests.push(body)
    const { whole, events } = api(body, request.url)
    const isStreamed = body.stream || request.url.includes('stream')
    response.setHeader('content-type', isStreamed ? 'text/event-stream' : 'application/json')
    const toFrame = (event) => `${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`
    response.end(isStreamed ? events.map(toFrame).join('') : JSON.stringify(whole))
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    requests,
    close: () => server.close().closeAllConnections(),
  }
}

const APIS = [
  [/\/messages(?:\?|$)/, messages],
  [/\/responses$/, responses],
  [/\/chat\/completions$/, chat],
  [/generateContent/i, gemini],
]

const now = () => Math.floor(Date.now() / 1000)

function messages({ model, tools, messages: turns, speed }) {
  const calls = tools?.some(({ name }) => name === TOOL) && turns.length === 1
  const block = calls ? { type: 'tool_use', id: 'toolu_1', name: TOOL, input: {} } : { type: 'text', text: '{}' }
  const usage = {
    input_tokens: 1000,
    cache_read_input_tokens: 20_000,
    cache_creation_input_tokens: 3000,
    cache_creation: { ephemeral_5m_input_tokens: 1000, ephemeral_1h_input_tokens: 2000 },
    output_tokens: 500,
    server_tool_use: { web_search_requests: 1, web_fetch_requests: 0 },
    service_tier: 'standard',
    speed: speed ?? 'standard',
  }
  const stop_reason = calls ? 'tool_use' : 'end_turn'
  const whole = {
    id: `msg_${randomUUID()}`,
    type: 'message',
    role: 'assistant',
    model,
    content: [block],
    stop_reason,
    usage,
  }
  const opening = {
    ...whole,
    content: [],
    stop_reason: null,
    usage: { ...usage, output_tokens: 1, server_tool_use: null },
  }
  const closing = {
    output_tokens: 500,
    input_tokens: null,
    cache_read_input_tokens: null,
    server_tool_use: usage.server_tool_use,
  }
  const delta = calls ? { type: 'input_json_delta', partial_json: '{}' } : { type: 'text_delta', text: '{}' }
  const events = [
    { type: 'message_start', message: opening },
    { type: 'content_block_start', index: 0, content_block: calls ? block : { ...block, text: '' } },
    { type: 'content_block_delta', index: 0, delta },
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: { stop_reason, stop_sequence: null }, usage: closing },
    { type: 'message_stop' },
  ]
  return { whole, events }
}

function responses({ model, service_tier = 'default' }) {
  const searched = (id, action) => ({ type: 'web_search_call', id, status: 'completed', action })
  const output = [
    searched('ws_1', { type: 'search', query: 'tea' }),
    searched('ws_2', { type: 'open_page', url: 'https://example.com' }),
    {
      type: 'message',
      id: 'msg_1',
      role: 'assistant',
      content: [{ type: 'output_text', text: '{}', annotations: [] }],
    },
  ]
  const usage = {
    input_tokens: 24_000,
    input_tokens_details: { cached_tokens: 20_000, cache_write_tokens: 3000 },
    output_tokens: 500,
    output_tokens_details: { reasoning_tokens: 300 },
    total_tokens: 24_500,
  }
  const whole = {
    id: `resp_${randomUUID()}`,
    object: 'response',
    created_at: now(),
    model,
    status: 'completed',
    service_tier,
    output,
    usage,
  }
  const events = [
    { type: 'response.created', response: { ...whole, status: 'in_progress', output: [], usage: null } },
    ...output.flatMap((item, output_index) =>
      ['added', 'done'].map((state) => ({ type: `response.output_item.${state}`, output_index, item })),
    ),
    { type: 'response.completed', response: whole },
  ]
  return { whole, events }
}

function chat({ model, service_tier = 'default', stream_options }) {
  const head = { id: `chatcmpl-${randomUUID()}`, created: now(), model, service_tier }
  const message = { role: 'assistant', content: '{}' }
  const usage = {
    prompt_tokens: 24_000,
    prompt_tokens_details: { cached_tokens: 20_000, cache_write_tokens: 3000 },
    completion_tokens: 500,
    completion_tokens_details: { reasoning_tokens: 300 },
    total_tokens: 24_500,
  }
  const chunk = (choices, rest) => ({ ...head, object: 'chat.completion.chunk', choices, ...rest })
  return {
    whole: { ...head, object: 'chat.completion', choices: [{ index: 0, message, finish_reason: 'stop' }], usage },
    events: [
      chunk([{ index: 0, delta: message, finish_reason: null }]),
      chunk([{ index: 0, delta: {}, finish_reason: 'stop' }]),
      ...(stream_options?.include_usage ? [chunk([], { usage })] : []),
    ],
  }
}

function gemini({ serviceTier, tools, contents }, url) {
  const head = { responseId: randomUUID(), modelVersion: /models\/([^:]+)/.exec(url)[1] }
  const calls = JSON.stringify(tools ?? []).includes(TOOL) && contents.length === 1
  const content = { role: 'model', parts: [calls ? { functionCall: { name: TOOL, args: {} } } : { text: '{}' }] }
  const usageMetadata = {
    promptTokenCount: 20_900,
    cachedContentTokenCount: 20_000,
    toolUsePromptTokenCount: 100,
    candidatesTokenCount: 200,
    thoughtsTokenCount: 300,
    totalTokenCount: 21_500,
    serviceTier,
  }
  const groundingMetadata = { webSearchQueries: ['tea', 'green tea'] }
  const whole = { ...head, candidates: [{ content, finishReason: 'STOP', groundingMetadata }], usageMetadata }
  const opening = { ...head, candidates: [{ content }], usageMetadata: { promptTokenCount: 20_900 } }
  return { whole, events: [opening, whole] }
}
