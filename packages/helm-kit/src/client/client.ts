import type { AssertReply, AssertRequest } from '../contract/assert.ts'
import type { ControlReply, DiffReply, DiffRequest } from '../contract/diff.ts'
import type { ActiveFault, FaultsReply, InjectFaultRequest } from '../contract/faults.ts'
import type { HealthReply } from '../contract/health.ts'
import type { PagesReply } from '../contract/pages.ts'
import type { EndpointReply, SchemaIndex } from '../contract/schema.ts'
import type { Check, SmokeReply, SmokeRequest } from '../contract/smoke.ts'
import type { StateQuery } from '../contract/state.ts'
import type { Json } from '../contract/wire.ts'

/**
 * A running app. What its server cannot do, the client does from health, state and controls.
 * A false assertion or a failed check is a result; only a request that could not be served throws `InterkitError`.
 */
export interface DiagnosticsClient {
  readonly url: string
  health(): Promise<HealthReply>
  /** The app's state, or the part at `path`, with secrets hidden. */
  state(query?: StateQuery): Promise<Json>
  /** The same for its UI. */
  ui(query?: StateQuery): Promise<Json>
  /** Runs a control, and says what it changed. */
  control(name: string, input?: Json): Promise<ControlReply>
  /**
   * Evaluates a CEL expression, clause by clause.
   *
   * @example
   * await app.assert('cart.items == before.cart.items + 1', { control: 'add', input: { sku: 'mug' }, wait_ms: 2000 })
   */
  assert(expression: string, options?: Omit<AssertRequest, 'expression'>): Promise<AssertReply>
  /** What an action changes, or what has changed since the state in `before`. */
  diff(request: DiffRequest): Promise<DiffReply>
  /** One pass over `checks`, or else over the app's own, actions included. */
  smoke(request?: SmokeRequest): Promise<SmokeReply>
  /** The app's own checks as data. `null` from a server that can only run them. */
  checks(): Promise<Check[] | null>
  /** The faults that the app declares. */
  faults(): Promise<FaultsReply['faults']>
  injectFault(request: InjectFaultRequest): Promise<ActiveFault>
  /** Ends every fault, and returns the names of those that were in force. */
  resetFaults(): Promise<string[]>
  /** The index of endpoints, or of those that mention every word of `search`. */
  schema(search?: string): Promise<SchemaIndex>
  /** One endpoint, with the JSON Schemas of its input and output. */
  endpoint(path: string): Promise<EndpointReply>
  /** Any endpoint's reply as it was sent. Generated clients are typed wrappers around this. */
  call(method: 'GET' | 'POST', path: string, input?: unknown): Promise<unknown>
  /** The browser pages that have joined the server, for the `page` option. */
  pages(): Promise<PagesReply['pages']>
}
