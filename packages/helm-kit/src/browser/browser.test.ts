import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { build } from 'vite'
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { CHROMIUM, launchChromium } from '../../../../testing/browser.js'
import { lacks } from '../../../../testing/files.ts'
import { serve } from '../../testing/serve.ts'
import { startExample } from '../../testing/vite.js'
import { auditApp, connect } from '../client/index.ts'

const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 50 })

describe.skipIf(lacks('chromium', CHROMIUM))('in Chromium', () => {
  let browser: Awaited<ReturnType<typeof launchChromium>>
  let example: Awaited<ReturnType<typeof startExample>>
  beforeAll(async () => {
    ;[browser, example] = await Promise.all([launchChromium(), startExample()])
  }, 60_000)
  afterAll(() => Promise.all([browser?.close(), example?.close()]))

  async function open(url) {
    const page = await browser.newPage()
    onTestFinished(() => page.close())
    await page.goto(url)
    return page
  }

  async function openExample() {
    const [page, app] = [await open(example.url), connect({ url: example.url })]
    await page.getByRole('status').waitFor()
    await eventually(async () => expect(await app.pages()).toHaveLength(1))
    return { page, app }
  }

  /** Another origin, which serves a page that runs `script` with `exposeDiagnostics` at hand. */
  async function site(script) {
    const entry = join(example.root, 'node_modules/@interkit/helm-kit/dist/browser.js')
    const lib = { entry, formats: ['iife' as const], name: 'kit' }
    const [{ output }] = (await build({
      root: example.root,
      configFile: false,
      logLevel: 'error',
      build: { lib, write: false },
    })) as never
    const server = createServer(({ url }, response) => {
      if (url === '/slow') return void response.writeHead(200).write('a', () => setTimeout(() => response.end(), 300))
      response.setHeader('content-type', `text/${url === '/kit.js' ? 'javascript' : 'html'}; charset=utf-8`)
      response.end(
        url === '/kit.js'
          ? output[0].code
          : `<script src="/kit.js"></script><script>const { exposeDiagnostics } = kit; ${script()}</script>`,
      )
    })
    await once(server.listen(0, '127.0.0.1'), 'listening')
    onTestFinished(() => void server.close().closeAllConnections())
    return `http://127.0.0.1:${(server.address() as { port: number }).port}`
  }

  test('a control is answered once React has drawn it, with secrets hidden and its schema intact', async () => {
    await expect(connect({ url: example.url }).health()).rejects.toThrow('No page is open')
    const { app } = await openExample()
    const { result, changes } = await app.control('add', { title: 'Tea' })
    expect([result, changes.after['ui.status']]).toEqual([{ id: 9, title: 'Tea', done: false }, '9 left'])
    expect(await app.state({ path: 'session' })).toEqual({ accessToken: '[redacted]' })
    await expect(app.control('add', { title: '' })).rejects.toMatchObject({ code: 'INVALID_INPUT' })
    expect((await app.endpoint('/control/add')).input).toMatchObject({ required: ['title'] })
    const { passed, isInPage, points } = await auditApp({ url: example.url })
    expect([passed, isInPage, points.filter(({ priority, status }) => priority === 'P0' && status !== 'pass')]).toEqual(
      [true, true, []],
    )
  })

  test('it survives a hot update and a reload, and several pages must be chosen between', async () => {
    const { page, app } = await openExample()
    const [{ id }] = await app.pages()
    await app.control('add', { title: 'Kept' })
    const file = join(example.root, 'diagnostics.js')
    writeFileSync(file, readFileSync(file, 'utf8').replace('controls: {', "controls: { ping: { run: () => 'pong' },"))
    await eventually(async () => expect((await app.control('ping')).result).toBe('pong'))
    expect((await app.assert('size(todos) == 9')).result).toBe(true)

    await page.reload({ waitUntil: 'commit' })
    await eventually(async () => expect((await app.assert('size(todos) == 8')).result).toBe(true))
    await open(`${example.url}/second`)
    await eventually(() => expect(app.state()).rejects.toThrow(/^Several pages are open.*\/second/))
    await connect({ url: example.url, page: 'second' }).control('add', { title: 'There' })
    expect((await connect({ url: example.url, page: id }).assert('size(todos) == 8')).result).toBe(true)
  })

  test("a page's address follows the route in its fragment, without a query", async () => {
    const { page, app } = await openExample()
    await page.evaluate("location.hash = '/admin/users?token=secret'")
    await eventually(async () => expect((await app.pages())[0].url).toMatch(/\/#\/admin\/users$/))
    expect((await connect({ url: example.url, page: 'admin' }).assert('size(todos) == 8')).result).toBe(true)
  })

  test("the page's uncaught errors and failed requests show in its health", async () => {
    const { page, app } = await openExample()
    expect((await app.health()).status).toBe('healthy')
    await page.evaluate(async () => {
      setTimeout(() => JSON.parse('{'))
      void Promise.reject({ message: 'Lost', status: 404 })
      await fetch('/api/save?token=abc', { method: 'POST' })
      const request = new XMLHttpRequest()
      request.open('put', '/api/old')
      await new Promise((resolve) => Object.assign(request, { onloadend: resolve }).send())
    })
    expect((await app.health()).subsystems).toMatchObject({
      page_errors: {
        status: 'degraded',
        details: { count: 2, latest: expect.arrayContaining([expect.stringContaining('Lost')]) },
      },
      page_requests: { status: 'degraded', details: { latest: ['POST /api/save: 404', 'PUT /api/old: 404'] } },
    })
  })

  test.for([
    ['store.js', (code) => code.replace('TITLES.map', 'TITELS.map'), /still runs its old code: TITELS is not defined/],
    ['app.jsx', (code) => `${code}const = ;`, /app.jsx still runs its old code/],
    ['app.jsx', (code) => code.replace('return (', "throw new Error('Crash'); return ("), /blank after an error/],
  ])('an edit that breaks %s shows in health until it is mended', async ([name, broken, expected]) => {
    const { app } = await openExample()
    const [file, definition] = [name, 'diagnostics.js'].map((name) => join(example.root, name))
    const sound = readFileSync(file, 'utf8')
    onTestFinished(() => writeFileSync(file, sound))
    const errors = async () => (await app.health()).subsystems.page_errors
    const expectTrouble = async () =>
      expect(await errors()).toMatchObject({
        status: 'degraded',
        details: { lasting: expect.arrayContaining([expect.stringMatching(expected)]) },
      })
    writeFileSync(file, broken(sound))
    await eventually(expectTrouble)
    if (name === 'app.jsx') {
      const control = `mark${broken.toString().length}`
      writeFileSync(definition, readFileSync(definition, 'utf8').replace('controls: {', `$& ${control}: { run() {} },`))
      await eventually(() => app.control(control))
      await expectTrouble()
    }
    // The watcher takes two writes in quick succession for one.
    await eventually(async () => {
      if ((await errors()).status === 'healthy') return
      writeFileSync(file, sound)
      await sleep(500)
      expect((await errors()).status).toBe('healthy')
    })
  })

  test('another site can neither read, drive, frame nor stand in for the app', async () => {
    const { app } = await openExample()
    const stranger = await open(
      await site(() => `exposeDiagnostics({ state: () => 'fake' }, { url: '${example.url}' })`),
    )
    const outcomes = await stranger.evaluate(async (url) => {
      const frame = Object.assign(document.createElement('iframe'), { src: url })
      await new Promise((resolve) => document.documentElement.append(Object.assign(frame, { onload: resolve })))
      const post = { method: 'POST', body: '{"title":"x"}', headers: { 'content-type': 'application/json' } }
      const statusOf = (path, options) =>
        fetch(url + path, options).then(
          ({ status }) => status,
          () => 403,
        )
      const socket = new WebSocket(`${url.replace('http', 'ws')}/diag/bridge`)
      const joined = new Promise((resolve) =>
        Object.assign(socket, { onopen: () => resolve(101), onerror: () => resolve(403) }),
      )
      return Promise.all([statusOf('/diag/state', {}), statusOf('/control/add', post), joined])
    }, example.url)
    await stranger.frameLocator('iframe').getByRole('status').waitFor()
    expect([outcomes, (await app.pages()).length, (await app.assert('size(todos) == 8')).result]).toEqual([
      [403, 403, 403],
      1,
      true,
    ])
  })

  test('without Vite, a page with the key joins beside its host, and its requests are waited for', async () => {
    let address = ''
    const origin = await site(
      () => `
      const state = { count: 0, name: 'page' }
      const load = () => void fetch('/slow').then((reply) => reply.text()).then(() => state.count++)
      exposeDiagnostics({ state: () => state, controls: { load: { run: load }, leave: { run: () => location.assign('/never') } } }, { url: '${address}', key: location.hash.slice(1) })`,
    )
    const host = { state: () => ({ name: 'host' }), controls: { load: { run: () => 'host' } } }
    const { url } = await serve(host, { pages: { origins: [origin], key: 'sesame' } })
    address = url
    const app = connect({ url })
    await open(`${origin}/#wrong`)
    expect([await app.state(), (await app.health()).status]).toEqual([{ name: 'host' }, 'unknown'])

    const page = await open(`${origin}/#sesame`)
    await page.route('**/slow', (route) => void setTimeout(() => route.continue(), 300))
    await page.route('**/never', () => {})
    await eventually(async () => expect(await app.state()).toEqual({ name: 'host', count: 0, page_name: 'page' }))
    expect((await app.control('page_load')).changes.after).toEqual({ count: 1 })
    expect([(await app.control('load')).result, await app.state({ path: 'count' })]).toEqual(['host', 1])
    expect((await app.control('leave')).pending).toContain('leaving for another address')
    await expect(serve({}, { pages: { origins: ['null'] } })).rejects.toThrow('Add pages.key')
  })

  test.each(['production', 'development'])('a build for %s has none of it', async (mode) => {
    vi.stubEnv('NODE_ENV', mode)
    onTestFinished(() => void vi.unstubAllEnvs())
    const { output } = (await build({
      root: example.root,
      configLoader: 'native',
      logLevel: 'error',
      build: { write: false },
    })) as never
    const code = output.map((file) => file.code ?? '').join('')
    expect(code).toContain('Buy milk')
    expect(code.match(/interkit\.\w+|diag\/bridge|Add a todo|queued for the server|ZodError/g)).toBeNull()
  })
})
