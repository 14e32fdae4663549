import { type App, NoInputSchema } from '../app/app.ts'
import { type ControlReply, ControlReplySchema } from '../contract/diff.ts'
import { ActiveFaultSchema, InjectFaultRequestSchema, ResetFaultsReplySchema } from '../contract/faults.ts'
import type { Json } from '../contract/wire.ts'
import { diff } from '../inspect/diff.ts'
import { describeThrown } from '../inspect/redact.ts'
import { comparable } from '../inspect/scope.ts'
import { observe } from '../smoke/target.ts'
import { json } from './exchange.ts'
import { type Route, validated } from './router.ts'
import type { TakeTurn } from './turns.ts'

/** The routes that change the app. */
export function controlRoutes(app: App, takeTurn: TakeTurn): Route[] {
  const controls = app.outline.controls.map(
    ({ name, description = `Run ${name}`, params }): Route => ({
      path: `/control/${name}`,
      method: 'POST',
      description,
      input: { params, jsonSchema: () => app.inputSchema(name) },
      output: ControlReplySchema,
      handle: async (body) => json(await takeTurn(() => runControl(app, name, body as Json))),
    }),
  )
  return [
    ...controls,
    validated({
      path: '/control/faults/inject',
      method: 'POST',
      description: 'Simulate a fault until it expires',
      input: InjectFaultRequestSchema,
      output: ActiveFaultSchema,
      handle: async ({ name, ttl_ms }) => json(await takeTurn(() => app.injectFault(name, ttl_ms))),
    }),
    validated({
      path: '/control/faults/reset',
      method: 'POST',
      description: 'End every fault',
      input: NoInputSchema,
      output: ResetFaultsReplySchema,
      handle: async () => json(await app.resetFaults()),
    }),
  ]
}

/** A broken state provider does not stop a control, which may be the very thing that repairs it. */
async function runControl(app: App, name: string, input: Json): Promise<ControlReply> {
  let warning: string | undefined
  const look = () =>
    observe(app).then(comparable, (error) => {
      warning = `The control ran, but its changes are unknown. ${describeThrown(error)}`
    })
  const before = await look()
  const result = await app.run(name, input)
  const pending = await app.settle()
  const after = before && (await look())
  return { result, changes: before && after ? diff(before, after) : diff({}, {}), warning, pending }
}
