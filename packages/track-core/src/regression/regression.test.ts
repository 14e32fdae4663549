import { expect, test } from 'vitest'
import { REGRESSING, STABLE, watchRegression } from '../../../../testing/simulation.js'
import { openStore, PASS_RATE, recordAll, repeat } from '../../test/store.ts'
import { judge, readVerdict } from '../index.ts'
import { trackModule, verdictsModule } from '../store/index.ts'

const GOOD = repeat([...repeat([1], 19), 0], 25)
const hourly = (index) => ({ observedAt: new Date(Date.UTC(2026, 5, 1, index)) })
const on = (definition, values) =>
  judge(
    definition,
    values.map((value, index) => ({ value, ...hourly(index) })),
  )

test('a run of failures turns a long green yellow, and says since when', () => {
  expect(on(PASS_RATE, GOOD)).toMatchObject({ status: 'green', regressed: false, regression: null })
  expect(on(PASS_RATE, [...GOOD, ...repeat([1], 5), ...repeat([0], 10)])).toMatchObject({
    status: 'yellow',
    reason: expect.stringMatching(/^Regressed: the mean went from 0.95 to 0 in the last 10 observations/),
    regression: { since: hourly(505).observedAt.toISOString(), observations: 10, later: 0 },
  })
})

test('it is over once the metric is back, and not before', () => {
  const dip = [...GOOD, ...repeat([0], 10)]
  expect(on(PASS_RATE, [...dip, ...repeat([1, 1, 0], 50)]).regressed).toBe(true)
  expect(on(PASS_RATE, [...dip, ...repeat([1], 80)])).toMatchObject({ status: 'green', regressed: false })
})

test('a level that outlasts the one before tenfold is the normal', () => {
  const after = (samples) =>
    on({ direction: 'lower' }, [...repeat([1, 2], 15), ...repeat([5, 6], samples / 2)]).regressed
  expect([after(290), after(310)]).toEqual([true, false])
})

test("one session's failures are one sample", () => {
  const failing = repeat([{ value: 0, sessionId: 'bad day' }], 50)
  expect(judge(PASS_RATE, [...GOOD.map((value) => ({ value })), ...failing]).regressed).toBe(false)
})

test.each([
  ['Pass rate 0.95, then only failures', 10],
  ['Pass rate 0.95, then 0.7', 60],
  ['Log-normal cost, then twice that', 100],
])('%s is noticed within a median of %d samples', (name, most) => {
  const { median } = watchRegression(judge, REGRESSING[name], { runs: 21, calm: 300, length: most, every: 5 })
  expect(median).toBeLessThanOrEqual(most)
})

test('stable metrics seldom raise an alarm', () => {
  const size = { runs: 60, calm: 0, length: 1000, every: 100 }
  const shares = Object.values(STABLE).map((scenario) => watchRegression(judge, scenario, size).alarms)
  expect(shares.reduce((sum, share) => sum + share) / shares.length).toBeLessThan(0.05)
})

test('a regression fails the check until it is acknowledged, and the next is noticed anew', async () => {
  const { home, ledger } = await openStore()
  await ledger.close()
  const { track, statusOf } = await openStore(home, { modules: [trackModule, verdictsModule(home)] })
  await track.define([{ name: 'ms', direction: 'lower' }])
  let hours = 0
  const record = (values) => recordAll('ms', values, () => hourly(hours++))
  await expect(track.acknowledge('ms')).rejects.toThrow('has not regressed')

  record([...repeat([1, 3, 2], 50), ...repeat([5, 7, 6], 10)])
  expect(readVerdict('ms')).toBeNull()
  expect((await statusOf('ms')).trend).toMatchObject({ direction: 'regressing', earlier: 2, later: 6 })
  expect((await track.status()).failures).toEqual([{ metric: 'ms', cause: 'regressed' }])
  expect(readVerdict('ms')).toMatchObject({ regressed: true, observations: 180 })

  await track.acknowledge('MS')
  record(repeat([5, 7, 6], 20))
  expect((await statusOf('ms')).regressed).toBe(false)
  expect(readVerdict('ms').regressed).toBe(false)
  record(repeat([20], 15))
  expect((await statusOf('ms')).regression).toMatchObject({ earlier: 6, later: 20, observations: 15 })

  await track.define([{ name: 'ms', direction: 'lower', advisory: true }])
  expect(await track.status()).toMatchObject({ passed: true, metrics: [{ regressed: true }] })
})
