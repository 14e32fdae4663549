import { appendFileSync, copyFileSync, mkdirSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { openLedger } from '@interkit/stat-core/ledger'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { tempFolder, writeTree } from '../../../../testing/files.ts'
import { jsonl, reply } from '../../../../testing/lines.js'
import { openStore, PASS_RATE, recordAll, repeat, useHome } from '../../test/store.ts'
import { defineMetrics } from '../index.ts'

const onDay = (day) => new Date(Date.UTC(2026, 5, day, 12))

test('describes a metric, and lists one that is not defined', async () => {
  const { statusOf } = await openStore()
  recordAll('stray', [4, 1, 3, 2], (index) => ({ observedAt: onDay(4 - index) }))
  expect(await statusOf('stray')).toMatchObject({
    status: 'untargeted',
    reason: expect.stringContaining('Not defined'),
    observations: 4,
    mean: 2.5,
    standardDeviation: Math.sqrt(5 / 3),
    percentiles: { p50: 2.5, p90: 3.7 },
    latest: 4,
    latestAt: '2026-06-04T12:00:00.000Z',
  })
})

test('a stored verdict follows new observations and new definitions', async () => {
  const { track, statusOf } = await openStore()
  recordAll('pass_rate', repeat([1], 24))
  await track.define([PASS_RATE])
  const first = await statusOf('pass_rate')
  expect(first.status).toBe('yellow')
  expect(await statusOf('pass_rate')).toEqual(first)
  recordAll('pass_rate', [1])
  expect((await statusOf('pass_rate')).status).toBe('green')
  expect((await statusOf('pass_rate', { bead: 'none' })).observations).toBe(0)
  expect((await statusOf('pass_rate')).observations).toBe(25)
  expect(await track.define([{ ...PASS_RATE, target: 0.9 }])).toEqual([
    { name: 'pass_rate', change: 'changed', warning: null },
  ])
  expect((await statusOf('pass_rate')).status).toBe('yellow')
})

test("code may change its own target, and never a user's", async () => {
  const { track, statusOf } = await openStore()
  const targetAfter = async (change) => {
    await new Promise((resolve) => setTimeout(resolve, 3))
    await change()
    return (await statusOf('pass_rate')).target
  }
  expect(await targetAfter(() => defineMetrics([PASS_RATE]))).toBe(0.8)
  expect(await targetAfter(() => defineMetrics([{ ...PASS_RATE, target: 0.9 }]))).toBe(0.9)
  expect(await targetAfter(() => track.define([{ ...PASS_RATE, target: 0.6 }]))).toBe(0.6)
  expect(await targetAfter(() => defineMetrics([{ ...PASS_RATE, target: 0.2 }]))).toBe(0.6)
})

test('counts from the declared start, and shows it', async () => {
  const { track, statusOf } = await openStore()
  await track.define([{ ...PASS_RATE, since: '2026-06-02' }])
  recordAll('pass_rate', repeat([0], 30), () => ({ observedAt: onDay(1) }))
  recordAll('pass_rate', repeat([1], 30), () => ({ observedAt: onDay(2) }))
  expect(await statusOf('pass_rate')).toMatchObject({
    status: 'green',
    observations: 30,
    since: '2026-06-02T00:00:00.000Z',
  })
  expect((await statusOf('pass_rate', { timezone: 'Asia/Tokyo' })).since).toBe('2026-06-01T15:00:00.000Z')
})

test("filters by a session's project and model", async () => {
  const transcripts = writeTree(tempFolder(), {
    'a/one.jsonl': jsonl(reply('r1', { input: 1, sessionId: 'one', cwd: '/work/shop', model: 'claude-opus-4-6' })),
    'b/two.jsonl': jsonl(reply('r2', { input: 1, sessionId: 'two', cwd: '/work/blog', model: 'claude-sonnet-4-6' })),
  })
  const { statusOf } = await openStore(useHome(), { transcripts: [transcripts] })
  recordAll('m', [1, 2, 4], (index) => ({ sessionId: ['one', 'two', 'other'][index] }))
  expect((await statusOf('m', { project: 'shop' })).mean).toBe(1)
  expect((await statusOf('m', { model: 'sonnet' })).mean).toBe(2)
  expect((await statusOf('m', { session: 'other' })).mean).toBe(4)
})

test('a snapshot becomes the baseline, and a trend is told only when it is clear', async () => {
  const { track, statusOf } = await openStore()
  await track.define([{ ...PASS_RATE, baseline: 0.1 }])
  recordAll('pass_rate', repeat([1, 0, 0, 0], 25))
  expect(await statusOf('pass_rate')).toMatchObject({
    baseline: { value: 0.1, at: null },
    trend: { direction: 'unclear' },
  })
  await track.snapshotBaselines()
  recordAll('pass_rate', repeat([1], 100))
  expect(await statusOf('pass_rate')).toMatchObject({
    baseline: { value: expect.closeTo(0.25), samples: 100 },
    trend: { direction: 'improving', earlier: expect.closeTo(0.25), later: 1 },
  })
})

test('any text and any number come back as they went in', async () => {
  const { ledger, track } = await openStore()
  const text = fc.oneof(
    fc.string({ unit: 'grapheme', minLength: 1 }),
    fc.constantFrom("x'); drop table metrics; --", '$.a', '"\\', '%'),
  )
  let run = 0
  await fc.assert(
    fc.asyncProperty(text, fc.double({ min: -1e100, max: 1e100, noNaN: true }), async (label, value) => {
      const metric = `${run++}${label}`
      const labels = { sessionId: `s${label}`, beadId: `b${label}` }
      await track.define([{ name: metric, direction: 'lower' }])
      recordAll(metric, [value, value], (index) => ({ ...labels, context: { [label]: `${index}${label}` } }))
      await ledger.sync()
      const { latest, recent } = await track.metric(metric)
      expect([latest + 0, recent[0]]).toMatchObject([value + 0, labels])
      expect((await track.compare(metric, { by: label })).base.key).toBe(`0${label}`)
    }),
    { numRuns: 60 },
  )
})

test('a torn or foreign line costs no other line, and is counted', async () => {
  const { journal, ledger, statusOf } = await openStore()
  recordAll('m', [1])
  appendFileSync(join(journal, 'observations.jsonl'), '\n{"metric":"m","value":"x"}\n\n{"id":"torn","metric":"m","val')
  recordAll('m', [2])
  expect(await statusOf('m')).toMatchObject({ observations: 2, mean: 1.5 })
  expect((await ledger.status()).journal).toEqual({ path: journal, bytesPending: 0, damagedLines: 2 })
})

test('what a killed sync left is read, once', async () => {
  const { journal, statusOf } = await openStore()
  recordAll('m', [1, 2])
  copyFileSync(join(journal, 'observations.jsonl'), join(journal, 'observations.1-left.sealed'))
  expect((await statusOf('m')).observations).toBe(2)
  expect(readdirSync(journal)).toEqual([])
})

test('a journal of several portions is read whole', async () => {
  const { statusOf } = await openStore()
  recordAll('m', [...Array(300).keys()], () => ({ context: { text: 'é'.repeat(30_000) } }))
  expect(await statusOf('m')).toMatchObject({ observations: 300, mean: 149.5 })
})

test('a ledger without the module leaves its lines in the journal', async () => {
  const home = useHome()
  recordAll('m', [1])
  const bare = await openLedger({ database: join(home, 'ledger.db'), journal: join(home, 'journal') })
  await bare.sync()
  await bare.close()
  expect((await (await openStore(home)).statusOf('m')).observations).toBe(1)
})

test('a journal file that cannot be read is reported, and stops nothing else', async () => {
  const { journal, ledger, statusOf } = await openStore()
  recordAll('m', [1])
  mkdirSync(join(journal, 'observations.0.sealed', 'inside'), { recursive: true })
  expect((await ledger.sync()).unreadable).toMatchObject([{ path: join(journal, 'observations.0.sealed') }])
  expect((await statusOf('m')).observations).toBe(1)
})

test('a value outside the bounds cannot get a red metric through the gate', async () => {
  const { ledger, track } = await openStore()
  await track.define([PASS_RATE])
  recordAll('pass_rate', [...repeat([0], 20), 100])
  await ledger.sync()
  expect(await track.status()).toMatchObject({ passed: false, metrics: [{ status: 'yellow' }] })
})

test('defining a target with no bound to prove it by brings a warning', async () => {
  const { track } = await openStore()
  const [{ warning }] = await track.define([{ name: 'm', direction: 'higher', target: 0.8 }])
  expect(warning).toMatch(/^Without "min", green is approximate/)
})

test.each([-1, 1.5, Number.NaN])('a limit of %d observations is refused', async (limit) => {
  const { track } = await openStore()
  await track.define([PASS_RATE])
  await expect(track.metric('pass_rate', { limit })).rejects.toMatchObject({ code: 'INVALID_INPUT' })
})

test("a missing metric or definition gets a remedy that a program's author can follow", async () => {
  const { track, statusOf } = await openStore()
  await expect(track.metric('stray')).rejects.toThrow('There are none yet: define a metric, or record an observation.')
  recordAll('stray', [1])
  await statusOf('stray')
  await expect(track.compare('stray', { by: 'model' })).rejects.toThrow(/is better\. Define it, with a direction\.$/)
})
