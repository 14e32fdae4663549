import { setTimeout as sleep } from 'node:timers/promises'
import * as v from 'valibot'
import { expect, test } from 'vitest'
import { serve } from '../../testing/serve.ts'
import * as contract from '../contract/index.ts'

const never = () => new Promise(() => {})
const fail = () => {
  throw new Error('no route to postgres://app:hunter2@db')
}

function counter(extra) {
  const state = { sim: { tick: 0 }, steps: 0, password: 'hunter2' }
  const step = {
    description: 'Advance the clock',
    input: v.object({
      count: v.pipe(
        v.number(),
        v.check((count) => count < 1000),
      ),
    }),
    run({ count }) {
      state.sim.tick += count
      return ++state.steps
    },
  }
  return { state: () => state, ui: () => ({ active_view: `tick ${state.sim.tick}` }), controls: { step }, ...extra }
}

test.each([
  [[], 'healthy', 200, 'pass'],
  [['healthy', 'unknown'], 'unknown', 200, 'warn'],
  [['unknown', 'degraded', 'healthy'], 'degraded', 200, 'warn'],
  [['unhealthy', 'degraded'], 'unhealthy', 503, 'fail'],
])('health of %j is %s', async (statuses, status, code, ietf) => {
  const { call } = await serve({
    health: Object.fromEntries(statuses.map((status) => [status, () => ({ status })])),
    build: 'b1',
  })
  expect(await call('/diag/health')).toMatchObject({ status: code, body: { status, build: 'b1' } })
  const reply = await call('/diag/health', undefined, { accept: 'application/health+json' })
  expect(reply).toMatchObject({ status: code, headers: { 'content-type': 'application/health+json' } })
  expect(v.parse(contract.IetfHealthReplySchema, reply.body)).toMatchObject({ status: ietf, releaseId: 'b1' })
})

test('a check that throws, hangs or talks nonsense affects only its own subsystem', async () => {
  const db = async () => ({ status: 'healthy', details: { open: 3, token: 't' } })
  const { call } = await serve({ health: { db, fail, never, odd: () => true }, timeoutMs: 50 })
  expect((await call('/diag/health')).body.subsystems).toEqual({
    db: { status: 'healthy', details: { open: 3, token: '[redacted]' } },
    fail: { status: 'unhealthy', details: { error: 'The check threw: no route to postgres://app:[redacted]@db' } },
    never: { status: 'unhealthy', details: { error: 'The check timed out after 50 ms.' } },
    odd: { status: 'unknown', details: { error: expect.stringContaining('Return { status }') } },
  })
})

test('state and UI are read by path and depth', async () => {
  const { call } = await serve(counter())
  expect((await call('/diag/state')).body).toEqual({ sim: { tick: 0 }, steps: 0, password: '[redacted]' })
  expect((await call('/diag/ui/state?path=active_view')).body).toBe('tick 0')
  expect(await call('/diag/state?depth=1')).toMatchObject({
    headers: { 'diag-truncated': 'true' },
    body: { sim: { $truncated: '1 keys' } },
  })
  expect(await call('/diag/state?path=sim.tik')).toMatchObject({
    status: 404,
    body: { error: 'There is no sim.tik. The nearest valid path is sim.tick.' },
  })
  expect((await call('/diag/state?depth=deep')).status).toBe(400)
})

test('a broken provider gives a clear reply, and spares what does not need it', async () => {
  const { call } = await serve({ state: fail, ui: never, controls: { repair: { run: () => 'done' } }, timeoutMs: 50 })
  expect(await call('/diag/state')).toMatchObject({
    status: 500,
    body: { error: 'The state provider threw: no route to postgres://app:[redacted]@db' },
  })
  expect(await call('/diag/ui/state')).toMatchObject({
    status: 504,
    body: { error: 'The UI provider timed out after 50 ms.' },
  })
  expect((await call('/control/repair', '')).body).toMatchObject({
    result: 'done',
    warning: expect.stringContaining('changes are unknown'),
  })
  expect(
    (await call('/diag/smoke-test', { checks: [{ name: 'up', type: 'health', expect: 'healthy' }] })).body.passed,
  ).toBe(1)
})

