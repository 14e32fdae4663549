import { once } from 'node:events'
import { appendFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { expect, onTestFinished, test } from 'vitest'
import { FIXTURES, readTree, writeTree } from '../../../../testing/files.ts'
import { at, jsonl, prompt, reply, toolUse } from '../../../../testing/lines.js'
import { minutesAgo } from '../support/history.ts'
import { createMachine, expectRefusal } from '../support/machine.ts'

const JOURNAL = new URL('../../../../packages/stat-core/dist/journal.js', import.meta.url)
const dispatch = toolUse('d', 'Agent', { subagent_type: 'Explore', description: 'SECRET errand', prompt: 'SECRET' })
const SESSION = {
  '-code-app/s1.jsonl': jsonl(
    prompt('SECRET wish', { uuid: 'p1', timestamp: at(0) }),
    reply('a', { input: 1e6, read: 2000, write1h: 300, output: 40, content: [dispatch], timestamp: at(1) }),
    prompt('SECRET again', { uuid: 'p2', timestamp: at(86_400) }),
    reply('b', { input: 5, model: 'mystery-1', timestamp: at(86_401) }),
  ),
  '-code-app/s1/subagents/agent-x.jsonl': jsonl(
    reply('c', { output: 1e6, agentId: 'x', isSidechain: true, timestamp: at(5) }),
  ),
  '-code-app/s1/subagents/agent-x.meta.json': '{"agentType":"Explore"}',
}

/** Its `status` is what it answers, after `accepts` more requests. */
async function startCollector() {
  const collector = { status: 200, accepts: 0, posts: [] }
  const server = createServer(async (request, response) => {
    const body = await buffer(request)
    const status = collector.accepts-- > 0 ? 200 : collector.status
    if (status === 200) collector.posts.push({ url: request.url, headers: request.headers, body })
    response.writeHead(status).end(collector.answer)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  const url = `http://127.0.0.1:${server.address().port}`
  const spans = () =>
    collector.posts
      .flatMap(({ body }) => JSON.parse(body).resourceSpans[0].scopeSpans[0].spans)
      .map((span) => ({
        ...span,
        ...Object.fromEntries(span.attributes.map(({ key, value }) => [key, Object.values(value)[0]])),
      }))
  const env = { OTEL_EXPORTER_OTLP_ENDPOINT: url, OTEL_EXPORTER_OTLP_PROTOCOL: 'http/json' }
  return Object.assign(collector, {
    url,
    env,
    spans,
    chats: () => spans().filter(({ name }) => name.startsWith('chat')),
  })
}

test('sends each request once, under its agent, prompt and session, with no content', async () => {
  const collector = await startCollector()
  const { json, projects } = createMachine(SESSION, { ...collector.env, OTEL_EXPORTER_OTLP_HEADERS: 'x-key=k1' })
  expect(await json('export otlp --dry-run')).toMatchObject({ requests: 3, spans: 9 })
  expect(collector.posts).toEqual([])
  await Promise.all([json('export otlp'), json('export otlp')])

  const byId = (id) => collector.spans().find(({ spanId }) => spanId === id)
  const pathOf = (span) => (span ? [...pathOf(byId(span.parentSpanId)), span.name] : [])
  expect(collector.chats().map((span) => pathOf(span).join(' > '))).toEqual([
    'session claude-code > prompt > invoke_agent main > chat claude-haiku-4-5-20251001',
    'session claude-code > prompt > invoke_agent main > chat mystery-1',
    'session claude-code > prompt > invoke_agent main > invoke_agent Explore > chat claude-haiku-4-5-20251001',
  ])
  const [first, unpriced] = collector.chats()
  expect(first).toMatchObject({
    'gen_ai.provider.name': 'anthropic',
    'gen_ai.conversation.id': 's1',
    'gen_ai.usage.input_tokens': 1_002_300,
    'gen_ai.usage.cache_read.input_tokens': 2000,
    'gen_ai.usage.output_tokens': 40,
    'interkit.cost_usd': 1.001,
    'interkit.project': 'app',
  })
  expect([unpriced['interkit.unpriced'], unpriced['interkit.cost_usd']]).toEqual([true, undefined])
  expect(collector.spans().filter((span) => 'gen_ai.usage.output_tokens' in span)).toEqual(collector.chats())
  expect(collector.posts).toMatchObject([{ url: '/v1/traces', headers: { 'x-key': 'k1' } }])
  expect(String(collector.posts[0].body)).not.toMatch(/SECRET|\/code/)

  const transcript = join(projects, '-code-app/s1.jsonl')
  appendFileSync(
    transcript,
    jsonl(reply('late', { input: 1, timestamp: at(2) }), reply('e', { output: 1, stop: null, ...minutesAgo(0) })),
  )
  expect(await json('export otlp')).toMatchObject({ requests: 1, spans: 1, waiting: 1 })
  appendFileSync(transcript, jsonl(reply('e', { output: 90, ...minutesAgo(0) })))
  expect(await json('export otlp')).toMatchObject({ requests: 1, waiting: 0 })
  expect(collector.chats().at(-1)['gen_ai.usage.output_tokens']).toBe(90)
})

test('goes on where a collector stopped taking spans', async () => {
  const collector = Object.assign(await startCollector(), { status: 401, accepts: 1 })
  const replies = Array.from({ length: 1200 }, (_, index) => reply(index, { input: 1, timestamp: at(index) }))
  const { run, json } = createMachine({ '-code-app/s1.jsonl': jsonl(...replies) }, collector.env)
  expectRefusal(await run('export otlp'), /did not take the spans \(HTTP 401\)/)
  collector.status = 200
  expect(await json('export otlp')).toMatchObject({ requests: 690 })
  expect([collector.chats().length, new Set(collector.chats().map(({ spanId }) => spanId)).size]).toEqual([1200, 1200])
})

test('--since holds for later exports, until an earlier one is given', async () => {
  const { json } = createMachine(SESSION, (await startCollector()).env)
  expect((await json('export otlp --since 2026-06-02')).requests).toBe(1)
  expect((await json('export otlp')).requests).toBe(0)
  expect((await json('export otlp --since 2026-01-01')).requests).toBe(2)
})

test('a background sync exports only once the config asks, and keeps a failure for status', async () => {
  const collector = Object.assign(await startCollector(), { status: 400 })
  const { run, json, configure } = createMachine(SESSION)
  await json('sync --background', collector.env)
  configure({ otlp: { endpoint: collector.url } })
  expect((await run('sync --background')).code).toBe(2)
  expect((await json('status')).hookFailures).toMatchObject([{ hook: 'Export', count: 1 }])
  collector.status = 200
  await json('sync --background')
  expect(collector.posts).toMatchObject([{ headers: { 'content-type': 'application/x-protobuf' } }])
  expectRefusal(await run('export otlp', { OTEL_EXPORTER_OTLP_PROTOCOL: 'grpc' }), /http\/protobuf or http\/json/)
})

test('the spans add up to the ledger while a rough account grows and gives way to fuller ones', async () => {
  const collector = await startCollector()
  const { json, start, root, projects } = createMachine({}, collector.env)
  const [stream] = Object.values(readTree(join(FIXTURES, 'headless/subagent/output')))
  const result = JSON.parse(stream.trim().split('\n').at(-1))
  const record = (inputTokens) => {
    const total = { type: 'result', session_id: 'sdk', modelUsage: { 'claude-haiku-4-5': { inputTokens } } }
    const code = `(await import('${JOURNAL}')).recordUsage(${JSON.stringify(total)})`
    return start([process.execPath, '--input-type=module', '-e', code]).done
  }
  writeTree(root, { 'run.jsonl': stream, 'result.json': JSON.stringify(result) })
  for (const step of [
    () => json('import result.json'),
    () => json('import run.jsonl'),
    () => writeTree(projects, readTree(join(FIXTURES, 'headless/subagent/projects'))),
    () => record(1e6),
    () => record(3e6),
  ]) {
    await step()
    await json('export otlp')
    const { totals } = await json('usage')
    const sent = (name) => collector.chats().reduce((sum, span) => sum + Number(span[name]), 0)
    expect(sent('interkit.cost_usd')).toBeCloseTo(totals.costUsd, 8)
    expect(sent('gen_ai.usage.output_tokens')).toBe(totals.outputTokens)
    expect((await json('export otlp')).spans).toBe(0)
  }
  expect((await json('usage --source api')).totals.costUsd).toBe(3)
})

test('says what a collector threw away', async () => {
  const collector = await startCollector()
  collector.answer = JSON.stringify({ partialSuccess: { rejectedSpans: '4', errorMessage: 'too old' } })
  const { stderr } = await createMachine(SESSION, collector.env).run('export otlp')
  expect(stderr).toContain('threw away 4 spans (too old)')
})

test('an imported run counts once when its transcript arrives in parts', async () => {
  const collector = await startCollector()
  const { json, root, projects } = createMachine({}, collector.env)
  const fixture = (path) => readTree(join(FIXTURES, 'headless/subagent-background', path))
  writeTree(root, { 'run.jsonl': Object.values(fixture('output'))[0] })
  const { totals } = await json('import run.jsonl')
  await json('export otlp')
  for (const file of Object.entries(fixture('projects')).sort(([a], [b]) => a.length - b.length)) {
    writeTree(projects, Object.fromEntries([file]))
    await json('export otlp')
  }
  const sentUsd = collector.chats().reduce((sum, chat) => sum + chat['interkit.cost_usd'], 0)
  expect(sentUsd).toBeCloseTo(totals.costUsd, 9)
})

test('later work is sent whole, after a transcript that itemises less and after a later --since', async () => {
  const collector = await startCollector()
  const { json, root, projects } = createMachine({}, collector.env)
  const fixture = (path) => readTree(join(FIXTURES, 'headless', path))
  const lastCost = async (flags = '') => {
    await json(`export otlp ${flags}`)
    return collector.chats().at(-1)['interkit.cost_usd']
  }
  const [stream] = Object.values(fixture('web-search/output'))
  const { session_id: sessionId } = JSON.parse(stream.split('\n')[0])
  writeTree(root, { 'run.jsonl': stream })
  await json('import run.jsonl')
  await lastCost()
  writeTree(projects, fixture('web-search/projects'))
  await lastCost()
  writeTree(projects, { 'p/more.jsonl': jsonl(reply('more', { input: 1e6, sessionId, ...minutesAgo(0) })) })
  expect(await lastCost()).toBe(1)

  const printed = (id, seconds) => {
    const { message, timestamp } = reply(id, { input: 2e6, timestamp: at(seconds) })
    return jsonl({ type: 'assistant', session_id: 'printed', request_id: id, message, timestamp })
  }
  writeTree(root, { 'old.jsonl': printed('old', 0), 'new.jsonl': printed('new', 5 * 86_400) })
  await json('import old.jsonl')
  await lastCost()
  await json('import new.jsonl')
  expect((await json('export otlp --since 2026-06-03')).requests).toBe(1)
})
