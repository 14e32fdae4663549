import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { at } from '../../../../../testing/lines.js'
import { billed } from '../../../test/billing.ts'
import { step, subagent } from '../../../test/scenes.ts'
import { analyzeTranscripts } from '../../index.ts'

const between = (min, max) => fc.noBias(fc.integer({ min, max }))
const pause = fc.oneof(
  { weight: 16, arbitrary: between(3, 60) },
  { weight: 3, arbitrary: between(200, 3000) },
  between(3700, 9000),
)
const conversation = fc.array(fc.tuple(pause, between(100, 6000), between(50, 900)), { minLength: 100, maxLength: 160 })
const conversations = fc.array(conversation, { minLength: 3, maxLength: 3 })
const on = (files) => analyzeTranscripts(files, { timezone: 'UTC' })
const costOf = async (files) => (await on(files).usage()).totals.costUsd

describe('against conversations that were billed both ways', () => {
  test.each([
    ['the one-hour cache', { cache: '5m' }, { cache: '1h' }, { cache: '1h' }, 0.03],
    ['the five-minute cache', { cache: '1h' }, { cache: '5m' }, { cache: '5m' }, 0.03],
    ['compacting', { cache: '1h' }, { compactAt: 150_000 }, { compactAt: 150_000 }, 0.05],
    [
      'compacting sooner than the client did',
      { cache: '5m', compactAt: 300_000 },
      { compactAt: 100_000 },
      { compactAt: 100_000 },
      0.1,
    ],
    ['a smaller fixed prompt', { cache: '5m' }, { fixed: 8000 }, { trimPrompt: 10_000 }, 0.01],
    [
      'a model with a long-context tier',
      { cache: '1h' },
      { model: 'claude-haiku-5-5' },
      { useModel: 'claude-haiku-5-5' },
      0.001,
    ],
    [
      'all at once',
      { cache: '5m' },
      { cache: '1h', compactAt: 200_000, fixed: 12_000, model: 'claude-sonnet-5' },
      { cache: '1h', compactAt: 200_000, trimPrompt: 6000, useModel: 'claude-sonnet-5' },
      0.05,
    ],
  ])('%s is predicted', (_, was, changed, options, tolerance) =>
    fc.assert(
      fc.asyncProperty(conversations, async (all) => {
        const { actualUsd, replayedUsd, scenarioUsd, levers } = await on(billed(all, was)).whatif(options)
        expect(Math.abs(scenarioUsd / (await costOf(billed(all, { ...was, ...changed }))) - 1)).toBeLessThan(tolerance)
        expect([actualUsd, replayedUsd]).toEqual(Array(2).fill(expect.closeTo(await costOf(billed(all, was)), 6)))
        expect(levers.reduce((sum, { savedUsd }) => sum + savedUsd, 0)).toBeCloseTo(actualUsd - scenarioUsd, 9)
      }),
      { numRuns: 4, endOnFailure: true },
    ),
  )
})

const SLOW = Array(4).fill(Array(120).fill([600, 3000, 200]))

test('a search puts what cannot affect quality first, and gives each setting', async () => {
  const { levers, isSearch } = await on(billed(SLOW, { cache: '5m' })).whatif()
  expect(isSearch).toBe(true)
  expect(levers.map(({ key, mayAffectQuality }) => [key, mayAffectQuality])).toEqual([
    ['cache', false],
    ['compaction', true],
    ['model', true],
  ])
  expect(levers.map(({ setting }) => setting)).toEqual([
    { promptCacheTtl: '1h' },
    { autoCompactWindow: levers[1].value + 33_000 },
    { model: levers[2].value },
  ])
  const { lowUsd, savedUsd, highUsd } = levers[2].monthly
  expect([lowUsd < savedUsd, savedUsd < highUsd, savedUsd]).toEqual([
    true,
    true,
    expect.closeTo((levers[2].savedUsd * 30) / 5),
  ])
})

test('a change reaches only the agents that it is for, and the requests inside the filter', async () => {
  const tree = {
    's1.jsonl': step(0, { input: 1e6 }) + step(100, { input: 4e6 }),
    ...subagent('x', {}, 2, step(3, { input: 2e6 })),
  }
  const analysis = on(Object.entries(tree).map(([path, text]) => ({ path, text })))
  const extra = async (options) =>
    -(await analysis.whatif({ useModel: 'claude-sonnet-5', ...options })).levers[0].savedUsd
  const options = [{}, { for: 'main' }, { for: 'subagents' }, { for: 'explore' }, { since: at(50) }]
  expect(await Promise.all(options.map(extra))).toEqual([7, 5, 2, 2, 4])
  await expect(extra({ for: 'Plan' })).rejects.toThrow('one of main, subagents, Explore')
  await expect(extra({ useModel: 'nonesuch' })).rejects.toThrow('No price is known')
  await expect(extra({ compactAt: 50_000, compactTo: 60_000 })).rejects.toThrow('needs a larger')
})

test.each([
  [{ key: 'cache', value: '1h' }, { cache: '1h' }],
  [{ key: 'model', value: 'claude-sonnet-5' }, { model: 'claude-sonnet-5' }],
  [{ key: 'compaction', value: 100_000 }, { compactAt: 100_000 }],
  [{ key: 'fixed-prompt', value: 5000 }, { fixed: 13_000 }],
])('whether %o took effect shows in the sessions since', async (change, settings) => {
  const before = billed(SLOW, { cache: '5m' })
  const after = [...before.slice(0, 2), ...billed(SLOW, { cache: '5m', ...settings }).slice(2)]
  const tookEffect = async (files, day) =>
    (await on(files).uptake({ change: { for: 'all', ...change }, at: new Date(at(day * 86_400)) })).tookEffect
  expect([await tookEffect(before, 2), await tookEffect(after, 2), await tookEffect(after, 9)]).toEqual([
    'no',
    'yes',
    'unknown',
  ])
})

test('one session sets no monthly pace, and a period has the days that the report gives it', async () => {
  const monthlyOf = async (files) => (await on(files).whatif({ cache: '1h' })).levers[0].monthly
  expect(await monthlyOf(billed(SLOW.slice(0, 1), { cache: '5m' }))).toBeNull()
  expect(await monthlyOf(billed(SLOW, { cache: '5m' }))).not.toBeNull()
  const [analysis, since] = [on(billed(SLOW, { cache: '5m' })), '2026-01-01']
  expect((await analysis.whatif({ cache: '1h', since })).days).toBe((await analysis.report({ since })).period.days)
})

test('a switch of models costs its cache, which only a change of both requests saves', async () => {
  const sonnet = 'claude-sonnet-5'
  const text = step(0, { write5m: 50_000 }) + step(60, { model: sonnet, write5m: 51_000 })
  const savedUnder = async (filter) =>
    (await on([{ path: 's1.jsonl', text }]).whatif({ ...filter, useModel: sonnet })).levers[0].savedUsd
  expect(await savedUnder({ model: 'sonnet' })).toBe(0)
  expect(await savedUnder({})).toBeGreaterThan(0)
})

test("another maker's model is priced, but not offered as a setting of Claude Code", async () => {
  const { levers } = await on(billed(SLOW, { cache: '5m' })).whatif({ useModel: 'gpt-5' })
  expect(levers).toMatchObject([{ value: 'gpt-5', setting: null }])
})
