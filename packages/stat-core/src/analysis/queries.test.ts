import { describe, expect, test } from 'vitest'
import { at, jsonl, reply, START } from '../../../../testing/lines.js'
import { syncedLedger } from '../../test/ledgers.ts'

const HOUR = 3600
const DAY = 24 * HOUR

/** A request that costs this many dollars, some seconds after Monday 2026-06-01 10:00 UTC. */
const spend = (dollars, seconds, rest) =>
  reply(`${dollars}-${seconds}`, { input: dollars * 1e6, timestamp: at(seconds), ...rest })
const clock = (seconds) => ({ now: () => START + seconds * 1000 })
const costs = ({ rows }) => rows.map((row) => [row.key, row.costUsd])

describe('usage', () => {
  const tree = {
    'abc1.jsonl': jsonl(
      spend(1, 0, { sessionId: 'abc1' }),
      spend(2, 6 * DAY + 9 * HOUR, { sessionId: 'abc1', cwd: '/code/app/sub', attributionSkill: 'review' }),
    ),
    'abc2.jsonl': jsonl(
      spend(1, 30 * DAY, { sessionId: 'abc2', cwd: '/code/webapp', gitBranch: '', model: 'claude-opus-5-5' }),
    ),
  }

  test.each([
    [
      { by: 'week' },
      [
        ['2026-06-01', 3],
        ['2026-06-29', 4],
      ],
    ],
    [
      { by: 'week', timezone: 'Asia/Kathmandu' },
      [
        ['2026-06-01', 1],
        ['2026-06-08', 2],
        ['2026-06-29', 4],
      ],
    ],
    [
      { by: 'month' },
      [
        ['2026-06', 3],
        ['2026-07', 4],
      ],
    ],
    [
      { by: 'project' },
      [
        ['/code/webapp', 4],
        ['/code/app', 3],
      ],
    ],
    [
      { by: 'branch' },
      [
        [null, 4],
        ['main', 3],
      ],
    ],
    [
      { by: 'skill' },
      [
        [null, 5],
        ['review', 2],
      ],
    ],
    [{ by: 'lane', project: 'App' }, [['main', 3]]],
    [{ by: 'lane', model: 'opus' }, [['main', 4]]],
    [{ by: 'lane', model: 'opus-5' }, []],
    [{ by: 'lane', session: 'ABC2' }, [['main', 4]]],
    [{ by: 'lane', session: "%' or 1=1 --" }, []],
    [{ by: 'lane', bead: 'shop-1' }, []],
    [{ since: '2026-06-07', until: '2026-06-07' }, [['2026-06-07', 2]]],
    [
      { since: at(1), until: at(30 * DAY + 1) },
      [
        ['2026-06-07', 2],
        ['2026-07-01', 4],
      ],
    ],
  ])('%o', async (options, expected) => {
    expect(costs(await (await syncedLedger(tree)).usage(options))).toEqual(expected)
  })

  test('an ambiguous session, an empty filter and an unknown grouping are refused', async () => {
    const ledger = await syncedLedger(tree)
    await expect(ledger.usage({ session: 'abc' })).rejects.toThrow('2 sessions start with "abc"')
    await expect(ledger.usage({ project: '' })).rejects.toMatchObject({ code: 'INVALID_INPUT' })
    await expect(ledger.usage({ by: 'year' })).rejects.toThrow('Use one of day, week')
  })

  test('a request without a time has no day', async () => {
    const ledger = await syncedLedger({ 's1.jsonl': jsonl(spend(1, 0, { timestamp: undefined }), spend(2, 0)) })
    expect(costs(await ledger.usage())).toEqual([
      ['2026-06-01', 2],
      [null, 1],
    ])
  })

  test('blocks last five hours from the hour of their first request, and the open one has a burn rate', async () => {
    const lines = jsonl(spend(1, 1800), spend(2, 5 * HOUR - 1), spend(4, 6.5 * HOUR), spend(2, 7 * HOUR))
    const report = await (await syncedLedger({ 's1.jsonl': lines }, clock(8.5 * HOUR))).usage({ by: 'block' })
    expect(costs(report)).toEqual([
      [at(0), 3],
      [at(6 * HOUR), 6],
    ])
    expect(report.openBlock).toEqual({
      start: at(6 * HOUR),
      end: at(11 * HOUR),
      minutesLeft: 150,
      costUsdPerHour: expect.closeTo(3),
      tokensPerMinute: expect.closeTo(50_000),
      projectedCostUsd: expect.closeTo(13.5),
    })
  })

  test('a sync and queries may overlap', async () => {
    const ledger = await syncedLedger(tree)
    const [first, , second] = await Promise.all([ledger.usage(), ledger.sync(), ledger.usage({ by: 'model' })])
    expect([first.totals.costUsd, second.totals.costUsd]).toEqual([7, 7])
  })
})

