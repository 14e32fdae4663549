import { expect, test } from 'vitest'
import { openStore, PASS_RATE, recordAll, repeat } from '../../test/store.ts'
import { defineMetrics } from '../index.ts'

const UNBOUNDED = { name: 'pass_rate', direction: 'higher', target: 0.8 }
const PERCENT = { name: 'pass_rate', direction: 'lower', target: 80, unit: 'percentage', min: 0 }

test.each([
  ['no data', PASS_RATE, [], [null, 'insufficient', 'insufficient']],
  ['too little', PASS_RATE, repeat([1], 12), [null, 'undecided', 'undecided']],
  ['a proof', PASS_RATE, repeat([1], 30), [null, null, null]],
  ['an approximate green', UNBOUNDED, repeat([1, 1, 1, 0.9], 30), [null, 'approximate', null]],
  ['a miss', PASS_RATE, repeat([0], 30), ['red', 'red', 'red']],
  ['a typo', PASS_RATE, [100], ['misfit', 'misfit', 'misfit']],
  ['fractions against a target in percent', PERCENT, repeat([0.9, 1], 30), ['misfit', 'misfit', 'misfit']],
  ['percents against a target in percent', { ...PERCENT, max: 100 }, repeat([0, 1], 30), [null, null, null]],
])('a gate on %s', async (_, definition, values, causes) => {
  const { track, ledger } = await openStore()
  await track.define([definition])
  recordAll('pass_rate', values)
  await ledger.sync()
  const gates = [{}, { require: 'green' }, { require: 'green', allowApproximate: true }]
  const results = await Promise.all(gates.map((gate) => track.status(gate)))
  expect(results.map(({ failures }) => failures[0]?.cause ?? null)).toEqual(causes)
  expect(results.map(({ passed }) => passed)).toEqual(causes.map((cause) => cause === null))
})

test('defining a target in percent warns, with the fraction to write', async () => {
  const { track } = await openStore()
  expect((await track.define([PERCENT]))[0].warning).toContain('80% as 0.8')
})

test('the plugin that came first keeps a name, and the clash is told until it is settled', async () => {
  const { track, statusOf } = await openStore()
  const define = (plugin, target) => defineMetrics([{ ...PASS_RATE, plugin, target }])
  define(undefined, 0.8)
  define('first', 0.8)
  define('second', 0.5)
  define('first', 0.9)
  const reason = expect.stringContaining('as "first" defined it, but "second" defined it otherwise')
  expect(await statusOf('pass_rate')).toMatchObject({ target: 0.9, rivals: ['second'], reason })
  define('second', 0.9)
  expect(await statusOf('pass_rate')).toMatchObject({ rivals: [], definition: { plugin: 'first' } })
  define('second', 0.5)
  const [{ warning }] = await track.define([{ ...PASS_RATE, plugin: 'third' }])
  expect(warning).toBe('This replaces the definition of "first".')
  expect(await statusOf('pass_rate')).toMatchObject({ target: 0.8, rivals: [] })
})
