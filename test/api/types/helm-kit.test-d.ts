import { type HealthReply, HealthReplySchema, type Json } from '@interkit/helm-kit'
import { connect, runTrials, type Sighting, watchApp } from '@interkit/helm-kit/client'
import { type DiscoveredApp, discoverApp } from '@interkit/helm-kit/discover'
import { createDiagnostics, createFetchHandler, serveDiagnostics } from '@interkit/helm-kit/server'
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
