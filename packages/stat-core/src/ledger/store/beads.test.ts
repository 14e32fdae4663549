import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { tempFolder, writeTree } from '../../../../../testing/files.ts'
import { at, jsonl, reply, START, toolUse } from '../../../../../testing/lines.js'
import { CONTEXT_TOPIC } from '../../journal/home.ts'
import { appendToJournal } from '../../journal/index.ts'
import { createPriceBook } from '../../pricing/price-book.ts'
import { openLedger } from '../index.ts'

const sub = (agentId, id, input, seconds, rest = {}) =>
  reply(id, { input, agentId, isSidechain: true, timestamp: at(seconds), ...rest })

// The outer subagent is dispatched under a, but starts, and dispatches the inner one, under b.
const FILES = {
  'p/s1.jsonl': jsonl(
    reply('before', { input: 1, timestamp: at(0) }),
    reply('dispatch', { input: 2, timestamp: at(15), content: [toolUse('outer', 'Agent')] }),
    reply('streamed', { input: 4, timestamp: at(19), stop: null }),
    reply('streamed', { input: 4, output: 1, timestamp: at(21) }),
    reply('after', { input: 8, timestamp: at(30) }),
  ),
  'p/s1/subagents/agent-outer.jsonl': jsonl(sub('outer', 'o', 16, 25, { content: [toolUse('inner', 'Agent')] })),
  'p/s1/subagents/agent-outer.meta.json': JSON.stringify({ agentType: 'x', toolUseId: 'toolu_outer' }),
  'p/s1/subagents/agent-inner.jsonl': jsonl(sub('inner', 'i', 32, 26)),
  'p/s1/subagents/agent-inner.meta.json': JSON.stringify({ agentType: 'x', toolUseId: 'toolu_inner' }),
}

const context = (seconds, bead) => (home) =>
  appendToJournal(join(home, 'journal'), CONTEXT_TOPIC, [{ sessionId: 's1', at: START + seconds * 1000, bead }])
const ARRIVALS = [
  context(10, 'a'),
  context(20, 'b'),
  ...Object.entries(FILES).map(
    ([path, text]) =>
      (home) =>
        writeTree(home, { [path]: text }),
  ),
]

async function syncedBeads(home, prices = undefined) {
  const ledger = await openLedger({
    database: join(home, 'ledger.db'),
    journal: join(home, 'journal'),
    transcripts: [join(home, 'p')],
    prices,
  })
  await ledger.sync()
  const { rows } = await ledger.usage({ by: 'bead' })
  await ledger.close()
  return Object.fromEntries(rows.map(({ key, inputTokens }) => [key, inputTokens]))
}

test('beads are the same in any order of arrival, and outlast new prices', async () => {
  await fc.assert(
    fc.asyncProperty(fc.shuffledSubarray(ARRIVALS, { minLength: ARRIVALS.length }), async (arrivals) => {
      const home = tempFolder()
      for (const arrive of arrivals) {
        arrive(home)
        await syncedBeads(home)
      }
      const expected = { null: 1, a: 2 + 4 + 16 + 32, b: 8 }
      expect(await syncedBeads(home)).toEqual(expected)
      expect(await syncedBeads(home, createPriceBook({ prices: { 'claude-haiku-4-5': { input: 9 } } }))).toEqual(
        expected,
      )
    }),
    { numRuns: 12 },
  )
})
