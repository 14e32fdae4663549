import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { FIXTURES, readTree } from '../../../../../testing/files.ts'
import { at } from '../../../../../testing/lines.js'
import { syncedLedger } from '../../../test/ledgers.ts'
import { compaction, step, subagent } from '../../../test/scenes.ts'

const client = (name) => syncedLedger(readTree(join(FIXTURES, 'client', name, 'projects')))
const outline = ({ agent, children }) => (children.length === 0 ? agent : { [agent]: children.map(outline) })
const dollars = (amount) => ({ input: amount * 1e6 })

test('each node has its own and its subtree cost, its duration and its peak context', async () => {
  const ledger = await syncedLedger({
    's1.jsonl': step(0, dollars(1)) + compaction(50) + step(60, dollars(0.5)),
    ...subagent('a', { description: 'Outer' }, 10, step(40, dollars(2))),
    ...subagent('b', { parentAgentId: 'a' }, 20, step(25, dollars(4))),
  })
  expect((await ledger.session()).root).toMatchObject({
    costUsd: 1.5,
    subtreeCostUsd: 7.5,
    durationMs: 60_000,
    peakContextTokens: 1e6,
    context: [{ tokens: 1e6 }, { tokens: 5e5 }],
    compactions: [{ at: at(50) }],
    children: [
      {
        description: 'Outer',
        costUsd: 2,
        subtreeCostUsd: 6,
        durationMs: 30_000,
        children: [{ agentId: 'b', costUsd: 4 }],
      },
    ],
  })
})

test.each([
  ['subagent-nested', { main: [{ 'general-purpose': ['general-purpose'] }] }],
  ['subagent-background', { main: ['general-purpose'] }],
  ['subagent-fork', { main: ['fork'] }],
  ['workflow', { main: ['workflow-subagent'] }],
  ['compact', 'main'],
])('the tree of %s', async (name, expected) => {
  expect(outline((await (await client(name)).session()).root)).toEqual(expected)
})

test.each(readdirSync(join(FIXTURES, 'client')))('in %s, every tree adds up to its session', async (name) => {
  const ledger = await client(name)
  for (const { key, costUsd } of (await ledger.usage({ by: 'session' })).rows) {
    expect((await ledger.session({ session: key })).root.subtreeCostUsd).toBe(costUsd)
  }
})

test('agents whose parents are missing or form a circle are not lost', async () => {
  const child = (id, parentAgentId) => subagent(id, { parentAgentId }, 1, step(2, dollars(1)))
  const ledger = await syncedLedger({
    ...child('a', 'b'),
    ...child('b', 'a'),
    ...child('c', 'gone'),
    ...child('d', 'd'),
  })
  expect((await ledger.session()).root.subtreeCostUsd).toBe(4)
})

test('the default is the latest session, and an unknown one is an error', async () => {
  const ledger = await client('terminal')
  expect((await ledger.session()).sessionId).toMatch(/^2f27/)
  await expect(ledger.session({ session: 'zz' })).rejects.toThrow('No session "zz" matches')
})

test('what has no timestamp has no date and no duration', async () => {
  const lines = step(0, dollars(1), ['Read', { file_path: '/a' }]) + compaction(50)
  const ledger = await syncedLedger({ 's1.jsonl': lines.replaceAll('"timestamp"', '"other"') })
  expect((await ledger.session()).root).toMatchObject({
    startedAt: null,
    durationMs: null,
    working: [],
    context: [{ at: null, tokens: 1e6 }],
    compactions: [{ at: null }],
  })
  expect(await ledger.toolCalls()).toMatchObject([{ at: null, durationMs: null }])
})
