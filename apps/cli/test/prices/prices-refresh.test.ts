import { once } from 'node:events'
import { existsSync, readFileSync, rmSync, utimesSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import { gzipSync } from 'node:zlib'
import { PRICES_AS_OF } from '@interkit/stat-core'
import { expect, onTestFinished, test, vi } from 'vitest'
import {
  FIXTURES,
  lacksPublicFixtures,
  PUBLIC_FIXTURES,
  readJson,
  readTree,
  writeTree,
} from '../../../../testing/files.ts'
import { jsonl, reply } from '../../../../testing/lines.js'
import { cellsOf, createMachine, expectRefusal, INTERKIT } from '../support/machine.ts'
import { withPlugin } from '../support/plugin.ts'

const M = 1_000_000
const HAIKU = 'claude-haiku-4-5-20251001'
const SNAPSHOT = readJson(FIXTURES, 'interrank/snapshot.json')
const SERVER = fileURLToPath(new URL('../support/interrank-server.js', import.meta.url))

/** An interrank snapshot of `{ slug: [input, output] }`. */
const snapshotOf = (prices, generatedAt = new Date().toISOString()) => ({
  meta: { version: 2, generatedAt },
  models: Object.entries(prices).map(([slug, [inputPricePerM, outputPricePerM]]) => ({
    slug,
    providerSlug: 'anthropic',
    metricValues: { inputPricePerM, outputPricePerM },
  })),
})
const litellmEntry = (input, output, rest = {}) => ({
  litellm_provider: 'anthropic',
  input_cost_per_token: input / M,
  output_cost_per_token: output / M,
  ...rest,
})

/** The command that refreshes from a file with this document. Every test names its feed's place. */
function from({ root }, feed, document) {
  writeTree(root, { 'feed.json': JSON.stringify(document) })
  return `prices refresh ${feed} --from feed.json`
}

async function serve(handler) {
  const server = createServer((_, response) => handler(response)).listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(() => void server.close().closeAllConnections())
  return `http://127.0.0.1:${server.address().port}/feed`
}

function viaMcp({ root }, fault = '') {
  writeTree(root, { 'interrank/scripts/launch-interrank.sh': `"${process.execPath}" "${SERVER}" ${fault}\nexit $?\n` })
  return 'prices refresh interrank --mcp interrank'
}

function expectServerToEnd({ root }) {
  return vi.waitFor(() => expect(() => process.kill(readJson(root, 'server.pid'), 0)).toThrow('ESRCH'), 20_000)
}

test("interrank's snapshot, gzipped at an address, confirms the built-in prices and stores nothing", async () => {
  const machine = createMachine()
  const url = await serve((response) => response.end(gzipSync(JSON.stringify(SNAPSHOT))))
  expect(await machine.json(`prices refresh interrank --from ${url}`)).toMatchObject({
    changes: [],
    unchanged: [
      'claude-opus-4-8',
      'claude-fable-5',
      'claude-opus-4-6',
      'claude-opus-4-1-20250805',
      'claude-sonnet-4-6',
      'claude-sonnet-4-5-20250929',
      HAIKU,
    ],
    conflicts: [],
    skipped: [{ name: 'claude-2', reason: 'has no price' }],
  })
  expect(existsSync(machine.home)).toBe(false)
})

test('a changed price holds from now on, in reports and in hooks, and keeps the cache ratios', async () => {
  const machine = withPlugin()
  const refresh = from(machine, 'interrank', snapshotOf({ 'claude-4-5-haiku-reasoning': [2, 10] }))
  machine.spend(M, { read: 10 * M })
  expect(await machine.output(`${refresh} --dry-run`)).toContain('1 price would change')
  expect(existsSync(machine.home)).toBe(false)

  expect(cellsOf(await machine.output(refresh))).toEqual(
    expect.arrayContaining([[HAIKU, '2.00', '*2.50', '*4.00', '*0.20', '10.00', 'interrank 0d']]),
  )
  machine.spend(M, { read: 10 * M })
  expect(await machine.statusLine()).toContain('$6.00 session')
  expect((await machine.json('usage')).totals.costUsd).toBe(6)

  expect(await machine.json(refresh)).toMatchObject({ changes: [], unchanged: [HAIKU] })
  await machine.output(from(machine, 'litellm', { 'claude-haiku-4-5': litellmEntry(3, 15) }))
  machine.spend(M)
  expect((await machine.json('usage')).totals.costUsd).toBe(9)
  expect(readJson(machine.home, 'prices.json')).toMatchObject({
    format: 1,
    prices: [{ source: 'interrank' }, { source: 'litellm' }],
  })
})

test("each rate shows its source and age, which a confirmation renews, and the user's comes first", async () => {
  const machine = createMachine()
  const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString()
  const refresh = (days) =>
    machine.json(from(machine, 'interrank', snapshotOf({ 'claude-9-haiku': [2, 10] }, daysAgo(days))))
  await refresh(9)
  machine.configure({ prices: { 'claude-haiku-9': { output: 4 }, [HAIKU]: { output: 4 } } })
  expect(await machine.output('prices --model haiku-9')).toMatch(/ 2\.00 .* 4\.00 .* interrank 9d; output: config\n/)
  await refresh(2)
  expect(await machine.output('prices --model haiku-9')).toContain('interrank 2d; output: config')
  expect((await machine.json(from(machine, 'litellm', { [HAIKU]: litellmEntry(3, 15) }))).overridden).toEqual([HAIKU])
})

test('the source shows on a terminal of 80 columns', async () => {
  expect(await createMachine().output('prices', { COLUMNS: '80' })).toMatch(/^haiku-4-5 .* 5\.00 +built-in \d+d$/m)
})

test('reports name the command for an unknown model, and then say that its cache rates are estimates', async () => {
  const line = { model: 'claude-opus-9-1', input: M, read: M, isSidechain: true, agentId: 'x' }
  const machine = createMachine({ 'p/s1/subagents/agent-x.jsonl': jsonl(reply('a', line)) })
  expect(await machine.output('usage')).toContain('`interkit prices refresh`')
  expect((await machine.run('agents')).stderr).toContain('`interkit prices refresh`')

  const output = await machine.output(from(machine, 'interrank', snapshotOf({ 'claude-9-1-opus': [8, 40] })))
  expect(output).toMatch(/claude-opus-9-1 \(new\) +8\.00 +~10\.00 +~16\.00 +~0\.40 +40\.00 +\?/)
  expect(await machine.json('usage')).toMatchObject({
    totals: { costUsd: 8.4 },
    unpricedModels: [],
    estimatedModels: ['claude-opus-9-1'],
  })
  expect(await machine.output('usage')).toContain('the cost uses estimates')
  expect((await machine.run('agents')).stderr).toContain('the cost uses estimates')
  machine.configure({ budgets: { session: { usd: 10 } } })
  expect((await machine.run('budget')).stderr).toContain('the cost uses estimates')
  expect(await machine.output('signal')).toContain('~$8.40')
})

test('entries that disagree, an older snapshot and odd entries are shown and not taken', async () => {
  const machine = createMachine()
  const prices = {
    'claude-35-sonnet': [3, 15],
    'anthropic-claude-3-5-sonnet': [6, 30],
    'claude-sonnet-5': [3, 15],
    'claude-opus-5-fast': [10, 50],
    'claude-opus-5': [-1, 25],
    '\x1b[2Jclaude': [1, 1],
  }
  const refresh = from(machine, 'interrank', snapshotOf(prices, '2026-09-30T00:00:00Z'))
  expect((await machine.output(refresh)).split('\n')).toEqual([
    'interrank: 0 prices changed, 0 confirmed.',
    '',
    'Conflicts, not taken',
    '• claude-3-5-sonnet-20241022: Its input is 3 in claude-35-sonnet, but 6 in anthropic-claude-3-5-sonnet.',
    `• claude-sonnet-5: Its input is 3 as of 2026-09-30, but built-in has 2 as of ${PRICES_AS_OF}.`,
    '',
    'Skipped',
    '• claude-opus-5-fast names no model for certain.',
    '• claude-opus-5 has no valid metricValues.inputPricePerM.',
    '• \ufffd[2Jclaude names no model for certain.',
    '',
  ])
  expect(existsSync(machine.home)).toBe(false)
})

test("LiteLLM gives a new model all its terms, and a cloud's entry is no conflict", async () => {
  const machine = createMachine()
  const entry = litellmEntry(0.2, 1, {
    cache_creation_input_token_cost: 2.5e-7,
    cache_creation_input_token_cost_above_1hr: 4e-7,
    cache_read_input_token_cost: 1e-8,
    input_cost_per_token_above_150k_tokens: 6e-7,
    output_cost_per_token_above_150k_tokens: 2e-6,
    provider_specific_entry: { fast: 3, us: 1.2 },
  })
  const feed = {
    sample_spec: { litellm_provider: 'any' },
    'claude-haiku-9-20290101': litellmEntry(0.2, 1),
    'claude-haiku-9': entry,
    'us.anthropic.claude-haiku-9': litellmEntry(0.22, 1.1, { litellm_provider: 'bedrock' }),
  }
  const url = await serve((response) => response.end(JSON.stringify(feed)))
  expect(await machine.json(`prices refresh --from ${url}`)).toMatchObject({ conflicts: [], skipped: [] })
  const period = {
    rates: { input: 0.2, cacheWrite5m: 0.25, cacheWrite1h: 0.4, cacheRead: 0.01, output: 1 },
    origins: { cacheRead: { source: 'litellm', basis: 'stated' } },
    longContext: { overTokens: 150_000, promptMultiplier: 3, outputMultiplier: 2 },
    fastMultiplier: 3,
  }
  expect((await machine.json('prices --model claude-haiku-9-20290101')).models).toMatchObject([
    { id: 'claude-haiku-9', source: 'refreshed', usResidencyMultiplier: 1.2, periods: [period] },
  ])
})

test.skipIf(lacksPublicFixtures())("LiteLLM's own list changes nothing: its known errors are conflicts", async () => {
  const url = await serve((response) =>
    response.end(readFileSync(join(PUBLIC_FIXTURES, '../pricing/litellm-claude.json'))),
  )
  const { changes, unchanged, conflicts, skipped } = await createMachine().json(`prices refresh litellm --from ${url}`)
  expect([changes, skipped, unchanged.length]).toEqual([[], [], 14])
  expect(conflicts).toMatchObject([
    { model: 'claude-3-haiku-20240307', reason: expect.stringContaining('do not fit') },
    { model: 'claude-3-opus-20240229', reason: expect.stringContaining('do not fit') },
    { model: 'claude-sonnet-4-20250514', reason: expect.stringContaining('has ended') },
    { model: 'claude-sonnet-4-5-20250929', reason: expect.stringContaining('has ended') },
  ])
})

test("interrank's MCP server is asked, and ended afterwards", async () => {
  const machine = createMachine()
  const { changes, unchanged } = await machine.json(viaMcp(machine))
  expect(changes).toMatchObject([{ model: HAIKU, before: { rates: { output: 5 } }, after: { rates: { output: 10 } } }])
  expect(unchanged).toHaveLength(6)
  await expectServerToEnd(machine)
})

test("over MCP, a model without a date is as old as the server's snapshot", async () => {
  const machine = createMachine()
  expect(await machine.json(viaMcp(machine, 'undated'))).toMatchObject({
    changes: [],
    conflicts: [{ model: HAIKU, reason: expect.stringContaining('Its output is 10 as of 2026-08-01') }],
  })
})

test('an old LiteLLM file undoes no newer price, but does replace an estimate', async () => {
  const machine = createMachine()
  await machine.output(from(machine, 'interrank', snapshotOf({ 'claude-opus-9': [2, 10] })))
  const entry = litellmEntry(2, 10, { cache_read_input_token_cost: 2e-7 })
  const refresh = from(machine, 'litellm', { 'claude-sonnet-5-5': entry, 'claude-opus-9': entry })
  utimesSync(join(machine.root, 'feed.json'), new Date(), new Date('2026-10-01'))
  expect(await machine.json(refresh)).toMatchObject({
    changes: [{ model: 'claude-opus-9', after: { rates: { cacheRead: 0.2 } } }],
    conflicts: [
      { model: 'claude-sonnet-5-5', reason: expect.stringContaining('Its cacheRead is 0.2 as of 2026-10-01') },
    ],
  })
})

test('Ctrl-C ends the server too', async () => {
  const machine = createMachine()
  const { child, done } = machine.start([...INTERKIT, ...viaMcp(machine, 'hangs').split(' ')])
  await vi.waitFor(() => readJson(machine.root, 'server.pid'), 20_000)
  child.kill('SIGINT')
  expect((await done).signal).toBe('SIGINT')
  await expectServerToEnd(machine)
})

const served =
  (handler, flags = '') =>
  async () =>
    `prices refresh interrank --from ${await serve(handler)}?key=secret ${flags}`

test.for([
  ['an HTTP error', served((response) => response.writeHead(503).end()), '/feed answered with HTTP 503'],
  ['a dropped connection', served((response) => response.destroy()), 'Cannot read http://127.0.0.1'],
  ['a stalled body', served((response) => response.write('{'), '--timeout 0.3'), 'did not finish in time'],
  ['a web page', served((response) => response.end('<html>')), 'is not JSON'],
  ['a huge body', served((response) => response.end(Buffer.alloc(65 * 2 ** 20))), 'over 64 MiB'],
  ['a body that unpacks huge', served((response) => response.end(gzipSync(Buffer.alloc(65 * 2 ** 20)))), 'over 64 MiB'],
  ['a missing file', () => 'prices refresh --from gone.json', 'Cannot read gone.json (ENOENT)'],
  [
    'a newer snapshot',
    (machine) => from(machine, 'interrank', { ...SNAPSHOT, meta: { version: 4 } }),
    '"meta.version"',
  ],
  ['the other feed', (machine) => from(machine, 'litellm', SNAPSHOT), 'no valid price'],
  ['no plugin', () => 'prices refresh interrank --mcp gone', 'Name the folder of the interrank plugin'],
  ['a server that dies', (machine) => viaMcp(machine, 'dies'), 'ended early (pnpm: command not found)'],
  ['a server that hangs', (machine) => `${viaMcp(machine, 'hangs')} --timeout 0.5`, 'did not finish in time'],
  ['a server that floods', (machine) => viaMcp(machine, 'floods'), 'over 64 MiB'],
  ['a tool that fails', (machine) => viaMcp(machine, 'forgets'), 'failed in get_model (Model not found'],
])('%s leaves the old prices', async ([, command, message]) => {
  const machine = createMachine()
  await machine.output(from(machine, 'litellm', { [HAIKU]: litellmEntry(3, 15) }))
  const before = readTree(machine.home)
  const result = await machine.run(await command(machine))
  expectRefusal(result, message)
  expect(result.stderr).not.toContain('secret')
  expect(readTree(machine.home)).toEqual(before)
})

test.for([
  ['{"format":1,"prices":[{"model":"m"}]}', 'prices.json is damaged'],
  ['{"format":2}', 'written by a newer interkit'],
])('a stored file of %s is never replaced, and hooks go on without it', async ([text, message]) => {
  const machine = withPlugin()
  writeTree(machine.home, { 'prices.json': text })
  expectRefusal(await machine.run(from(machine, 'litellm', { [HAIKU]: litellmEntry(3, 15) })), message)
  expect(readTree(machine.home)['prices.json']).toBe(text)
  machine.spend(M)
  expect(await machine.statusLine()).toContain('$1.00 session')
})

test('refreshes wait for the lock, and keep what the others stored', async () => {
  const machine = createMachine()
  const lock = join(writeTree(machine.home, { 'prices.lock': '' }), 'prices.lock')
  const models = ['claude-new-1', 'claude-new-2', 'claude-new-3']
  const served = new Set()
  const refreshes = models.map(async (model) => {
    const url = await serve((response) => {
      served.add(model)
      response.end(JSON.stringify({ [model]: litellmEntry(1, 5) }))
    })
    return machine.output(`prices refresh --from ${url}`)
  })
  await vi.waitFor(() => expect(served.size).toBe(models.length), 20_000)
  await sleep(500)
  expect(readTree(machine.home)).toEqual({ 'prices.lock': '' })
  rmSync(lock)
  await Promise.all(refreshes)
  expect(
    readJson(machine.home, 'prices.json')
      .prices.map(({ model }) => model)
      .sort(),
  ).toEqual(models)
})

test('the lock of a refresh that died is taken over', async () => {
  const machine = createMachine()
  utimesSync(join(writeTree(machine.home, { 'prices.lock': '' }), 'prices.lock'), 0, 0)
  await machine.output(from(machine, 'litellm', { [HAIKU]: litellmEntry(3, 15) }))
  expect(Object.keys(readTree(machine.home))).toEqual(['prices.json'])
})

test("a refresh takes every maker's own prices, and no host's", async () => {
  const machine = createMachine({ 'p/s1.jsonl': jsonl(reply('a', { model: 'z-ai/GLM-9.1', input: M, read: M })) })
  const of = (litellm_provider, input, rest) => litellmEntry(input, 4, { litellm_provider, ...rest })
  const feed = {
    'zai/glm-9.1': of('zai', 1, { cache_read_input_token_cost: 2e-7 }),
    'openrouter/z-ai/glm-9.1': of('openrouter', 0.5),
    'dashscope/glm-9.1': of('dashscope', 0.7),
    'gpt-9-2029-01-01': of('openai', 2, { input_cost_per_token_priority: 6e-6, output_cost_per_token_priority: 12e-6 }),
    'gpt-9-tts': of('openai', 2, { mode: 'audio_speech' }),
    'gemini/gemini-2.5-flash-lite': of('gemini', 0.2),
    'gemini/gemini-2.5-flash-lite-preview-06-17': of('gemini', 0.1),
  }
  const url = await serve((response) => response.end(JSON.stringify(feed)))
  expect(await machine.json(`prices refresh --from ${url}`)).toMatchObject({
    changes: [
      { model: 'glm-9.1', before: null, after: { rates: { input: 1, cacheWrite5m: 1 } } },
      { model: 'gpt-9', before: null, after: { fastMultiplier: 3, serviceTiers: { flex: 0.5 } } },
      { model: 'gemini-2.5-flash-lite', after: { rates: { input: 0.2 }, serviceTiers: { flex: 0.5 } } },
    ],
    conflicts: [],
    skipped: [],
  })
  expect(await machine.json('usage')).toMatchObject({ totals: { costUsd: 1.2 }, estimatedModels: [] })

  const snapshot = snapshotOf({ 'glm-9-1': [2, 4] })
  snapshot.models[0].providerSlug = 'zai'
  expect((await machine.json(from(machine, 'interrank', snapshot))).changes).toMatchObject([{ model: 'glm-9.1' }])
})

test.skipIf(lacksPublicFixtures())("LiteLLM's list confirms OpenAI's prices, but for its known error", async () => {
  const url = await serve((response) =>
    response.end(readFileSync(join(PUBLIC_FIXTURES, '../pricing/litellm-openai.json'))),
  )
  const { changes, unchanged, conflicts, skipped } = await createMachine().json(`prices refresh --from ${url}`)
  expect([skipped, unchanged.length]).toEqual([[], 25])
  // It has the cache rates that the table only estimates.
  expect(changes.map(({ model }) => model)).toEqual(['gpt-5.4-pro', 'gpt-5.5-pro'])
  expect(conflicts).toEqual([{ model: 'gpt-5.5', reason: 'The feed has ×2 for the priority tier. It stays ×2.5.' }])
})
