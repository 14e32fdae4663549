import { setTimeout as sleep } from 'node:timers/promises'
import { Client } from '@modelcontextprotocol/client'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'
import { expect, onTestFinished, test } from 'vitest'
import { writeTree } from '../../../../testing/files.ts'
import { at, jsonl, reply } from '../../../../testing/lines.js'
import { CURRENT, createClaudeUser, lacksClaudeCode } from '../support/claude-code.ts'
import { HISTORY, minutesAgo } from '../support/history.ts'
import { createMachine, INTERKIT } from '../support/machine.ts'
import { openShop } from '../support/shop.ts'

async function connect({ root, env }) {
  const client = new Client({ name: 'test', version: '1' })
  await client.connect(new StdioClientTransport({ command: INTERKIT[0], args: [INTERKIT[1], 'mcp'], env, cwd: root }))
  onTestFinished(() => client.close())
  const call = (name, input = {}) => client.callTool({ name, arguments: input })
  return { client, call, ask: async (name, input) => (await call(name, input)).structuredContent }
}

test('its definitions are small, and only the tool that acts lacks the read-only hint', async () => {
  const { tools } = await (await connect(createMachine())).client.listTools()
  // No tokenizer takes fewer than 2.5 characters a token for such JSON.
  expect(JSON.stringify(tools).length / 2.5).toBeLessThan(1500)
  expect(tools.filter(({ annotations }) => !annotations.readOnlyHint).map(({ name }) => name)).toEqual(['app_run'])
})

test("answers with the CLI's figures, and says what is wrong with a question", async () => {
  const machine = createMachine(HISTORY)
  const { call, ask } = await connect(machine)
  const { schemaVersion: _, ...report } = await machine.json('usage --by model')
  expect(await ask('usage', { by: 'model' })).toEqual(report)
  expect((await ask('savings')).whatif.actualUsd).toBe((await machine.json('whatif')).actualUsd)
  await machine.output('track record pass_rate 1')
  expect((await ask('verdicts')).metrics.map(({ name }) => name)).toContain('pass_rate')
  expect(await ask('verdicts', { metric: 'pass_rate' })).toMatchObject({ samples: 1 })
  expect(await call('usage', { by: 'colour' })).toMatchObject({
    isError: true,
    content: [{ text: expect.stringContaining('Use one of day') }],
  })

  writeTree(machine.projects, {
    'here/now.jsonl': jsonl(reply('n', { input: 1e6, sessionId: 'now', cwd: machine.root, ...minutesAgo(1) })),
  })
  expect(await ask('usage', { session: 'current' })).toMatchObject({ session: 'now', totals: { costUsd: 1 } })
})

test.for([
  ['that began after it ended, as after /clear', [2, 1], 'other'],
  ['that runs beside it', [30, 1], 'named'],
])('the current session, with another %s', async ([, minutes, expected]) => {
  const machine = createMachine({}, { CLAUDE_CODE_SESSION_ID: 'named' })
  const work = (sessionId, times) =>
    jsonl(...times.map((ago) => reply(sessionId + ago, { input: 1, sessionId, cwd: machine.root, ...minutesAgo(ago) })))
  writeTree(machine.projects, { 'p/named.jsonl': work('named', [20, 3]), 'p/other.jsonl': work('other', minutes) })
  expect(await (await connect(machine)).ask('usage', { session: 'current' })).toMatchObject({ session: expected })
})

test('a long reply keeps its totals, and says how many rows it left out', async () => {
  const days = Array.from({ length: 400 }, (_, day) => reply(day, { input: 1e6, timestamp: at(-day * 86_400) }))
  const { content, structuredContent } = await (await connect(createMachine({ 'p/s1.jsonl': jsonl(...days) }))).call(
    'usage',
  )
  expect(structuredContent.rows[0].key).toBe('2026-06-01')
  expect(content[0].text.length).toBeLessThanOrEqual(12_000)
  expect([structuredContent.totals.costUsd, structuredContent.rows.length + structuredContent.omitted.rows]).toEqual([
    400, 400,
  ])
})

test('reads and drives the declared app, and no other machine', async () => {
  const { call, ask } = await connect(await openShop())
  expect(await ask('app_read', { what: 'health' })).toMatchObject({ status: 'healthy' })
  expect(await ask('app_run', { control: 'add', input: { sku: 'mug' }, assert: 'cart.items == 1' })).toMatchObject({
    result: true,
  })
  expect(await ask('app_read', { what: 'state', query: 'cart.items' })).toEqual({ value: 1 })
  expect(await ask('app_run', { smoke: true })).toMatchObject({ failed: 0 })
  expect((await call('app_read', { what: 'health', url: 'http://shop.invalid' })).content[0].text).toContain(
    'on this machine',
  )
})

test.skipIf(lacksClaudeCode())(
  'the real Claude Code asks it what the session has cost',
  async () => {
    const user = createClaudeUser(CURRENT)
    expect(await user.manage('install', '--mcp')).toMatchObject({ mcp: true })
    const name = 'mcp__plugin_interkit_interkit__usage'
    const step = (block) => ({ blocks: [block], gapMs: 0 })
    const main = [
      step({ type: 'tool_use', name: 'Bash', input: { command: 'sleep 2' } }),
      step({ type: 'tool_use', name, input: { session: 'current', by: 'session' } }),
      step({ type: 'text', text: 'Done.' }),
    ]
    const { id, lines } = await user.runSession({ main }, { settings: { permissions: { allow: ['Bash', name] } } })
    const result = lines.flatMap(({ message }) => message?.content ?? []).findLast(({ type }) => type === 'tool_result')
    expect(JSON.parse(result.content[0].text ?? result.content)).toMatchObject({ rows: [{ key: id }] })
    // The session's end starts a sync, which must not outlive the test's folder.
    await user.json('sync')
    await sleep(2000)
  },
  120_000,
)
