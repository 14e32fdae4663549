import fc from 'fast-check'
import { expect, test } from 'vitest'
import { costState, jsonl, reply } from '../../../../../testing/lines.js'
import { analyze, syncedLedger } from '../../../test/ledgers.ts'
import { step, subagent } from '../../../test/scenes.ts'
import { openDemoLedger } from '../../ledger/index.ts'
import { GROUPINGS } from './groupings.ts'

const MILLION = 1_000_000
const spent = (id, usd, day, rest) => reply(id, { input: usd * MILLION, timestamp: day && `${day}T10:00:00Z`, ...rest })
const pairs = ({ rows }) => rows.map(({ keys, costUsd }) => [...keys, costUsd])

const BRANCHES = {
  's1.jsonl': jsonl(
    spent('a', 1, '2026-06-30', { gitBranch: 'cart' }),
    spent('b', 4, '2026-06-30'),
    spent('c', 3, '2026-07-01', { gitBranch: 'cart' }),
    spent('d', 2, '2026-07-07', { gitBranch: 'cart' }),
  ),
}

test('rows sort by each grouping within the one before it', async () => {
  const analysis = analyze(BRANCHES)
  const report = await analysis.usage({ by: ['branch', 'month'] })
  expect(report).toMatchObject({ by: 'branch', groupings: ['branch', 'month'] })
  expect(report.rows.map(({ key }) => key)).toEqual(['cart', 'cart', 'main'])
  expect(pairs(report)).toEqual([
    ['cart', '2026-06', 1],
    ['cart', '2026-07', 5],
    ['main', '2026-06', 4],
  ])
  expect(pairs(await analysis.usage({ by: 'week, month,' }))).toEqual([
    ['2026-06-29', '2026-06', 5],
    ['2026-06-29', '2026-07', 3],
    ['2026-07-06', '2026-07', 2],
  ])
})

test('any groupings add up to each of them alone, in any zone', async () => {
  const demo = await openDemoLedger()
  const groupings = fc.shuffledSubarray([...GROUPINGS], { minLength: 2, maxLength: 5 })
  const zones = fc.constantFrom('UTC', 'Asia/Kathmandu', 'America/St_Johns')
  await fc.assert(
    fc.asyncProperty(groupings, zones, async (by, timezone) => {
      const { rows } = await demo.usage({ by, timezone })
      expect(new Set(rows.map(({ keys }) => JSON.stringify(keys))).size).toBe(rows.length)
      for (const [index, one] of by.entries()) {
        const sums = new Map()
        for (const { keys, outputTokens } of rows) sums.set(keys[index], (sums.get(keys[index]) ?? 0) + outputTokens)
        const alone = await demo.usage({ by: one, timezone })
        expect(sums).toEqual(new Map(alone.rows.map(({ key, outputTokens }) => [key, outputTokens])))
      }
    }),
    { numRuns: 12 },
  )
  await demo.close()
})

test('the open block is whole, however its rows are split', async () => {
  const analysis = analyze(BRANCHES, { now: () => Date.parse('2026-06-30T11:00Z') })
  expect((await analysis.usage({ by: ['branch', 'block'] })).openBlock.costUsdPerHour).toBeCloseTo(5)
})

const DELEGATED = {
  's1.jsonl':
    step(0, { input: 4 * MILLION }, ['Read', {}]) +
    step(20, { input: 6 * MILLION, gitBranch: 'cart' }, ['Edit', {}]) +
    jsonl(costState({ 'claude-haiku-4-5-20251001': { inputTokens: 20 * MILLION, costUSD: 20 } })),
  ...subagent('a1', {}, 2, step(5, { input: MILLION }, ['Grep', {}])),
  ...subagent('a2', { agentType: 'Plan' }, 21, step(25, { input: 3 * MILLION, gitBranch: 'cart' }, ['Glob', {}])),
}

test.each([
  [{ branch: 'cart' }, 9, ['Edit', 'Glob'], 1.5],
  [{ agent: 'explore' }, 1, ['Grep'], 1.1],
  [{ agent: 'main' }, 10, ['Edit', 'Read'], null],
  [{ agent: 'Plan', branch: 'main' }, 0, [], null],
])('every report keeps to %j', async (filter, costUsd, tools, multiplier) => {
  for (const reports of [analyze(DELEGATED), await syncedLedger(DELEGATED)]) {
    // This leaves summaries of the whole session, which must not answer for a part.
    expect((await reports.report()).unattributedUsd).toBe(6)
    expect(await reports.report(filter)).toMatchObject({
      totals: { costUsd },
      unattributedUsd: 0,
      fanout: { multiplier },
    })
    expect((await reports.waste(filter)).costUsd).toBe(costUsd)
    expect((await reports.toolCalls(filter)).map(({ tool }) => tool).sort()).toEqual(tools)
    expect((await reports.fanout(filter)).overall.multiplier).toBe(multiplier)
  }
})

test('forget takes only the sessions that lie on a branch whole', async () => {
  const ledger = await syncedLedger({
    ...BRANCHES,
    's2.jsonl': jsonl(spent('e', 1, '2026-07-02', { sessionId: 's2', gitBranch: 'cart' })),
    's3.jsonl': jsonl({ type: 'user', sessionId: 's3', cwd: '/code/app', message: { content: 'Hello' } }),
  })
  const { sessions, partlySelected } = await ledger.forget({ branch: 'cart', dryRun: true })
  expect([sessions, partlySelected].map((list) => list.map(({ id }) => id))).toEqual([['s2'], ['s1']])
  expect((await ledger.forget({ agent: 'Explore', dryRun: true })).sessions).toEqual([])
})

test.each([
  [{ by: [] }, 'The "by" option names no grouping'],
  [{ by: ['day', 'colour'] }, 'Usage cannot be grouped by "colour"'],
  [{ by: ['day', 'model', 'day'] }, 'names "day" twice'],
  [{ by: ['day', 'user'] }, "Only a team's database"],
  [{ agent: 'Codex' }, 'use the "source" option'],
  [{ branch: '' }, 'The "branch" option must have a value'],
])('%j is refused', (options, message) => expect(analyze(BRANCHES).usage(options)).rejects.toThrow(message))
