import { expect, test } from 'vitest'
import { at } from '../../../../../testing/lines.js'
import { syncedLedger } from '../../../test/ledgers.ts'
import { compaction, step, subagent } from '../../../test/scenes.ts'

const fanoutOf = async (tree) => (await syncedLedger(tree)).fanout()
const later = (requests, from) =>
  Array.from({ length: requests }, (_, index) => step(from + index, { read: 10_000 })).join('')

// The parent holds 10,000 tokens, which cost $0.0125 to write and $0.001 to read.
const dispatch = step(0, { write5m: 10_000 })

// Starts with 20,000 tokens ($0.025), adds 80,000 ($0.10 + $0.002 read) and answers with 1,000 ($0.005): $0.132.
const worker = (id, start, ...calls) =>
  subagent(
    id,
    {},
    start,
    step(start + 50, { write5m: 20_000 }, ...calls),
    step(start + 100, { read: 20_000, write5m: 80_000, output: 1000 }),
  )

// Inline it is two reads of the parent's context, the same 80,000 written and the same answer: $0.107.
// Each later request of the parent then reads the 80,000 too: $0.008.

test('one subagent that keeps much out of a long session pays through isolation', async () => {
  const { bySession } = await fanoutOf({ 's1.jsonl': dispatch + later(10, 200), ...worker('a', 1) })
  expect(bySession).toMatchObject(
    [
      {
        verdict: 'pays-through-isolation',
        multiplier: (0.0225 + 0.132) / 0.0225,
        isolation: { keptOutTokens: 80_000, costUsd: 0.132, estimatedInlineUsd: 0.187 },
        parallelism: { ratio: 1, timeSavedMs: 0 },
        context: { subagents: { p95Tokens: 96_000, p95Share: expect.closeTo(0.48) } },
      },
    ].map((row) => ({ ...row, multiplier: expect.closeTo(row.multiplier) })),
  )
})

test('the same subagent is better inline if a compaction would soon have dropped its context', async () => {
  const { bySession } = await fanoutOf({
    's1.jsonl': dispatch + later(1, 200) + compaction(250) + later(9, 300),
    ...worker('a', 1),
  })
  expect(bySession).toMatchObject([{ verdict: 'better-inline', isolation: { estimatedInlineUsd: 0.115 } }])
  expect(bySession[0].reasons[0]).toBe('Delegating cost 1.15 times the estimate for inline work.')
})

test('three that overlap pay through parallelism, although they cost more', async () => {
  const read = (file_path) => ['Read', { file_path }]
  const { overall } = await fanoutOf({
    's1.jsonl': dispatch,
    ...worker('a', 1, read('/x'), read('/y')),
    ...worker('b', 1, read('/x')),
    ...worker('c', 51),
  })
  expect(overall).toMatchObject({
    verdict: 'pays-through-parallelism',
    parallelism: { workingMs: 300_000, wallMs: 150_000, ratio: 2, peakConcurrency: 3, timeSavedMs: 150_000 },
    independence: { filesRead: 2, sharedReads: 1, filesWritten: 0 },
    isolation: { costUsd: 0.396, estimatedInlineUsd: 0.321 },
  })
})

test('not if they write the same file at once, though they may one after the other', async () => {
  const edit = ['Edit', { file_path: '/x' }]
  const together = await fanoutOf({
    's1.jsonl': dispatch,
    ...worker('a', 1, edit),
    ...worker('b', 1, edit),
    ...worker('c', 1),
  })
  expect(together.overall).toMatchObject({
    verdict: 'better-inline',
    independence: { sharedWrites: 1, concurrentWrites: 1 },
  })
  const inTurn = await fanoutOf({
    's1.jsonl': dispatch,
    ...worker('a', 1, edit),
    ...worker('b', 1),
    ...worker('c', 500, edit),
    ...worker('d', 500),
  })
  expect(inTurn.overall).toMatchObject({
    verdict: 'pays-through-parallelism',
    independence: { sharedWrites: 1, concurrentWrites: 0 },
  })
})

