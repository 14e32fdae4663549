import { expect, test } from 'vitest'
import { openStore, PASS_RATE, recordAll, repeat } from '../../test/store.ts'

async function storeWith(definition, record) {
  const { ledger, track } = await openStore()
  await track.define([{ ...definition, name: 'm' }])
  record()
  await ledger.sync()
  return track
}

const around = (before, after) => () => {
  recordAll('m', before, () => ({ observedAt: new Date('2026-06-01T23:59Z') }))
  recordAll('m', after, () => ({ observedAt: new Date('2026-06-02T00:00Z') }))
}

test.each([
  ['better', PASS_RATE, repeat([0, 0, 0, 1], 20), repeat([1], 80), 0.75],
  ['worse', { ...PASS_RATE, direction: 'lower' }, repeat([0, 0, 0, 1], 20), repeat([1], 80), 0.75],
  ['undecided', PASS_RATE, repeat([0, 1], 20), repeat([0, 1, 1, 1], 10), 0.25],
  ['undecided', PASS_RATE, repeat([0], 9), repeat([1], 900), 1],
  ['better', { direction: 'lower', unit: 'usd', geometric: true }, repeat([8, 32], 30), repeat([1, 4], 30), -14],
  ['better', { direction: 'lower', unit: 'ms', quantile: 0.5 }, repeat([7, 8, 9], 30), repeat([1, 2, 3], 30), -6],
  ['undecided', { direction: 'lower', unit: 'usd' }, repeat([8, 32], 30), repeat([1, 4], 30), -17.5],
])('at a date: %s, case %#', async (verdict, definition, before, after, difference) => {
  const track = await storeWith(definition, around(before, after))
  const { base, changes } = await track.compare('m', { at: '2026-06-02' })
  expect([base.observations, changes[0].group.observations]).toEqual([before.length, after.length])
  expect(changes).toMatchObject([{ verdict, difference: expect.closeTo(difference) }])
})

test('says so when the filter matches nothing', async () => {
  const track = await storeWith(PASS_RATE, around([1], [0]))
  const nothing = 'No observation of "m" matches.'
  expect(await track.compare('m', { at: '2026-06-02', bead: 'none' })).toMatchObject({ problem: nothing })
  await expect(track.compare('m', { by: 'variant', bead: 'none' })).rejects.toThrow(nothing)
})

test('gives each side its total, and fails as a gate only when it is worse', async () => {
  const track = await storeWith(PASS_RATE, around(repeat([1], 30), repeat([0, 0, 1], 20)))
  expect(await track.compare('m', { at: '2026-06-02' })).toMatchObject({
    passed: false,
    base: { total: 30, observations: 30, prompts: null },
    changes: [{ verdict: 'worse', percent: expect.closeTo(-200 / 3), group: { total: 20, observations: 60 } }],
  })
  expect(await track.compare('m', { at: '2026-07-01' })).toMatchObject({ passed: true, problem: expect.any(String) })
})

test('says when the period before is too short, since it cannot grow', async () => {
  const track = await storeWith(PASS_RATE, around(repeat([0, 1], 6), repeat([0, 0, 1, 1, 1], 20)))
  expect((await track.compare('m', { at: '2026-06-02' })).changes).toMatchObject([
    { samplesNeeded: null, reason: expect.stringContaining('earlier period is too short') },
  ])
})

test('pairs tasks that ran once on each side, unless told not to', async () => {
  const costs = Array.from({ length: 15 }, (_, task) => 2 ** task)
  const track = await storeWith({ direction: 'lower', geometric: true }, () => {
    recordAll('m', costs, (task) => ({ context: { arm: 'a', job: task } }))
    const cheaper = costs.map((cost, task) => cost * (0.65 + (task % 3) / 20))
    recordAll('m', cheaper, (task) => ({ context: { arm: 'b', job: task } }))
  })
  const changeWith = async (options) => (await track.compare('m', { by: 'arm', task: 'job', ...options })).changes[0]
  expect(await changeWith({})).toMatchObject({ verdict: 'better', pairedTasks: 15 })
  expect(await changeWith({ paired: false })).toMatchObject({ verdict: 'undecided', pairedTasks: null })
  await expect(changeWith({ paired: true, task: undefined })).rejects.toThrow('No observation names its task')
})

test('by a context key: every value against the first, or a chosen one', async () => {
  const track = await storeWith(PASS_RATE, () => {
    recordAll('m', repeat([0], 40), () => ({ context: { cache: false } }))
    recordAll('m', repeat([1], 40), () => ({ context: { cache: true } }))
    recordAll('m', repeat([0], 40), () => ({ context: { cache: 2 } }))
    recordAll('m', [1, 1], (index) => ({ context: [null, { cache: null }][index] }))
  })
  const verdicts = async (against) => {
    const { base, changes, leftOut } = await track.compare('m', { by: 'cache', against })
    return [base.key, ...changes.map(({ group, verdict }) => `${group.key} ${verdict}`), leftOut]
  }
  expect(await verdicts()).toEqual(['false', 'true better', '2 undecided', 2])
  expect(await verdicts('true')).toEqual(['true', 'false worse', '2 worse', 2])
})

test('pass@k and pass^k are worked out per task, and then averaged', async () => {
  const track = await storeWith(PASS_RATE, () => {
    recordAll('m', [1, 1, 1, 1], () => ({ context: { task: 'easy' } }))
    recordAll('m', [1, 0, 0, 1], () => ({ context: { task: 'hard' } }))
    recordAll('m', [0], () => ({ context: { task: 'once' } }))
  })
  expect((await track.metric('m', { k: 2 })).passRates).toEqual([
    { k: 2, tasks: 2, passAtK: expect.closeTo((1 + 5 / 6) / 2, 9), passAllK: expect.closeTo((1 + 1 / 6) / 2, 9) },
  ])
  expect((await track.metric('m')).passRates.map(({ k, tasks }) => [k, tasks])).toEqual([
    [1, 3],
    [2, 2],
    [3, 2],
  ])
})

test.each([
  ['m', {}, /either the "at" option.*or the "by" option/],
  ['m', { at: 'soon' }, /"soon" is not a date for "at"/],
  ['m', { by: 'none' }, /No observation has "none" in its context/],
  ['m', { by: 'same' }, /only one value, "1"/],
  ['m', { by: 'each' }, /over 50 values/],
  ['m', { by: 'odd', against: '7' }, /There are: 0, 1/],
  ['m', { by: 'odd', k: 2 }, /pass@k needs observations/],
  ['stray', { at: 'today' }, /"stray" is not defined/],
  ['typo', { at: 'today' }, /no metric "typo". There are: m, stray/],
])('refuses to compare %s with %o', async (name, options, message) => {
  const track = await storeWith(PASS_RATE, () => {
    recordAll('m', repeat([1], 51), (index) => ({ context: { same: 1, each: index, odd: index % 2 } }))
    recordAll('stray', [1])
  })
  await expect(track.compare(name, options)).rejects.toMatchObject({
    code: 'INVALID_INPUT',
    message: expect.stringMatching(message),
  })
})

test('says how many values the cap hid', async () => {
  const track = await storeWith({ direction: 'lower', min: 0, cap: 10 }, around(repeat([900], 20), repeat([20], 20)))
  expect((await track.compare('m', { at: '2026-06-02' })).changes).toMatchObject([
    { difference: 0, group: { capped: 20 }, reason: expect.stringContaining('40 values cut to the cap of 10') },
  ])
})
