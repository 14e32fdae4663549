import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import connectApp from 'connect'
import express from 'express'
import createFastify from 'fastify'
import { describe, expect, onTestFinished, test } from 'vitest'
import { z } from 'zod'
import { caller } from '../../testing/serve.ts'
import { connect } from '../client/index.ts'
import { findToken } from '../token-file.ts'
import { createDiagnostics, toNodeHandler } from './index.ts'

function createHandler(options) {
  const items = []
  const controls = {
    add: { input: z.object({ sku: z.string() }), run: ({ sku }) => items.push(sku) },
    echo: { input: z.string(), run: (said) => said },
  }
  const handler = toNodeHandler(createDiagnostics({ state: () => ({ items }), controls }), options)
  onTestFinished(handler.close)
  return handler
}

async function listen(listener) {
  const server = createServer(listener).listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(() => void server.close().closeAllConnections())
  return `http://127.0.0.1:${server.address().port}`
}

const own = async (request, response) => response.end(JSON.stringify({ own: request.body ?? (await text(request)) }))

const inExpress =
  (...parsers) =>
  (handler) =>
    listen(express().use(...parsers, handler, own))

const inFastify = (hook) => async (handler) => {
  const fastify = createFastify().addHook(hook, handler)
  fastify.all('/control/panel', async ({ body }) => ({ own: body ?? '' }))
  onTestFinished(() => fastify.close())
  return fastify.listen({ port: 0, host: '127.0.0.1' })
}

describe.each([
  ['Express', inExpress()],
  ['Express, behind its JSON parser', inExpress(express.json({ strict: false, limit: '5mb' }))],
  ['Express, behind its text parser', inExpress(express.text({ type: '*/*', limit: '5mb' }))],
  ['Express, behind its raw parser', inExpress(express.raw({ type: '*/*', limit: '5mb' }))],
  ['Connect', (handler) => listen(connectApp().use(handler).use(own))],
  ['Fastify', inFastify('onRequest')],
  ['Fastify, behind its parser', inFastify('preHandler')],
])('in %s', (_, mount) => {
  test('the client needs only the address', async () => {
    const handler = createHandler()
    const app = connect({ url: await mount(handler) })
    expect((await app.control('add', { sku: 'thé' })).changes.after).toEqual({ 'items[0]': 'thé' })
    expect((await app.control('echo', '{"a":1}')).result).toBe('{"a":1}')
    expect(await app.state({ path: 'items[0]' })).toBe('thé')
    await expect(app.control('addd')).rejects.toThrow('The nearest is /control/add.')
    await handler.close()
    expect(findToken(app.url)).toBeUndefined()
  })

  test("the guards hold, and the app's own routes are passed on with their body", async () => {
    const url = await mount(createHandler({ token: 'secret' }))
    const call = caller({ url, token: 'secret' })
    const refused = [
      await call('/control/add', { sku: 'a' }, { authorization: '' }),
      await call('/control/add', { sku: 'a' }, { origin: url }),
      await call('/diag/state', undefined, { host: 'rebound.test' }),
      await call('/control/add', { sku: 'a' }, { 'content-type': 'text/plain' }),
      await call('/control/add', { sku: 'a'.repeat(1_050_000) }),
      await call('/control/add', '['.repeat(20_000) + ']'.repeat(20_000)),
    ]
    expect(refused.map(({ status }) => status)).toEqual([401, 403, 403, 415, 413, 400])
    expect((await call('/diag/state')).body).toEqual({ items: [] })
    expect((await caller({ url })('/control/panel', { a: 1 })).body.own).toBeTruthy()
  })
})

test('it works under a mount path, whether or not it is told the address', async () => {
  const mounted = await listen(express().use('/debug', createHandler()))
  expect(await connect({ url: `${mounted}/debug` }).state()).toEqual({ items: [] })

  for (const path of ['/', '/debug']) {
    const app = express()
    const url = await listen(app)
    app.use(path, createHandler({ url: `${url}/debug` })).use(own)
    const call = caller({ url, token: findToken(url) })
    expect([(await call('/debug/diag/state')).body, (await call('/diag/state')).body]).toEqual([
      { items: [] },
      { own: '' },
    ])
  }
})

test('as the only listener, it answers everything', async () => {
  const url = await listen(createHandler({ token: false }))
  expect(await caller({ url })('/other')).toMatchObject({ status: 404 })
})

test('a body that other middleware used up is an error, and not an empty input', async () => {
  const drain = (request, _, next) => request.resume().on('end', next)
  const app = connect({ url: await inExpress(drain)(createHandler()) })
  await expect(app.control('add', { sku: 'a' })).rejects.toThrow('Mount the diagnostics ahead of it.')
})