test('two runs of a type, or runs without their parent, are too little data', async () => {
  expect((await fanoutOf({ 's1.jsonl': dispatch, ...worker('a', 1), ...worker('b', 1) })).byAgent).toMatchObject([
    { key: 'Explore', verdict: 'too-little-data' },
  ])
  expect((await fanoutOf(worker('a', 1))).bySession).toMatchObject([{ verdict: 'too-little-data', multiplier: null }])
})

test('waiting for its own subagent, or to be continued, is not working time', async () => {
  const usage = { write5m: 1000 }
  const outer = subagent(
    'outer',
    {},
    1,
    step(11, usage, ['Agent', {}, { timestamp: at(111) }]),
    step(121, usage),
    step(5000, usage),
  )
  const inner = subagent('inner', { parentAgentId: 'outer' }, 11, step(111, usage))
  const { overall } = await fanoutOf({ 's1.jsonl': dispatch, ...outer, ...inner })
  expect(overall.parallelism).toMatchObject({ workingMs: 120_000, peakConcurrency: 1 })
})

test('fast mode and searches cost the same inline', async () => {
  const request = {
    model: 'claude-opus-5',
    read: 10_000,
    output: 100,
    usage: { speed: 'fast', server_tool_use: { web_search_requests: 3 } },
  }
  const { overall } = await fanoutOf({ 's1.jsonl': step(0, request), ...subagent('a', {}, 1, step(2, request)) })
  expect(overall.isolation).toMatchObject({ costUsd: 0.045, estimatedInlineUsd: 0.045 })
})

test('a saving that is all the cheaper model says so', async () => {
  const { bySession } = await fanoutOf({
    's1.jsonl': step(0, { write5m: 10_000, model: 'claude-opus-5' }),
    ...subagent('a', {}, 1, step(2, { read: 20_000 })),
  })
  expect(bySession[0].reasons).toContain(
    'All of the saving in cost is the cheaper model: against inline work on the same model, it is 2.00 times.',
  )
})

test('costs follow the window on both sides, and unpriced ones are flagged', async () => {
  const ledger = await syncedLedger({ 's1.jsonl': dispatch + later(10, 60), ...worker('a', 1) })
  expect((await ledger.fanout({ since: at(55) })).overall).toMatchObject({ subagentCostUsd: 0.107, mainCostUsd: 0.01 })
  expect((await ledger.agents({ since: at(55) })).rows).toMatchObject([{ costUsd: 0.107, costPerRunUsd: 0.132 }])
  const { overall } = await fanoutOf({
    's1.jsonl': dispatch,
    ...subagent('a', {}, 1, step(2, { input: 1, model: 'mystery' })),
  })
  expect(overall).toMatchObject({ unpricedRequests: 1, multiplier: null, verdict: 'too-little-data' })
})

const steady = (id, agentType, seconds) =>
  subagent(id, { agentType }, 1, ...Array.from({ length: seconds / 300 }, (_, n) => step(301 + n * 300, { input: 10 })))

test.each([
  [600, '10.0 minutes'],
  [9000, '2.5 hours'],
])('a saving of %i seconds reads as %s', async (seconds, words) => {
  const files = { 's1.jsonl': dispatch, ...steady('a', 'Plan', seconds), ...steady('b', 'Plan', seconds) }
  expect((await fanoutOf(files)).bySession[0].reasons).toContain(`On average 2.0 ran at once, saving ${words}.`)
})

test('types that overlap share the time saved', async () => {
  const files = { 's1.jsonl': dispatch, ...steady('a', 'Plan', 600), ...steady('b', 'Explore', 600) }
  const { overall, byAgent } = await fanoutOf(files)
  const half = { runs: 1, parallelism: { ratio: 2, timeSavedMs: 300_000 } }
  expect(byAgent).toMatchObject([half, half])
  expect(overall.parallelism.timeSavedMs).toBe(600_000)
})
