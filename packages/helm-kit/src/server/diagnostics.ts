import { InterkitError } from '@interkit/stat-core'
import { createApp } from './app.ts'
import { controlRoutes } from './control-routes.ts'
import { checkDefinition, type DiagnosticsDefinition } from './definition.ts'
import type { Respond } from './exchange.ts'
import { createGuard, type GuardOptions } from './guard.ts'
import { readRoutes } from './read-routes.ts'
import { createRouter } from './router.ts'
import { schemaRoute } from './schema-route.ts'
import { verifyRoutes } from './verify-routes.ts'

/** Not exported from the package, so that the routes can be reached only through the guard. */
const INSIDE = Symbol('diagnostics')

/** An app's diagnostics, ready for `serveDiagnostics` or `createFetchHandler`. */
export interface Diagnostics {
  readonly [INSIDE]: { readonly respond: Respond; resetFaults(): Promise<unknown> }
}

/** What an adapter serves. */
interface Service {
  readonly token: string | undefined
  readonly respond: Respond
  /** Leaves no fault behind that nobody could reset. */
  stop(): Promise<unknown>
}

/**
 * Describes what an agent may read and do. Nothing listens yet.
 *
 * @example
 * const diagnostics = createDiagnostics({
 *   state: () => ({ cart }),
 *   health: { db: () => ({ status: 'healthy', details: { open: 3 } }) },
 *   controls: { add: { input: v.object({ sku: v.string() }), run: ({ sku }) => cart.add(sku) } },
 * })
 */
export function createDiagnostics<TInputs>(definition: DiagnosticsDefinition<TInputs> = {}): Diagnostics {
  checkDefinition(definition)
  const app = createApp(definition as DiagnosticsDefinition)
  const routes = [...readRoutes(app), ...verifyRoutes(app), ...controlRoutes(app)]
  const respond = createRouter([...routes, schemaRoute(routes, app.timeoutMs)])
  return { [INSIDE]: { respond, resetFaults: app.faults.reset } }
}

export function openService(diagnostics: Diagnostics, options: GuardOptions): Service {
  const inside = diagnostics?.[INSIDE]
  if (!inside)
    throw new InterkitError('INVALID_CONFIG', 'Pass what createDiagnostics() returns, not the definition itself.')
  const { token, check } = createGuard(options)
  return {
    token,
    respond(request) {
      const refusal = check(request)
      return refusal ? Promise.resolve(refusal) : inside.respond(request)
    },
    stop: inside.resetFaults,
  }
}