test('diff runs steps or compares with an earlier state', async () => {
  const { call } = await serve(counter())
  expect((await call('/diag/diff', { steps: 100, filter: ['sim'] })).body).toEqual({
    before: { 'sim.tick': 0 },
    after: { 'sim.tick': 100 },
    deltas: { 'sim.tick': '+100' },
  })
  const before = (await call('/diag/state')).body
  await call('/control/step', { count: 1 })
  expect((await call('/diag/diff', { before })).body.after).toEqual({ 'sim.tick': 101, steps: 2 })
  expect((await call('/diag/diff', { before, filter: ['sin'] })).body.error).toContain('nearest valid path is sim.')
  expect((await call('/diag/diff', {})).status).toBe(400)
})

test('assert acts, compares with before, and cannot see a secret', async () => {
  const { call } = await serve(counter())
  const assert = async (request) => (await call('/diag/assert', request)).body
  expect(await assert({ expression: 'sim.tick == before.sim.tick + 5', steps: 5 })).toMatchObject({
    result: true,
    values: { 'sim.tick': 5, 'before.sim.tick': 0 },
  })
  expect((await assert({ expression: "password.startsWith('h')" })).result).toBe(false)
  expect((await assert({ expression: 'before.steps == 1' })).error).toContain('no earlier state')
  expect((await assert({ expression: 'sim.tick >', steps: 5 })).error).toContain('Cannot use the expression')
  expect((await assert({ expression: 'steps == 1' })).result).toBe(true)
  expect((await call('/diag/assert', { expression: 'stesp == 1' })).status).toBe(400)
})

test('assert waits until the expression holds, or the time is up', async () => {
  let looks = 0
  const { call } = await serve({ state: () => (++looks < 4 ? {} : { job: 'done' }) })
  expect((await call('/diag/assert', { expression: "job == 'done'", wait_ms: 30_000 })).body.result).toBe(true)
  expect((await call('/diag/assert', { expression: "job == 'lost'", wait_ms: 60 })).body.result).toBe(false)
})

test("smoke takes interhelm's checks, and stops at a failure unless told to go on", async () => {
  const { call } = await serve(counter())
  const checks = [
    { name: 'up', type: 'health', expect: "status == 'healthy'" },
    { name: 'view', type: 'ui_state', expect: 'active_view != null' },
    { name: 'later', when: 'steps > 9', expect: 'false' },
    { name: 'wrong', type: 'assert', expect: 'sim.tick > 7' },
    { name: 'moves', type: 'diff', params: { steps: 2 }, expect: 'sim.tick > before.sim.tick' },
  ]
  const { body } = await call('/diag/smoke-test', { checks })
  expect(body).toMatchObject({ passed: 2, failed: 1, skipped: 2, total: 5 })
  expect(body.results[3].detail).toBe('sim.tick > 7 is false (sim.tick = 0)')
  expect((await call('/diag/smoke-test', { checks, keep_going: true })).body).toMatchObject({ passed: 3, skipped: 1 })
})

test('declared checks change nothing unless the request says so', async () => {
  const smoke = [{ name: 'moves', params: { steps: 1 }, expect: 'steps == 1' }]
  const { call } = await serve(counter({ smoke }))
  expect((await call('/diag/checks')).body).toEqual({ checks: smoke })
  expect((await call('/diag/smoke-test', {})).body.skipped).toBe(1)
  expect((await call('/diag/smoke-test', { run_controls: true })).body.passed).toBe(1)
})

test('a control validates its input and returns what it changed', async () => {
  const { call } = await serve(counter())
  expect((await call('/control/step', {})).body.error).toContain('count is missing')
  expect((await call('/control/step', { count: 1000 })).status).toBe(400)
  expect((await call('/control/stpe', {})).body.error).toContain('The nearest is /control/step.')
  const { result, changes } = v.parse(contract.ControlReplySchema, (await call('/control/step', { count: 2 })).body)
  expect([result, changes.after]).toEqual([1, { 'sim.tick': 2, steps: 1, 'ui.active_view': 'tick 2' }])
})

