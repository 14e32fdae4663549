import * as v from 'valibot'
import type { App } from '../app/app.ts'
import { toIetfHealth } from '../app/health.ts'
import { FaultsReplySchema } from '../contract/faults.ts'
import { HealthReplySchema } from '../contract/health.ts'
import { ChecksReplySchema } from '../contract/smoke.ts'
import { type StateQuery, StateQuerySchema, StateReplySchema } from '../contract/state.ts'
import type { Json } from '../contract/wire.ts'
import { isTruncated } from '../inspect/snapshot.ts'
import { json } from './exchange.ts'
import { type Route, validated } from './router.ts'

const HEALTH_JSON = 'application/health+json'

/** The routes that only ever look. */
export function readRoutes(app: App): Route[] {
  const plainGet = { method: 'GET', input: v.object({}) } as const
  return [
    {
      ...plainGet,
      path: '/diag/health',
      description: 'The status of each subsystem; the worst wins',
      output: HealthReplySchema,
      async handle(_, request) {
        const health = await app.health()
        const status = health.status === 'unhealthy' ? 503 : 200
        if (!request.header('accept')?.includes(HEALTH_JSON)) return json(health, status)
        return json(toIetfHealth(health), status, { 'content-type': HEALTH_JSON })
      },
    },
    stateRoute('/diag/state', "The app's state, or a part of it", app.state),
    ...(app.outline.hasUi ? [stateRoute('/diag/ui/state', 'What the user sees, or a part of it', app.ui)] : []),
    {
      ...plainGet,
      path: '/diag/checks',
      description: 'The smoke checks that the app declares',
      output: ChecksReplySchema,
      handle: () => json({ checks: app.outline.checks }),
    },
    {
      ...plainGet,
      path: '/diag/faults',
      description: 'The faults that the app can simulate',
      output: FaultsReplySchema,
      handle: async () => json(await app.faults()),
    },
  ]
}

function stateRoute(path: string, description: string, read: (query: StateQuery) => Promise<Json | undefined>): Route {
  return validated({
    path,
    method: 'GET',
    description,
    input: StateQuerySchema,
    output: StateReplySchema,
    async handle(query) {
      const value = await read(query)
      return json(value, 200, isTruncated(value) ? { 'diag-truncated': 'true' } : undefined)
    },
  })
}
