import type * as v from 'valibot'
import type { Incoming, Outgoing } from './exchange.ts'
import { parseInput } from './validate.ts'

/** An endpoint. The router and `/diag/schema` read the same entry, so the schema cannot go stale. */
export interface Route {
  readonly path: string
  readonly method: 'GET' | 'POST'
  readonly description: string
  /** Describes a POST's body or a GET's query. */
  readonly input: v.GenericSchema
  readonly output: v.GenericSchema
  handle(input: unknown, request: Incoming): Outgoing | Promise<Outgoing>
}

interface TypedRoute<TSchema extends v.GenericSchema> extends Omit<Route, 'handle'> {
  readonly input: TSchema
  handle(input: v.InferOutput<TSchema>, request: Incoming): Outgoing | Promise<Outgoing>
}

/** A route whose handler receives validated input. */
export function validated<TSchema extends v.GenericSchema>(route: TypedRoute<TSchema>): Route {
  return { ...route, handle: (input, request) => route.handle(parseInput(route.input, input, route.path), request) }
}
