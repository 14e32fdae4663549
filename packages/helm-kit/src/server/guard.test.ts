import { chmodSync, statSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { afterEach, expect, onTestFinished, test, vi } from 'vitest'
import { tempFolder, writeTree } from '../../../../testing/files.ts'
import { caller, serve } from '../../testing/serve.ts'
import { findToken } from '../token-file.ts'
import { createDiagnostics, createFetchHandler } from './index.ts'

afterEach(() => vi.unstubAllEnvs())

test.each([
  [{ authorization: '' }, 401],
  [{ authorization: 'Bearer wrong' }, 401],
  [{ host: 'rebound.test:9876' }, 403],
  [{ host: '127.0.0.1.rebound.test' }, 403],
  [{ origin: 'http://localhost:5173' }, 403],
  [{ origin: 'null' }, 403],
  [{ 'sec-fetch-site': 'same-site' }, 403],
  [{ 'content-type': 'text/plain; application/json' }, 415],
  [{ 'content-type': 'application/x-www-form-urlencoded' }, 415],
])('a control with %j is refused with %i', async (headers, status) => {
  const run = vi.fn()
  const { call } = await serve({ controls: { go: { run } } })
  const reply = await call('/control/go', {}, headers)
  expect(reply).toMatchObject({ status, body: { error: expect.any(String) } })
  expect(reply.headers).not.toHaveProperty('access-control-allow-origin')
  expect(run).not.toHaveBeenCalled()
})

test('bad bodies and methods are refused, and the server goes on', async () => {
  const { call } = await serve({ controls: { go: { run() {} } } })
  const large = JSON.stringify({ text: 'x'.repeat(5e6) })
  expect((await call('/control/go', large)).status).toBe(413)
  expect((await call('/control/go', large, { 'transfer-encoding': 'chunked' })).status).toBe(413)
  expect((await call('/control/go', '{')).body.error).toContain('not valid JSON')
  expect((await call('/control/go', '['.repeat(1e5) + ']'.repeat(1e5))).body.error).toContain('64 levels')
  expect(await call('/control/go')).toMatchObject({ status: 405, headers: { allow: 'POST' } })
  expect((await call('/control/go', {})).status).toBe(200)
})

test('no JSON that a client sends makes the server fail', async () => {
  const { call } = await serve({ state: () => ({ a: [1] }) })
  const key = fc.constantFrom('expression', 'before', 'filter', 'checks', 'control', 'steps', 'name', '__proto__')
  const body = fc.oneof(fc.jsonValue(), fc.dictionary(key, fc.oneof(fc.string(), fc.jsonValue()), { maxKeys: 2 }))
  const path = fc.constantFrom('/diag/assert', '/diag/diff', '/diag/smoke-test', '/control/faults/inject')
  await fc.assert(
    fc.asyncProperty(path, body, async (path, body) => (await call(path, JSON.stringify(body))).status < 500),
  )
})

test('the token is in a file for its owner only, while the server runs', async () => {
  const { url, token, close } = await serve({})
  const { port } = new URL(url)
  const file = join(process.env.INTERKIT_HOME, 'diag', `${port}.json`)
  expect(statSync(file).mode & 0o777).toBe(0o600)
  expect([findToken(url), findToken(`http://localhost:${port}`), findToken(`http://127.0.0.2:${port}`)]).toEqual([
    token,
    token,
    undefined,
  ])
  chmodSync(file, 0o644)
  expect(findToken(url)).toBeUndefined()
  chmodSync(file, 0o600)
  await close()
  expect(findToken(url)).toBeUndefined()
})

test('without a token, the other guards still hold', async () => {
  const { url, token } = await serve({}, { token: false })
  const call = caller({ url })
  expect([token, findToken(url), (await call('/diag/health')).status]).toEqual([undefined, undefined, 200])
  expect((await call('/diag/health', undefined, { host: 'rebound.test' })).status).toBe(403)
})

test('it refuses to start where it would be unsafe or cannot work', async () => {
  await expect(serve({}, { host: '0.0.0.0' })).rejects.toThrow('only on loopback')
  await expect(serve({}, { token: '' })).rejects.toThrow('printable ASCII')
  await expect(serve({}, { port: Number(new URL((await serve({})).url).port) })).rejects.toThrow('Choose another')
  expect(() => createDiagnostics({ helth: {} })).toThrow('helth is not a known key')
  expect(() => createDiagnostics({ controls: { go: { input: {}, run() {} } } })).toThrow('Standard Schema')

  vi.stubEnv('NODE_ENV', 'production')
  await expect(serve({})).rejects.toThrow('allowProduction')
  expect(() => createFetchHandler(createDiagnostics())).toThrow('allowProduction')
  await serve({}, { allowProduction: true })

  vi.stubEnv('INTERKIT_HOME', join(writeTree(tempFolder(), { file: '' }), 'file'))
  await expect(serve({}, { allowProduction: true })).rejects.toMatchObject({ code: 'NOT_WRITABLE' })
})

test('the Fetch handler serves under a prefix, behind the same guards', async () => {
  let n = 0
  const url = 'http://localhost:3000/debug'
  const handler = createFetchHandler(
    createDiagnostics({ state: () => ({ n }), controls: { go: { run: () => ++n } } }),
    { url },
  )
  const headers = { authorization: `Bearer ${findToken(url)}`, 'content-type': 'application/json' }
  const post = (init, peer, base = url) =>
    handler.fetch(new Request(`${base}/control/go`, { method: 'POST', headers, body: '{}', ...init }), peer)

  expect((await (await post()).json()).changes.deltas).toEqual({ n: '+1' })
  const refused = [
    post({ headers: {} }),
    post({}, { address: '192.0.2.1' }),
    post({}, undefined, 'http://rebound.test/debug'),
    post({ body: ' '.repeat(2e6) }),
  ]
  expect((await Promise.all(refused)).map(({ status }) => status)).toEqual([401, 403, 403, 413])
  await handler.close()
  expect([n, findToken(url)]).toEqual([1, undefined])
})

test('a framework that writes into the headers of one reply does not spoil the next', async () => {
  const handler = createFetchHandler(createDiagnostics(), { token: false })
  const { call } = await serve({ state: () => ({ text: 'longer than the first reply' }) })
  vi.stubGlobal(
    'Response',
    class {
      constructor(body, { headers }) {
        headers['content-length'] = body.length
      }
    },
  )
  await handler.fetch(new Request('http://localhost/diag/state')).finally(vi.unstubAllGlobals)
  expect((await call('/diag/state')).headers['content-length']).toBe('38')
})

test('past the limits on waiting, requests are refused at once', async () => {
  let release = () => {}
  const gate = new Promise((resolve) => {
    release = resolve
  })
  const diagnostics = createDiagnostics({ state: () => gate, controls: { go: { run() {} } }, timeoutMs: 600_000 })
  const { fetch } = createFetchHandler(diagnostics, { token: false })
  const send = (count, path, init) =>
    Array.from({ length: count }, () => fetch(new Request(`http://localhost${path}`, init)))

  const controls = send(101, '/control/go', { method: 'POST', headers: { 'content-type': 'application/json' } })
  expect((await Promise.race(controls)).status).toBe(409)
  const reads = send(901, '/diag/state')
  expect((await Promise.race(reads)).status).toBe(429)
  release({})
  expect((await Promise.all([...controls, ...reads])).filter(({ ok }) => ok)).toHaveLength(1000)
})

test.for([
  ['/opt/Notes/notes', true],
  ['/Applications/Notes.app/Contents/MacOS/Notes', true],
  ['/opt/Electron Fiddle/electron-fiddle', true],
  ['/code/node_modules/electron/dist/electron', false],
  ['/code/node_modules/electron/dist/electron.exe', false],
  ['/code/Electron.app/Contents/Frameworks/Electron Helper.app/Contents/MacOS/Electron Helper', false],
])('Electron as %s is production: %s', ([execPath, isPackaged]) => {
  vi.stubGlobal('process', { ...process, execPath, versions: { ...process.versions, electron: '38.0.0' } })
  onTestFinished(() => void vi.unstubAllGlobals())
  const start = (options) => () => createFetchHandler(createDiagnostics(), options)
  if (isPackaged) expect(start()).toThrow('this is a packaged Electron app')
  expect(start({ allowProduction: isPackaged })).not.toThrow()
})
