import { createServer } from 'node:http'
import { type HealthReply, HealthReplySchema, type Json } from '@interkit/helm-kit'
import { exposeDiagnostics } from '@interkit/helm-kit/browser'
import {
  connect,
  type DiagnosticsClient,
  runTrials,
  type Sighting,
  type TypedClient,
  watchApp,
} from '@interkit/helm-kit/client'
import { type DiscoveredApp, discoverApp } from '@interkit/helm-kit/discover'
import { createDiagnostics, createFetchHandler, serveDiagnostics, toNodeHandler } from '@interkit/helm-kit/server'
import { helmKit } from '@interkit/helm-kit/vite'
import * as v from 'valibot'
import { expectTypeOf } from 'vitest'

expectTypeOf(v.parse(HealthReplySchema, {})).toEqualTypeOf<HealthReply>()

const diagnostics = createDiagnostics({
  state: () => ({ items: 1 }),
  health: { db: async () => ({ status: 'healthy' }) },
  // Each control's input has the type of its own schema.
  controls: {
    add: { input: v.object({ sku: v.string() }), run: (input) => expectTypeOf(input).toEqualTypeOf<{ sku: string }>() },
    reset: { run: (input) => expectTypeOf(input).toBeUndefined() },
  },
})
// @ts-expect-error There is no such status.
createDiagnostics({ health: { db: () => ({ status: 'fine' }) } })
// @ts-expect-error A definition has to go through `createDiagnostics`.
await serveDiagnostics({ state: () => ({}) })
// @ts-expect-error A token is text, or `false` for none.
await serveDiagnostics(diagnostics, { token: true })
expectTypeOf(createFetchHandler(diagnostics).fetch).returns.resolves.toEqualTypeOf<Response>()

const app = connect({ url: (await serveDiagnostics(diagnostics, { port: 0 })).url })
expectTypeOf(await app.state({ path: 'cart' })).toEqualTypeOf<Json>()
expectTypeOf((await app.assert('items > 0', { wait_ms: 100 })).result).toBeBoolean()
// @ts-expect-error An input travels as JSON.
await app.control('add', { at: new Date() })
// @ts-expect-error There is no such perturbation.
await runTrials(app, { trials: 5, perturb: ['weather'] })
for await (const sighting of watchApp(app)) expectTypeOf(sighting).toEqualTypeOf<Sighting>()
expectTypeOf(discoverApp()).toEqualTypeOf<DiscoveredApp | null>()

// What a server hands back can be passed on as it is.
connect(await serveDiagnostics(diagnostics, { port: 0, token: process.env.TOKEN }))

const typed = createDiagnostics({
  state: async () => ({ tags: new Set(['a']), at: new Date(), byId: new Map([[1, { n: 1 }]]), add() {} }),
  controls: {
    add: { input: v.object({ sku: v.string(), count: v.optional(v.number(), 1) }), run: ({ count }) => count + 1 },
    wait: { run: (_, { signal }) => signal.aborted },
    reset: { run() {} },
  },
  faults: { offline: { expect: 'unhealthy', inject() {}, clear() {} } },
})
for (const shop of [connect(typed), connect<typeof typed>({ url: '9876' })]) {
  expectTypeOf(shop).toEqualTypeOf<TypedClient<typeof typed>>()
  expectTypeOf(await shop.state()).toEqualTypeOf<{
    tags: string[]
    at: string
    byId: { [key: string]: { n: number } }
  }>()
  await shop.control('add', { sku: 'mug' })
  await shop.control('wait')
  await shop.assert('true', { control: 'add', input: { sku: 'mug' }, wait_ms: 1 })
  await shop.diff({ before: await shop.state() })
  await shop.injectFault({ name: 'offline' })
  await runTrials(shop, { trials: 5 })
  // @ts-expect-error There is no such control.
  await shop.control('addd', { sku: 'mug' })
  // @ts-expect-error It needs an input.
  await shop.control('add')
  // @ts-expect-error A sku is text.
  await shop.control('add', { sku: 1 })
  // @ts-expect-error It takes no input.
  await shop.control('reset', { sku: 'mug' })
  // @ts-expect-error There is no such control.
  await shop.assert('true', { control: 'addd' })
  // @ts-expect-error A sku is text.
  await shop.diff({ control: 'add', input: { sku: 1 } })
  // @ts-expect-error There is no such fault.
  await shop.injectFault({ name: 'ofline' })
}
expectTypeOf(connect(createDiagnostics())).toExtend<DiagnosticsClient>()
expectTypeOf(connect()).toEqualTypeOf<DiagnosticsClient>()
createServer(toNodeHandler(typed))

const withoutInputs = connect(createDiagnostics({ controls: { wait: { run: (_, { signal }) => signal.aborted } } }))
await withoutInputs.control('wait')
// @ts-expect-error There is no such control.
await withoutInputs.control('wiat')

const exposed = exposeDiagnostics({ controls: { clear: { run: () => null } } })
await connect<typeof exposed>({ page: '1' }).control('clear')
// @ts-expect-error There is no such control.
await connect<typeof exposed>().control('claer')
expectTypeOf(helmKit({ token: false })).toExtend<{ name: string }[]>()
