import * as v from 'valibot'
import { describe, expect, test, vi } from 'vitest'
import { serveForeign, serveMinimal } from '../../testing/foreign.ts'
import { serve } from '../../testing/serve.ts'
import { connect, readHealth, watchApp } from './index.ts'

function serveComplete() {
  const state = { sim: { tick: 0, speed: 1 }, db: { password: 'hunter2' } }
  const run = ({ count }) => {
    state.sim.tick += count
    return { tick: state.sim.tick }
  }
  return serve({
    state: () => state,
    health: { sim: () => ({ status: 'healthy', details: { errors: 0 } }) },
    controls: { step: { input: v.object({ count: v.number() }), run } },
  })
}

describe.for([
  ['a complete server', serveComplete],
  ['one with only health, state and controls', () => serveMinimal()],
])('against %s', ([, start]) => {
  const open = async () => connect({ url: (await start()).url })

  test('state is read by path and depth, without secrets', async () => {
    const app = await open()
    expect(await app.state({ path: 'sim.speed' })).toBe(1)
    expect(await app.state({ path: 'db' })).toEqual({ password: '[redacted]' })
    expect((await app.state({ depth: 1 })).sim).toEqual({ $truncated: '2 keys' })
    await expect(app.state({ path: 'sim.tikc' })).rejects.toThrow('The nearest valid path is sim.tick.')
    await expect(app.ui()).rejects.toMatchObject({ code: 'NOT_FOUND' })
  })

  test('a control says what it changed', async () => {
    expect(await (await open()).control('step', { count: 4 })).toEqual({
      result: { tick: 4 },
      changes: { before: { 'sim.tick': 0 }, after: { 'sim.tick': 4 }, deltas: { 'sim.tick': '+4' } },
    })
  })

  test('an assertion has a result for each clause, and cannot guess a secret', async () => {
    const app = await open()
    const reply = await app.assert("sim.tick == before.sim.tick + 5 && db.password == 'hunter2'", { steps: 5 })
    expect(reply.clauses.map(({ result }) => result)).toEqual([true, false])
    expect(reply.values).toMatchObject({ 'sim.tick': 5, 'before.sim.tick': 0 })
    expect((await app.assert('sim.tikc > 0')).error).toMatch('sim.tick')
    await expect(app.assert('sim.tick >')).rejects.toMatchObject({ code: 'INVALID_INPUT' })
  })

  test('an assertion waits until it holds', async () => {
    const app = await open()
    const waiting = app.assert('sim.tick == 2', { wait_ms: 30_000 })
    await app.control('step', { count: 1 })
    await app.control('step', { count: 1 })
    expect((await waiting).result).toBe(true)
  })

  test('a diff compares around an action, or with an earlier state', async () => {
    const app = await open()
    const before = await app.state()
    expect((await app.diff({ steps: 100 })).deltas).toEqual({ 'sim.tick': '+100' })
    expect((await app.diff({ steps: 50, filter: ['db'] })).deltas).toEqual({})
    expect((await app.diff({ before })).after).toEqual({ 'sim.tick': 150 })
  })

  test('checks pass, fail and skip, and having none is no pass', async () => {
    const app = await open()
    const checks = [
      { name: 'up', type: 'health', expect: 'healthy' },
      { name: 'fast', params: { steps: 1 }, expect: 'sim.speed > 1' },
      { name: 'later', expect: 'true' },
    ]
    expect((await app.smoke({ checks })).results.map(({ status }) => status)).toEqual(['pass', 'fail', 'skip'])
    await expect(app.smoke()).rejects.toThrow('There are no smoke checks.')
  })

  test('a watch reports changes, and outlasts the app', async () => {
    const server = await start()
    const app = connect({ url: server.url })
    const looks = watchApp(app, { path: 'sim', intervalMs: 1 })
    expect((await looks.next()).value).toMatchObject({ status: 'healthy', changes: {} })
    await app.control('step', { count: 2 })
    expect((await looks.next()).value.changes).toEqual({ 'sim.tick': '+2' })
    await server.close()
    expect((await looks.next()).value.status).toBe('unreachable')
  })
})

