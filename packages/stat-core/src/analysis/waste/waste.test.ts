import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { at } from '../../../../../testing/lines.js'
import { syncedLedger } from '../../../test/ledgers.ts'
import { compaction, step, subagent } from '../../../test/scenes.ts'

const wasteOf = async (main, rest = {}, filter = {}) =>
  (await syncedLedger({ 's1.jsonl': main.join(''), ...rest })).waste(filter)
const amounts = ({ findings }) => findings.map(({ kind, estimatedUsd }) => [kind, estimatedUsd])

describe('a result of 100,000 tokens', () => {
  const read = ['Read', { file_path: '/big.json' }, { bytes: 400_000 }]
  const carried = [
    step(0, { write5m: 1000 }, read),
    step(10, { read: 1000, write5m: 100_000 }),
    step(20, { read: 101_000 }),
    step(30, { read: 101_000 }),
  ]

  test('costs one write, and a read in each request until compaction', async () => {
    const report = await wasteOf([...carried, compaction(35), step(40, { write5m: 101_000 })])
    expect(report.findings).toMatchObject([
      {
        kind: 'large-result',
        subject: 'Read',
        estimatedUsd: 0.125 + 0.02,
        evidence: [{ filePath: '/big.json', tokens: 100_000, requests: 3 }],
      },
    ])
  })

  test('is claimed only from requests inside the window', async () => {
    expect(amounts(await wasteOf(carried, {}, { since: at(15) }))).toEqual([['large-result', 0.02]])
  })

  test('is not believed if the next prompt did not grow', async () => {
    expect(
      amounts(await wasteOf([step(0, { write5m: 900_000 }, read), step(10, { read: 900_000, write5m: 500 })])),
    ).toEqual([])
  })

  test('is a repeated read the second time, unless the file was written meanwhile', async () => {
    const again = (...between) => [
      step(0, { write5m: 1000 }, read),
      step(10, { read: 1000, write5m: 100_000 }, ...between),
      step(20, { read: 101_000 }, read),
      step(30, { read: 101_000, write5m: 100_000 }),
    ]
    expect(amounts(await wasteOf(again()))).toEqual([
      ['large-result', 0.145],
      ['repeated-read', 0.125],
    ])
    expect(amounts(await wasteOf(again(['Edit', { file_path: '/big.json' }])))).toEqual([['large-result', 0.27]])
  })

  test('shares a rebuilt cache with that finding, and together they claim no more than it cost', async () => {
    const report = await wasteOf([...carried.slice(0, 2), step(4000, { write5m: 101_000 })])
    // The last request cost $0.12625, of which $0.0101 would have gone on reading anyway.
    expect(amounts(report)).toEqual([
      ['large-result', 0.1351],
      ['cache-expired', 0.11615],
    ])
  })
})

describe('a context of a million tokens written again', () => {
  test.each([
    ['after five idle minutes', { write5m: 1e6 }, 301, {}, [['cache-expired', 1.15]]],
    ['after an idle hour', { write1h: 1e6 }, 3601, {}, [['cache-expired', 1.9]]],
    ['within the hour, for some other reason', { write1h: 1e6 }, 301, {}, [['cache-broken', 1.9]]],
    ['for another model', { write5m: 1e6 }, 10, { model: 'claude-opus-5' }, [['model-switch', 5.75]]],
  ])('%s', async (_, usage, second, rest, expected) => {
    expect(amounts(await wasteOf([step(0, usage), step(second, { ...usage, ...rest })]))).toEqual(expected)
  })
})

test('a retry loop costs its failed repeats, and a test run after an edit is no loop', async () => {
  const fail = (second) => step(second, { input: 1e6 }, ['Bash', { command: 'make' }, { error: 'Exit code 2' }])
  const edit = step(5, { input: 1e6 }, ['Edit', { file_path: '/a' }])
  expect((await wasteOf([fail(0), fail(10), fail(20)])).findings).toMatchObject([
    { kind: 'retry-loop', estimatedUsd: 2, cases: 1, evidence: [{ requests: 2 }] },
  ])
  expect(amounts(await wasteOf([fail(0), edit, fail(10)]))).toEqual([])
})

test('a lone subagent that only paid its start-up prompt is dearer than inline, and parallel ones are not named', async () => {
  // $0.125 to start, where the parent would have read its own context for $0.001.
  const idle = (id) => subagent(id, {}, 1, step(100, { write5m: 100_000 }))
  expect(amounts(await wasteOf([step(0, { write5m: 10_000 })], idle('a')))).toEqual([['dear-subagent', 0.124]])
  expect(amounts(await wasteOf([step(0, { write5m: 10_000 })], { ...idle('a'), ...idle('b') }))).toEqual([])
})

test('findings never pass the real cost, whatever happens and however it is filtered', async () => {
  const tokens = fc.constantFrom(0, 3000, 50_000, 400_000)
  const call = fc.constantFrom(
    ['Read', { file_path: '/a' }, { bytes: 100_000 }],
    ['Bash', { command: 'make' }, { error: 'Exit code 1'.padEnd(90_000) }],
    ['Grep', {}, { bytes: 300_000 }],
  )
  const turn = fc.tuple(
    fc.constantFrom(5, 400, 4000),
    fc.record({
      read: tokens,
      write5m: tokens,
      output: fc.constant(9),
      model: fc.constantFrom('claude-opus-5', 'claude-haiku-4-5', 'mystery'),
    }),
    fc.array(call, { maxLength: 2 }),
  )
  const thread = fc.array(turn, { minLength: 4, maxLength: 9 }).map((turns) => {
    let second = 0
    return turns.map(([gap, usage, calls]) => {
      second += gap
      return step(second, usage, ...calls)
    })
  })
  const filter = fc.constantFrom({}, { model: 'opus' }, { since: at(3000) })
  let largestShare = 0
  await fc.assert(
    fc.asyncProperty(thread, thread, filter, async (main, sub, options) => {
      const ledger = await syncedLedger({ 's1.jsonl': main.join(''), ...subagent('a', {}, 5, ...sub) })
      const [waste, { totals }] = [await ledger.waste(options), await ledger.usage(options)]
      expect(waste.costUsd).toBe(totals.costUsd)
      expect(waste.estimatedUsd).toBeLessThanOrEqual(totals.costUsd)
      for (const { estimatedUsd, shareOfCost } of [waste, ...waste.findings]) {
        expect(shareOfCost).toBeCloseTo(estimatedUsd / totals.costUsd || 0, 12)
      }
      largestShare = Math.max(largestShare, waste.shareOfCost)
    }),
    { numRuns: 60 },
  )
  expect(largestShare).toBeGreaterThan(0.8)
})

test('ordinary debugging is no loop: the error changes, or something was done about it', async () => {
  const bash = (second, command, error) => step(second, { input: 1e6 }, ['Bash', { command }, { error }])
  const lookUp = (second, error) => step(second, { input: 1e6 }, ['mcp__issues__get', {}, { error }])
  const steps = [
    bash(0, 'test', 'Exit code 1 a'),
    bash(10, 'test', 'Exit code 1 b'),
    bash(20, 'install'),
    bash(30, 'test', 'Exit code 1 b'),
  ]
  expect(amounts(await wasteOf([...steps, lookUp(40, 'No issue 1'), lookUp(50, 'No issue 2')]))).toEqual([])
})

test('a cache that was never written is not rebuilt', async () => {
  expect(amounts(await wasteOf([step(0, { input: 1e6 }), step(4000, { input: 1e6 })]))).toEqual([])
})
