import { type App, createApp } from '../app/app.ts'
import { type Diagnostics, definitionOf } from '../app/diagnostics.ts'
import { controlRoutes } from './control-routes.ts'
import type { Incoming, Outgoing } from './exchange.ts'
import { readRoutes } from './read-routes.ts'
import { createRouter, type Route, type Router, respondWith } from './router.ts'
import { schemaRoute } from './schema-route.ts'
import { createTurns, type TakeTurn } from './turns.ts'
import { verifyRoutes } from './verify-routes.ts'

/** The app in this process, and its routes without a guard. */
export interface Host {
  readonly app: App
  readonly takeTurn: TakeTurn
  readonly router: Router
}

/** However often diagnostics are served or connected to, their controls take turns in one queue. */
const hosts = new WeakMap<Diagnostics, Host>()

export function hostOf(diagnostics: Diagnostics): Host {
  const known = hosts.get(diagnostics)
  if (known) return known
  const [app, takeTurn] = [createApp(definitionOf(diagnostics)), createTurns()]
  const host = { app, takeTurn, router: routerOf(app, takeTurn) }
  hosts.set(diagnostics, host)
  return host
}

export function respondInProcess(diagnostics: Diagnostics, request: Incoming): Promise<Outgoing> {
  return respondWith(hostOf(diagnostics).router)(request)
}

export function routerOf(app: App, takeTurn: TakeTurn, more: readonly Route[] = []): Router {
  const routes = [...readRoutes(app), ...verifyRoutes(app, takeTurn), ...controlRoutes(app, takeTurn), ...more]
  return createRouter([...routes, schemaRoute(routes, app.outline.timeoutMs)])
}