test('controls take turns, also when a diff or an assertion runs them', async () => {
  let n = 0
  async function run() {
    const seen = n
    await sleep(2)
    n = seen + 1
  }
  const { call } = await serve({ state: () => ({ n }), controls: { bump: { run } } })
  const round = async () =>
    Promise.all([
      call('/control/bump', {}).then(({ body }) => body.changes.after.n - body.changes.before.n),
      call('/diag/diff', { control: 'bump' }).then(({ body }) => body.after.n - body.before.n),
      call('/diag/assert', { control: 'bump', expression: 'n == before.n + 1' }).then(({ body }) =>
        Number(body.result),
      ),
    ])
  expect((await Promise.all(Array.from({ length: 8 }, round))).flat()).toEqual(Array(24).fill(1))
  expect(n).toBe(24)
})

test('a control that hangs is told to stop, and blocks others until it ends or a reset', async () => {
  const hung = []
  const hang = { run: (_, { signal }) => new Promise((_, reject) => hung.push({ signal, reject })) }
  const { call } = await serve({ controls: { hang, quick: { run() {} }, fail: { run: fail } }, timeoutMs: 50 })
  const status = async (name) => (await call(`/control/${name}`, {})).status
  expect([await status('fail'), await status('hang'), await status('quick')]).toEqual([500, 504, 409])
  expect([hung[0].signal.aborted, (await call('/diag/health')).status]).toEqual([true, 200])
  hung[0].reject(new Error('late'))
  expect([await status('quick'), await status('hang'), await status('faults/reset'), await status('quick')]).toEqual([
    200, 504, 200, 200,
  ])
})

test('faults show in health, and end by reset, by expiry and on close', async () => {
  const log = []
  const slow = { subsystem: 'db', inject: () => log.push('inject'), clear: () => log.push('clear') }
  const { call, close } = await serve({ faults: { slow } })
  const inject = (ttl_ms) => call('/control/faults/inject', { name: 'slow', ttl_ms })
  const active = async () => (await call('/diag/health')).body.faults

  await inject(60_000)
  const { body } = await inject(600_000)
  expect(await active()).toEqual([body])
  expect((await call('/diag/faults')).body.faults).toEqual([{ ...body, subsystem: 'db' }])
  expect((await call('/control/faults/reset', {})).body).toEqual({ cleared: ['slow'] })
  await inject(1)
  await expect.poll(active).toBeUndefined()
  expect((await call('/control/faults/inject', { name: 'slwo' })).body.error).toContain('The nearest is slow.')
  await inject(60_000)
  await close()
  expect(log).toEqual(['inject', 'clear', 'inject', 'clear', 'inject', 'clear'])
})

test('a fault that fails to clear stays listed, and does not stop the others from clearing', async () => {
  let isStuck = true
  const faults = { stuck: { inject() {}, clear: () => isStuck && fail() }, fine: { inject() {}, clear() {} } }
  const { call } = await serve({ faults })
  for (const name of Object.keys(faults)) await call('/control/faults/inject', { name })
  expect((await call('/control/faults/reset', {})).body.error).toContain('Clearing the fault stuck threw')
  expect((await call('/diag/health')).body.faults).toMatchObject([{ name: 'stuck' }])
  isStuck = false
})

test('the schema is a searchable index, with JSON Schema for each endpoint', async () => {
  const { call } = await serve(counter())
  expect((await call('/diag/schema?q=CLOCK+count')).body.endpoints).toEqual({
    '/control/step': { method: 'POST', description: 'Advance the clock', params: ['count'] },
  })
  expect((await call('/diag/schema?endpoint=/control/step')).body.input).toMatchObject({
    properties: { count: { type: 'number' } },
    required: ['count'],
  })
  const { endpoints } = v.parse(contract.SchemaIndexSchema, (await call('/diag/schema')).body)
  expect(Object.keys(endpoints)).toHaveLength(12)
  for (const path of Object.keys(endpoints))
    expect(v.parse(contract.EndpointReplySchema, (await call(`/diag/schema?endpoint=${path}`)).body).path).toBe(path)
})
