import { existsSync, mkdirSync, readdirSync, rmSync, statSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { lacks } from '../../../../testing/files.ts'
import { openStore, PASS_RATE, useHome } from '../../test/store.ts'
import { createMemoryRecorder, defineMetrics, recordObservation } from '../index.ts'

const nested = (depth) => (depth === 0 ? '{[' : { inner: nested(depth - 1) })
const sized = (bytes) => ({ a: 'x'.repeat(bytes - '{"a":""}'.length) })
const circular = {}
circular.self = circular

test('needs no set-up, opens no database, and keeps the journal to its owner', () => {
  const home = join(useHome(), 'not', 'yet')
  vi.stubEnv('INTERKIT_HOME', home)
  expect(recordObservation({ metric: 'm', value: 1 })).toEqual({ ok: true, id: expect.any(String) })
  expect(readdirSync(home)).toEqual(['journal'])
  expect(statSync(home).mode & 0o777).toBe(0o700)
  expect(statSync(join(home, 'journal/observations.jsonl')).mode & 0o777).toBe(0o600)
})

test.each([
  ['NaN', { value: Number.NaN }, /finite number.*not NaN/],
  ['an infinity', { value: Number.NEGATIVE_INFINITY }, /finite number/],
  ['a value too large to square', { value: 1e200 }, /within ±1e\+100/],
  ['a number as text', { value: '1' }, /must be a number/],
  ['a boolean', { value: true }, /record 1 or 0/],
  ['no metric', { metric: ' ' }, /metric must be text/],
  ['a session that is no text', { sessionId: 7 }, /session id must be text/],
  ['an id of 0', { id: 0 }, /id must be text/],
  ['an invalid date', { observedAt: new Date('never') }, /valid Date/],
  ['a circular context', { context: circular }, /is circular/],
  ['a BigInt in the context', { context: { n: 1n } }, /cannot be written as JSON/],
  ['a list as the context', { context: [1] }, /must be an object/],
  ['a context of 65,537 bytes', { context: sized(65_537) }, /65537 bytes.*limit of 65536/],
  ['a context that is over only in bytes', { context: { a: 'é'.repeat(40_000) } }, /limit of 65536/],
  ['a context 65 deep', { context: nested(65) }, /more than 64 deep/],
])('refuses %s, and says why', (_, fault, message) => {
  const home = useHome()
  const onError = vi.fn()
  const result = recordObservation({ metric: 'm', value: 1, ...fault }, { onError })
  expect(result).toEqual({ ok: false, reason: 'invalid', message: expect.stringMatching(message) })
  expect(onError.mock.calls).toEqual([[result]])
  expect(readdirSync(home)).toEqual([])
})

test('takes a context at either limit', async () => {
  const { ledger, track } = await openStore()
  const contexts = [sized(65_536), nested(64)]
  for (const context of contexts) recordObservation({ metric: 'm', value: 1, context })
  await ledger.sync()
  expect((await track.metric('m')).recent.map(({ context }) => context)).toEqual(contexts)
})

test('never throws, whatever it is given', async () => {
  useHome()
  const hostile = new Proxy(
    {},
    {
      get: () => {
        throw Object.create(null)
      },
    },
  )
  const rejecting = { onError: () => Promise.reject(new Error('async')) }
  const throwing = {
    onError: () => {
      throw new Error('sync')
    },
  }
  for (const observation of [undefined, null, 1, hostile]) {
    for (const options of [undefined, null, hostile, rejecting, throwing]) {
      expect(recordObservation(observation, options).ok).toBe(false)
    }
  }
  expect(defineMetrics(null).registered).toMatchObject({ ok: false, message: expect.stringContaining('a list') })
  await new Promise(setImmediate)
})

test('says when its home cannot be written, and recovers once it can', () => {
  const home = join(useHome(), 'blocked')
  vi.stubEnv('INTERKIT_HOME', home)
  writeFileSync(home, '')
  const message = expect.stringMatching(/blocked \(ENOTDIR\).*a folder that you can write to/)
  expect(recordObservation({ metric: 'm', value: 1 })).toEqual({ ok: false, reason: 'not-writable', message })
  rmSync(home)
  expect(recordObservation({ metric: 'm', value: 1 }).ok).toBe(true)
})

test.skipIf(lacks('/dev/full', existsSync('/dev/full')))('says when the disk is full', () => {
  const journal = join(useHome(), 'journal')
  mkdirSync(journal)
  symlinkSync('/dev/full', join(journal, 'observations.jsonl'))
  expect(recordObservation({ metric: 'm', value: 1 }).message).toMatch(/ENOSPC.*Free some space/)
})

test('refuses to grow a journal past 1 GiB, until it is cleared', () => {
  const file = join(useHome(), 'journal/observations.jsonl')
  const record = () => recordObservation({ metric: 'm', value: 1 })
  record()
  truncateSync(file, 2 ** 30 - 1)
  expect(record().ok).toBe(true)
  expect(record().message).toMatch(/reached 1 GiB. Sync the ledger/)
  rmSync(file)
  expect(record().ok).toBe(true)
})

test('takes session and bead from the environment, unless told otherwise', () => {
  useHome()
  vi.stubEnv('CLAUDE_CODE_SESSION_ID', 'from-claude')
  vi.stubEnv('CLAVAIN_BEAD_ID', 'from-clavain')
  const recorder = createMemoryRecorder()
  for (const given of [undefined, '', 'mine', null])
    recorder.record({ metric: 'm', value: 1, sessionId: given, beadId: given })
  expect(recorder.observations.map(({ sessionId, beadId }) => [sessionId, beadId])).toEqual([
    ['from-claude', 'from-clavain'],
    ['from-claude', 'from-clavain'],
    ['mine', 'mine'],
    [null, null],
  ])
})

test('an id makes a repeat harmless, across syncs and per metric', async () => {
  const { statusOf } = await openStore()
  recordObservation({ metric: 'a', value: 1, id: 'run-1' })
  recordObservation({ metric: 'a', value: 2, id: 'run-1' })
  await statusOf('a')
  recordObservation({ metric: 'a', value: 3, id: 'run-1' })
  recordObservation({ metric: 'b', value: 4, id: 'run-1' })
  expect(await statusOf('a')).toMatchObject({ observations: 1, mean: 1 })
  expect(await statusOf('b')).toMatchObject({ observations: 1, mean: 4 })
})

test('defineMetrics registers its definitions and records', async () => {
  const { statusOf } = await openStore()
  const metrics = defineMetrics([PASS_RATE])
  expect([metrics.registered, metrics.record({ metric: 'pass_rate', value: 1 })]).toMatchObject([
    { ok: true },
    { ok: true },
  ])
  expect(await statusOf('pass_rate')).toMatchObject({ definition: PASS_RATE, observations: 1, status: 'insufficient' })
})

test('a bad definition is reported, and its observations are still kept', async () => {
  const { statusOf } = await openStore()
  const onError = vi.fn()
  const metrics = defineMetrics([{ ...PASS_RATE, target: 80 }], { onError })
  metrics.record({ metric: 'pass_rate', value: 1 })
  expect(onError.mock.calls[0][0].message).toMatch(/^Definition 1: "target" must lie between min and max/)
  expect(await statusOf('pass_rate')).toMatchObject({ definition: null, observations: 1 })
})

test('the recorder in memory checks like the real one, and touches no file', () => {
  const home = useHome()
  const recorder = createMemoryRecorder()
  const { record } = defineMetrics([PASS_RATE], { recorder })
  record({ metric: 'pass_rate', value: 1, id: 'x', context: { a: 1 } })
  record({ metric: 'pass_rate', value: 0, id: 'x' })
  expect(record({ metric: 'pass_rate', value: Number.NaN }).ok).toBe(false)
  expect(recorder.definitions).toEqual([PASS_RATE])
  expect(recorder.observations).toMatchObject([{ metric: 'pass_rate', value: 1, context: { a: 1 } }])
  expect(readdirSync(home)).toEqual([])
})

test("a typed recorder refuses a value outside its metric's bounds, and says so", () => {
  const [recorder, onError] = [createMemoryRecorder(), vi.fn()]
  const { record } = defineMetrics([PASS_RATE], { recorder, onError })
  const message = expect.stringContaining('100 is above the max of 1 for "pass_rate"')
  expect(record({ metric: 'pass_rate', value: 100 })).toEqual({ ok: false, reason: 'invalid', message })
  expect(onError).toHaveBeenCalledOnce()
  expect(record({ metric: 'pass_rate', value: 1 })).toEqual({ ok: true, id: recorder.observations[0].id })
  expect(recorder.observations).toHaveLength(1)
})