describe('report', () => {
  test('covers the 30 days that end on the last day with data', async () => {
    const ledger = await syncedLedger(
      { 's1.jsonl': jsonl(spend(1, 0), spend(2, DAY), spend(4, 30 * DAY)) },
      clock(90 * DAY),
    )
    const report = await ledger.report({ subscriptionUsd: 20 })
    expect(report).toMatchObject({
      period: { since: '2026-06-02', until: '2026-07-01', days: 30 },
      totals: { costUsd: 6 },
      projectedMonthUsd: 6,
      subscription: { proratedUsd: 20, leverage: 0.3 },
    })
    expect(report.days.map((day) => day.costUsd)).toEqual([2, ...Array(28).fill(0), 4])
  })

  test('prorates the fee to the window, idle days included and future ones not', async () => {
    const ledger = await syncedLedger({ 's1.jsonl': jsonl(spend(60, 0)) }, clock(5 * DAY))
    expect(await ledger.report({ since: '2026-06-01', until: '2026-12-31', subscriptionUsd: 100 })).toMatchObject({
      period: { until: '2026-06-06', days: 6 },
      projectedMonthUsd: 300,
      subscription: { proratedUsd: 20, leverage: 3 },
    })
  })

  test('splits by token kind, and gives percentiles of the runs that are priced', async () => {
    const runs = [1, 2, 3, 4, 5].map((dollars) => [`agent-${dollars}.jsonl`, jsonl(spend(dollars, 0))])
    const ledger = await syncedLedger({
      ...Object.fromEntries(runs),
      'agent-x.jsonl': jsonl(reply('x', { output: 1, model: 'mystery' })),
      's1.jsonl': jsonl(reply('m', { read: 60e6, write1h: 5e6 })),
    })
    const report = await ledger.report()
    expect(report).toMatchObject({
      cacheHitRatio: 0.75,
      unpricedModels: ['mystery'],
      byLane: [
        { key: 'main', costUsd: 16 },
        { key: 'subagent', costUsd: 15 },
      ],
      agentTypes: [{ key: 'unknown', runs: 6, p50Usd: 3, p90Usd: expect.closeTo(4.6), p95Usd: expect.closeTo(4.8) }],
    })
    expect(report.byTokenKind.map((kind) => kind.costUsd)).toEqual([6, 10, 0, 0, 15, 0])
  })

  test('is not led astray by requests without a time or from the future, and says so', async () => {
    const ledger = await syncedLedger(
      { 's1.jsonl': jsonl(spend(9, 1, { timestamp: undefined }), spend(1, 0), spend(5, 9000 * DAY)) },
      clock(DAY),
    )
    expect(await ledger.report()).toMatchObject({
      period: { until: '2026-06-01' },
      totals: { costUsd: 1 },
      misdatedRequests: 2,
    })
    expect((await ledger.report({ since: '7d' })).period.days).toBe(7)
  })

  test("a filter does not shorten the period, and a session has no month's pace", async () => {
    const ledger = await syncedLedger(
      { 's1.jsonl': jsonl(spend(1, 0)), 's2.jsonl': jsonl(spend(4, 9 * DAY, { sessionId: 's2', cwd: '/new' })) },
      clock(40 * DAY),
    )
    expect(await ledger.report({ project: 'new' })).toMatchObject({ period: { days: 10 }, projectedMonthUsd: 12 })
    expect((await ledger.report({ until: '2026-06-15' })).period.days).toBe(15)
    expect(await ledger.report({ session: 's2', subscriptionUsd: 20 })).toMatchObject({
      projectedMonthUsd: null,
      subscription: null,
    })
  })

  test('percentiles are of whole runs, also where the window cuts one', async () => {
    const ledger = await syncedLedger({ 'agent-a.jsonl': jsonl(spend(3, 0), spend(4, DAY)) })
    expect((await ledger.report({ since: '2026-06-02' })).agentTypes).toMatchObject([{ costUsd: 4, p50Usd: 7 }])
  })

  test('of nothing has no period and no estimates', async () => {
    expect(await (await syncedLedger({})).report({ subscriptionUsd: 20 })).toMatchObject({
      period: null,
      projectedMonthUsd: null,
      subscription: null,
      cacheHitRatio: null,
    })
  })
})
