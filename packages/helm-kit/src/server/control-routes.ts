import { type ControlReply, ControlReplySchema } from '../contract/diff.ts'
import { ActiveFaultSchema, InjectFaultRequestSchema, ResetFaultsReplySchema } from '../contract/faults.ts'
import type { Json } from '../contract/wire.ts'
import { diff } from '../inspect/diff.ts'
import { describeThrown } from '../inspect/redact.ts'
import { comparable } from '../inspect/scope.ts'
import { observe } from '../smoke/target.ts'
import { type App, NoInputSchema } from './app.ts'
import { json } from './exchange.ts'
import { type Route, validated } from './router.ts'

/** The routes that change the app. */
export function controlRoutes(app: App): Route[] {
  const controls = [...app.controls].map(
    ([name, { description = `Run ${name}`, input = NoInputSchema }]): Route => ({
      path: `/control/${name}`,
      method: 'POST',
      description,
      input,
      output: ControlReplySchema,
      handle: async (body) => json(await app.turns.take(() => runControl(app, name, body as Json))),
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
      handle: async ({ name, ttl_ms }) => json(await app.faults.inject(name, ttl_ms)),
    }),
    validated({
      path: '/control/faults/reset',
      method: 'POST',
      description: 'End every fault',
      input: NoInputSchema,
      output: ResetFaultsReplySchema,
      handle: async () => json(await app.faults.reset()),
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
  const result = await app.control(name, input)
  const after = before && (await look())
  return { result, changes: before && after ? diff(before, after) : diff({}, {}), warning }
}
