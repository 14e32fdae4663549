import { existsSync } from 'node:fs'
import { expect, test } from 'vitest'
import { jsonl, reply } from '../../../../testing/lines.js'
import { HISTORY } from '../support/history.ts'
import { cellsOf, costsByKey, createMachine, expectRefusal } from '../support/machine.ts'
import { withPlugin } from '../support/plugin.ts'

test('lists the rates without opening the ledger', async () => {
  const machine = createMachine()
  const rows = cellsOf(await machine.output('prices')).map((cells) => cells.slice(0, 6))
  expect(rows[0]).toEqual(['Model', 'Input', 'Write 5m', 'Write 1h', 'Read', 'Output'])
  expect(rows).toContainEqual(['claude-haiku-4-5-20251001', '1.00', '1.25', '2.00', '0.10', '5.00'])
  expect(rows).toContainEqual(['prompt over 200K', '6.00', '7.50', '12.00', '0.60', '22.50'])
  expect(existsSync(machine.home)).toBe(false)
})

test("finds a model by a cloud's spelling, with the config's rate on top", async () => {
  const machine = createMachine()
  machine.configure({ prices: { 'claude-haiku-4-5': { output: 4 } } })
  const rates = { input: 1, cacheWrite5m: 1.25, cacheWrite1h: 2, cacheRead: 0.1, output: 4 }
  expect(await machine.json('prices --model global.anthropic.claude-haiku-4-5-20251001-v1:0')).toMatchObject({
    schemaVersion: 1,
    webSearchUsd: 0.01,
    models: [{ id: 'claude-haiku-4-5-20251001', source: 'config', periods: [{ rates }] }],
  })
})

test('a changed price reprices history whose transcripts are gone, and so does changing it back', async () => {
  const machine = createMachine(HISTORY)
  const months = async () => Object.fromEntries(costsByKey((await machine.json('monthly')).rows))
  await machine.output('sync')
  machine.deleteTranscripts()

  machine.configure({ prices: { 'claude-haiku-4-5': { from: '2026-06-01', input: 3 } } })
  expect(await months()).toEqual({ '2026-05': 1, '2026-06': 15 })
  machine.configure({})
  expect(await months()).toEqual({ '2026-05': 1, '2026-06': 11 })
})

test('the example that it prints gives an unknown model a price', async () => {
  const machine = createMachine({ 'p/s1.jsonl': jsonl(reply('a', { model: 'my-model', output: 1_000_000 })) })
  expect((await machine.json('usage')).totals).toMatchObject({ costUsd: 0, unpricedRequests: 1 })
  machine.configure(JSON.parse(/\{.*\}/s.exec(await machine.output('prices'))[0]))
  expect((await machine.json('usage')).totals).toMatchObject({ costUsd: 15, unpricedRequests: 0 })
})

test("counts other makers' models, and lists one maker's with its service tiers", async () => {
  const machine = createMachine()
  const overview = await machine.output('prices')
  expect(overview).toMatch(/Other makers' models: openai \d+, google \d+/)
  expect(overview).not.toContain('gpt-')
  expect(await machine.output('prices --maker OpenAI')).toMatch(
    /^gpt-5\.5 +5\.00 +5\.00 +0\.50 +30\.00 +×2\.5 +×0\.5 /m,
  )
  expectRefusal(await machine.run('prices --maker acme'), 'google')
})

test("prices other makers' models as the status line does, and says which prices vary by host", async () => {
  const machine = withPlugin()
  machine.spend(1_000_000, { model: 'z-ai/glm-4.6' })
  machine.spend(1_000_000, { model: 'qwen/qwen3-coder' })
  const usage = await machine.json('usage --by model')
  expect(Object.fromEntries(costsByKey(usage.rows))).toEqual({ 'glm-4.6': 0.6, 'qwen3-coder': 0.22 })
  expect(usage).toMatchObject({ unpricedModels: [], estimatedModels: ['qwen3-coder'] })
  expect(await machine.statusLine()).toContain('$0.82 session')
})
