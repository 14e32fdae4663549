import fc from 'fast-check'
import { expect, test } from 'vitest'
import { openStore, PASS_RATE, recordAll, repeat } from '../../test/store.ts'

const LONG = 10_000
const DEFINITIONS = [
  { name: 'share', direction: 'higher', target: 0.3, min: 0, max: 1 },
  { name: 'cost', direction: 'lower', target: 0.6, geometric: true },
  { name: 'capped', direction: 'lower', target: 0.6, min: 0, cap: 0.9, independent: true },
  { name: 'p90', direction: 'lower', target: 0.95, quantile: 0.9 },
]

test('a long history goes on from what was kept, to the figures of reading it all', async () => {
  const { track, ledger } = await openStore()
  await track.define(DEFINITIONS)
  let count = 0
  const spread = (index) => 0.001 + ((index * 0.618_034) % 0.999)
  function record(sessions) {
    const values = sessions.map(() => spread(count++))
    for (const { name } of DEFINITIONS) recordAll(name, values, (index) => ({ sessionId: sessions[index] }))
  }
  record(Array.from({ length: LONG }, (_, index) => `s${index >> 2}`))
  await ledger.sync()
  await track.status()

  const session = fc.option(fc.nat(2600).map((number) => `s${number}`))
  for (const sessions of fc.sample(fc.array(session, { minLength: 1, maxLength: 5 }), 4)) {
    record(sessions)
    await ledger.sync()
    for (const kept of (await track.status()).metrics) {
      const whole = await track.metric(kept.name)
      const near = (key, digits = 10) => ({ [key]: expect.closeTo(whole[key], digits) })
      const { status, observations, samples, capped, latest, latestAt, regressed, trend } = whole
      expect(kept).toMatchObject({ status, observations, samples, capped, latest, latestAt, regressed, trend })
      expect(kept).toMatchObject({ ...near('mean'), ...near('standardDeviation'), observationsInInterval: LONG })
      expect(kept).toMatchObject(near('estimate', kept.name === 'p90' ? 2 : 10))
    }
  }
})

test.each([
  ['a regression', () => recordAll('pass_rate', repeat([0], 10)), { regressed: true, observations: LONG + 11 }],
  ['a typo', () => recordAll('pass_rate', [100]), { outOfRange: 1, observations: LONG + 2 }],
  ['an earlier time', () => recordAll('pass_rate', [0], () => ({ observedAt: new Date(0) })), { latest: 1 }],
  ['a retraction', (track) => track.retract({ ids: ['19'] }), { observations: LONG, mean: 0.9501 }],
  ['growth by over 1%', () => recordAll('pass_rate', repeat([1], 100)), { observations: LONG + 101 }],
])('%s has it read again', async (_, change, expected) => {
  const { track, statusOf } = await openStore()
  await track.define([PASS_RATE])
  recordAll('pass_rate', repeat([...repeat([1], 19), 0], LONG / 20), (index) => ({ id: String(index) }))
  await statusOf('pass_rate')
  recordAll('pass_rate', [1])
  expect((await statusOf('pass_rate')).observationsInInterval).toBe(LONG)
  await change(track)
  const status = await statusOf('pass_rate')
  expect(status).toMatchObject({ ...expected, observationsInInterval: status.observations })
})