describe("interhelm's shapes", () => {
  const health = async (reply) => readHealth(await serveForeign({ '/diag/health': reply }))
  const smoke = async (reply) => connect(await serveForeign({ '/diag/smoke-test': reply })).smoke()

  test('health with details and Unix seconds, whose status understates the worst', async () => {
    const subsystems = { db: { status: 'unhealthy', details: { open: 3 } } }
    expect(await health({ status: 'degraded', subsystems, timestamp: '1767225600' })).toEqual({
      status: 'unhealthy',
      subsystems,
      timestamp: '2026-01-01T00:00:00.000Z',
    })
  })

  test('health with overall and bare metrics', async () => {
    const reply = await health({ overall: 'Healthy', subsystems: { db: { status: 'healthy', open: 3 }, ui: 'odd' } })
    expect(reply.status).toBe('unknown')
    expect(reply.subsystems).toEqual({
      db: { status: 'healthy', details: { open: 3 } },
      ui: { status: 'unknown', details: {} },
    })
  })

  test('smoke results and smoke tests read alike', async () => {
    const results = [
      { name: 'a', status: 'pass', duration_ms: 3 },
      { name: 'b', status: 'skip', duration_ms: 0, detail: 'not yet' },
    ]
    const tests = [
      { name: 'a', status: 'pass', ms: 3 },
      { name: 'b', status: 'skip', detail: 'not yet' },
    ]
    const expected = { passed: 1, failed: 0, skipped: 1, total: 2, results }
    expect(await smoke({ passed: 1, failed: 0, total: 2, results, note: 'x' })).toEqual(expected)
    expect(await smoke({ passed: 1, failed: 0, skipped: 1, total: 2, tests })).toEqual(expected)
  })

  test('a server without /diag/state is asked itself, unless its route is a stub', async () => {
    const stub = (_, response) => void response.writeHead(501).end('{"error":"Not implemented"}')
    const own = ({ expression }) => ({ result: true, expression, values: { 'sim.tick': 7 } })
    const ui = { active_view: 'map' }
    const asked = connect(await serveForeign({ '/diag/assert': own }))
    const stubbed = connect(await serveForeign({ '/diag/assert': stub, '/diag/ui/state': ui }))
    expect((await asked.assert('sim.tick > 0')).values).toEqual({ 'sim.tick': 7 })
    expect((await stubbed.assert("active_view == 'map'")).result).toBe(true)
  })
})

describe('the connection', () => {
  test('takes the token from the option, then the variable, then the file', async () => {
    const { url, token } = await serve({})
    expect((await readHealth({ url })).status).toBe('healthy')
    vi.stubEnv('INTERKIT_DIAG_TOKEN', 'wrong')
    await expect(readHealth({ url })).rejects.toMatchObject({ code: 'APP_REFUSED' })
    expect((await readHealth({ url, token })).status).toBe('healthy')
    vi.unstubAllEnvs()
  })

  test("follows no redirect, and sends no server another's token", async () => {
    await serve({})
    const elsewhere = await serveMinimal()
    const location = `${elsewhere.url}/diag/health`
    const { url, requests } = await serveForeign({
      '/diag/health': (_, response) => void response.writeHead(307, { location }).end(),
    })
    await expect(readHealth({ url })).rejects.toThrow('never followed')
    expect(elsewhere.requests).toEqual([])
    expect(requests[0].headers.authorization).toBeUndefined()
  })

  test.for([
    ['never answers', () => {}, 'did not answer within 0.2 s', 200],
    ['stops halfway', (_, response) => void response.write('{'), 'did not answer within 0.2 s', 200],
    ['hangs up', (_, response) => void response.destroy(), 'Cannot reach the app'],
    ['sends a page', (_, response) => void response.end('<html>'), 'is not JSON'],
    ['sends other JSON', { ok: true }, 'not in the expected shape'],
    ['sends too much', (_, response) => void response.end(Buffer.alloc(33e6)), 'limit of 32 MB'],
  ])('explains a server that %s', async ([, reply, message, timeoutMs]) => {
    const { url } = await serveForeign({ '/diag/health': reply })
    await expect(readHealth({ url, timeoutMs })).rejects.toThrow(message)
  })

  test.for([
    ['4100', 'http://127.0.0.1:4100'],
    ['LOCALHOST:4100/', 'http://localhost:4100'],
    ['http://127.0.0.1:4100/app/diag/health', 'http://127.0.0.1:4100/app'],
  ])('reads the address %s', ([url, expected]) => {
    expect(connect({ url }).url).toBe(expected)
  })

  test.for(['', 'ftp://localhost', 'http://me:word@localhost', 'http://'])('refuses the address "%s"', (url) => {
    expect(() => connect({ url })).toThrow("not an app's address")
  })
})

test("secrets are hidden in what another server's own routes answer", async () => {
  const values = { 'db.password': 'hunter2' }
  const { url } = await serveForeign({
    '/diag/assert': { result: true, expression: 'true', values },
    '/diag/diff': { before: values, after: values, deltas: values },
    '/diag/smoke-test': { results: [{ name: 'db', status: 'fail', detail: 'postgres://app:hunter2@db' }] },
    '/diag/config': values,
  })
  const app = connect({ url })
  const replies = [app.assert('true'), app.diff({ steps: 1 }), app.smoke(), app.call('GET', '/diag/config')]
  for (const reply of await Promise.all(replies)) {
    expect(JSON.stringify(reply)).toContain('[redacted]')
    expect(JSON.stringify(reply)).not.toContain('hunter2')
  }
})

test.each([0, -1, Number.NaN, Number.POSITIVE_INFINITY, 2 ** 31])('a time limit of %d ms is refused', (timeoutMs) => {
  expect(() => connect({ url: '9876', timeoutMs })).toThrow(expect.objectContaining({ code: 'INVALID_INPUT' }))
})
