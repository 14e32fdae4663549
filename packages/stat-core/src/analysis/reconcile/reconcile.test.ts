import { expect, test } from 'vitest'
import { at, costState, jsonl, reply, START } from '../../../../../testing/lines.js'
import { count, syncedLedger } from '../../../test/ledgers.ts'

// Amounts are dollars of Haiku input, a million tokens each.
const HAIKU = 'claude-haiku-4-5-20251001'
const work = (id, dollars, seconds, rest) => reply(id, { input: dollars * 1e6, timestamp: at(seconds), ...rest })
const total = (dollars, rest) => costState({ [HAIKU]: { inputTokens: dollars * 1e6 } }, rest)
const copy = (line, sessionId) => ({ ...line, sessionId, requestSessionId: line.sessionId })
const opened = (sessionId, seconds) => ({ type: 'queue-operation', sessionId, timestamp: at(seconds) })

const first = work('first', 10, 0)
const parent = jsonl(first, total(11))
const fork = (id, own, dollars) =>
  jsonl(copy(first, id), work(id, own, 100, { sessionId: id }), total(dollars, { sessionId: id }))

const later = (sessionId, seconds) => ({ sessionId, startTime: START + seconds * 1000 })
const branched = work('b', 5, 100, { sessionId: 'b1' })

test.each([
  ['a session resumed since its last total', 1, { s1: parent + jsonl(work('b', 5, 86_400)) }],
  [
    "a fork's gap beside its parent's killed run",
    1 + 2,
    { s1: parent + jsonl(work('b', 9, 86_400)), f1: fork('f1', 5, 18) },
  ],
  [
    'a fork of a fork that made no reply',
    1 + 2,
    { s1: parent, f1: jsonl(copy(first, 'f1'), total(13, { sessionId: 'f1' })), f2: fork('f2', 5, 18) },
  ],
  [
    'a fork of a branch',
    1 + 2,
    {
      s1: parent,
      b1: jsonl(copy(first, 'b1'), branched, total(7, later('b1', 90))),
      f1: jsonl(
        copy(first, 'f1'),
        copy(branched, 'f1'),
        work('f', 3, 200, { sessionId: 'f1' }),
        total(10, later('f1', 90)),
      ),
    },
  ],
  [
    'a parent whose request an unmarked copy has taken',
    0,
    { s1: jsonl(first, total(10)), a1: jsonl({ ...first, sessionId: 'a1' }) },
  ],
  [
    'a model that answered for another and for itself',
    0,
    {
      s1: jsonl(
        work('a', 1, 0, { model: 'claude-opus-5', requestedModel: HAIKU }),
        work('b', 2, 1, { model: 'claude-opus-5' }),
        costState({ [HAIKU]: { inputTokens: 1e6 }, 'claude-opus-5': { inputTokens: 2e6 } }),
      ),
    },
  ],
  ['what the total holds beyond the lines', 1, { s1: parent }],
  ['never less than nothing', 0, { s1: jsonl(first, total(4)) }],
  ['the last total of a resumed session', 3, { s1: jsonl(first, total(11), total(11), work('b', 5, 50), total(18)) }],
  [
    'both totals of one that began again',
    3,
    { s1: jsonl(first, total(11), work('b', 5, 50), total(7, { startTime: START + 40_000 })) },
  ],
  ["a fork's own gap beside its parent's", 1 + 2, { s1: parent, f1: fork('f1', 5, 11 + 5 + 2) }],
  ['each of two sibling forks', 1 + 2 + 4, { s1: parent, f1: fork('f1', 5, 18), f2: fork('f2', 20, 11 + 20 + 4) }],
  [
    'a parent that went on after the fork',
    1 + 3 + 2,
    { s1: parent + jsonl(work('b', 1, 500), total(15)), f1: fork('f1', 50, 11 + 50 + 2) },
  ],
  ['a fork whose parent is lost', 1 + 2, { f1: fork('f1', 5, 18) }],
  ["a lost parent's share once for two forks", 1, { f1: fork('f1', 5, 16), f2: fork('f2', 20, 31) }],
  [
    'a branch, which starts from nothing',
    1 + 2,
    {
      s1: parent,
      b1: jsonl(
        copy(first, 'b1'),
        work('b', 5, 100, { sessionId: 'b1' }),
        total(7, { sessionId: 'b1', startTime: START + 90_000 }),
      ),
    },
  ],
  [
    'a fork whose copies carry no mark',
    1 + 2,
    {
      s1: parent,
      f1: jsonl(
        opened('f1', 90),
        { ...first, sessionId: 'f1' },
        work('f', 5, 100, { sessionId: 'f1' }),
        total(18, { sessionId: 'f1' }),
      ),
    },
  ],
  [
    'two sessions that merely start together',
    1 + 2,
    { s1: parent, s2: jsonl(work('b', 20, 0, { sessionId: 's2' }), total(22, { sessionId: 's2' })) },
  ],
  [
    'a model that was asked for under another name',
    0,
    { s1: jsonl(work('a', 1, 0, { model: 'claude-opus-5', requestedModel: HAIKU }), total(1)) },
  ],
  [
    'writes that the total does not split',
    0,
    { s1: jsonl(reply('a', { write1h: 500 }), costState({ [HAIKU]: { cacheCreationInputTokens: 500 } })) },
  ],
  [
    "one model's gap beside another's surplus",
    1.02,
    {
      s1: jsonl(
        reply('a', { model: 'claude-opus-5', input: 5e6 }),
        costState({ [HAIKU]: { inputTokens: 1e6, webSearchRequests: 2 } }),
      ),
    },
  ],
])('unattributed cost: %s', async (_, expected, sessions) => {
  const tree = Object.fromEntries(Object.entries(sessions).map(([id, text]) => [`${id}.jsonl`, text]))
  expect(count(tree).unattributedUsd).toBe(expected)
  expect((await (await syncedLedger(tree)).usage()).unattributedUsd).toBe(expected)
})

test('a gap in an unknown model is shown in tokens', async () => {
  const ledger = await syncedLedger({
    's1.jsonl': jsonl(first, costState({ mystery: { inputTokens: 70, costUSD: 5 } })),
  })
  expect(await ledger.usage()).toMatchObject({ unattributedUsd: 0, unattributedUnpricedTokens: 70 })
})

test('a gap follows the filters', async () => {
  const ledger = await syncedLedger({ 's1.jsonl': parent, 'f1.jsonl': fork('f1', 5, 18) })
  const gap = async (filter) => (await ledger.usage(filter)).unattributedUsd
  const filters = [
    { session: 'f1' },
    { project: 'app' },
    { project: 'other' },
    { model: 'opus' },
    { since: '2026-06-02' },
  ]
  expect(await Promise.all(filters.map(gap))).toEqual([2, 3, 0, 0, 0])
})

test('a gap stays on the day of its work, however late the session ends or is resumed', async () => {
  const resumed = jsonl(first, opened('s1', 86_400), total(11), work('b', 5, 5 * 86_400), total(18))
  const ledger = await syncedLedger({ 's1.jsonl': resumed })
  expect((await ledger.usage({ until: '2026-06-01' })).unattributedUsd).toBe(1)
  expect((await ledger.usage({ since: '2026-06-02' })).unattributedUsd).toBe(2)
})
