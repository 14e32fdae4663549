import { InterkitError } from '@interkit/stat-core'
import { type Diagnostics, isDiagnostics, notDiagnostics } from '../app/diagnostics.ts'
import { ActiveFaultSchema, FaultsReplySchema, ResetFaultsReplySchema } from '../contract/faults.ts'
import { PagesReplySchema } from '../contract/pages.ts'
import { ChecksReplySchema } from '../contract/smoke.ts'
import type { StateQuery } from '../contract/state.ts'
import { JsonSchema } from '../contract/wire.ts'
import { snapshot } from '../inspect/snapshot.ts'
import { call, readEndpoint, searchSchema } from './catalogue.ts'
import type { DiagnosticsClient } from './client.ts'
import { type ConnectOptions, openConnection } from './connection.ts'
import { inProcess } from './in-process.ts'
import { ignoreMissing } from './reply.ts'
import { routesOf } from './routes.ts'
import type { TypedClient } from './typed-client.ts'
import { assert, control, diff, smoke } from './verify.ts'

/**
 * A client for diagnostics in this process, typed from their definition. It needs no port and no token.
 *
 * @example
 * const app = connect(createDiagnostics({ controls: { add: { run: () => cart.add('mug') } } }))
 * await app.control('add')
 */
export function connect<TDiagnostics extends Diagnostics>(diagnostics: TDiagnostics): TypedClient<TDiagnostics>
/** A client for a running app, typed from its definition: `connect<typeof diagnostics>({ url })`. */
export function connect<TDiagnostics extends Diagnostics = Diagnostics>(
  options?: ConnectOptions,
): TypedClient<TDiagnostics>
/**
 * A client for a running app. Nothing is sent until a method is called.
 *
 * @example
 * const app = connect({ url: 'http://127.0.0.1:9876' })
 * await app.control('add', { sku: 'mug' })
 * const { result } = await app.assert('cart.items > 0')
 */
export function connect(options?: ConnectOptions): DiagnosticsClient
export function connect(app?: ConnectOptions | Diagnostics): DiagnosticsClient {
  // As options it would name no address, and the client would drive whichever app CLAUDE.md announces.
  if (isDefinition(app)) throw notDiagnostics()
  const routes = routesOf(isDiagnostics(app) ? inProcess(app) : openConnection(app))

  async function read(path: string, query: StateQuery = {}) {
    if (await routes.isComplete()) return routes.get(path, JsonSchema, query)
    const whole = await routes.get(path, JsonSchema).catch(ignoreMissing)
    if (whole !== undefined) return snapshot(whole, query)
    throw new InterkitError('NOT_FOUND', `The app does not serve GET ${path}. Add it, or check the address.`)
  }

  return {
    url: routes.connection.url,
    health: routes.target.health,
    state: (query) => read('/diag/state', query),
    ui: (query) => read('/diag/ui/state', query),
    control: (name, input = {}) => control(routes, name, input),
    assert: (expression, options) => assert(routes, { expression, ...options }),
    diff: (request) => diff(routes, request),
    smoke: (request = {}) => smoke(routes, request),
    checks: async () =>
      (await routes.isComplete()) ? (await routes.get('/diag/checks', ChecksReplySchema)).checks : null,
    faults: async () => (await routes.get('/diag/faults', FaultsReplySchema).catch(ignoreMissing))?.faults ?? [],
    injectFault: (request) => routes.post('/control/faults/inject', ActiveFaultSchema, request),
    resetFaults: async () => (await routes.post('/control/faults/reset', ResetFaultsReplySchema, {})).cleared,
    pages: async () => (await routes.get('/diag/pages', PagesReplySchema).catch(ignoreMissing))?.pages ?? [],
    schema: (search) => searchSchema(routes, search),
    endpoint: (path) => readEndpoint(routes, path),
    call: (method, path, input) => call(routes, method, path, input),
  }
}

function isDefinition(value: unknown): boolean {
  return !('url' in Object(value)) && ['state', 'controls', 'health'].some((key) => key in Object(value))
}
