import { InterkitError, type InterkitErrorCode } from '@interkit/stat-core'
import type { StandardSchemaV1 } from '@standard-schema/spec'
import type * as v from 'valibot'
import { type JsonObject, LIMITS } from '../contract/wire.ts'
import { suggestName } from '../inspect/nearest.ts'
import { describeThrown } from '../inspect/redact.ts'
import { parseInput } from '../inspect/validate.ts'
import { parseBody, parseQuery, readBody } from './body.ts'
import { type Incoming, type Outgoing, type Respond, refusal } from './exchange.ts'

/** An endpoint. The router and `/diag/schema` read the same entry, so the schema cannot go stale. */
export interface Route {
  readonly path: string
  readonly method: 'GET' | 'POST'
  readonly description: string
  /** Describes a POST's body or a GET's query. */
  readonly input: StandardSchemaV1 | DescribedInput
  readonly output: v.GenericSchema
  handle(input: unknown, request: Incoming): Outgoing | Promise<Outgoing>
}

/** A control's schema stays with its app, which may be in a page. */
interface DescribedInput {
  readonly params: string[]
  jsonSchema(): Promise<JsonObject>
}

interface TypedRoute<TSchema extends v.GenericSchema> extends Omit<Route, 'handle'> {
  readonly input: TSchema
  handle(input: v.InferOutput<TSchema>, request: Incoming): Outgoing | Promise<Outgoing>
}

/** A route whose handler receives validated input. */
export function validated<TSchema extends v.GenericSchema>(route: TypedRoute<TSchema>): Route {
  return {
    ...route,
    handle: async (input, request) => route.handle(await parseInput(route.input, input, route.path), request),
  }
}

const STATUSES: Partial<Record<InterkitErrorCode, number>> = {
  INVALID_INPUT: 400,
  NOT_FOUND: 404,
  APP_BUSY: 409,
  APP_TIMEOUT: 504,
}

const JSON_TYPE = /^application\/json\s*(?:;|$)/i

/** Finds a request's route and runs it. */
export interface Router {
  has(request: Pick<Incoming, 'method' | 'path'>): boolean
  dispatch(request: Incoming): Outgoing | Promise<Outgoing>
}

export function createRouter(routes: readonly Route[]): Router {
  const byPath = new Map(routes.map((route) => [route.path, route]))

  function dispatch(request: Incoming): Outgoing | Promise<Outgoing> {
    const { path, method } = request
    const route = byPath.get(path)
    if (!route) {
      const advice = `${suggestName(path, [...byPath.keys()])} GET /diag/schema lists them all.`
      return refusal(404, `There is no endpoint ${path.slice(0, 200)}. ${advice}`)
    }
    if (route.method !== routeMethod(method))
      return refusal(405, `${path} takes ${route.method}, not ${method}. See /diag/schema.`, { allow: route.method })
    return route.method === 'GET' ? route.handle(parseQuery(request.query), request) : post(route, request)
  }

  return { has: ({ method, path }) => byPath.get(path)?.method === routeMethod(method), dispatch }
}

function routeMethod(method: string): string {
  return method === 'HEAD' ? 'GET' : method
}

/** Answers every request, whatever a route throws. */
export function respondWith({ dispatch }: Router): Respond {
  let open = 0
  return async (request) => {
    if (open >= LIMITS.openRequests) return refusal(429, `${open} requests are open already. Wait for their replies.`)
    open++
    try {
      return await dispatch(request)
    } catch (error) {
      return refusal((error instanceof InterkitError && STATUSES[error.code]) || 500, describeThrown(error))
    } finally {
      open--
    }
  }
}

async function post(route: Route, request: Incoming): Promise<Outgoing> {
  // A browser sends forms and plain text to any address without asking, but not JSON.
  if (!JSON_TYPE.test(request.header('content-type') ?? ''))
    return refusal(415, 'Send the body with Content-Type: application/json, as curl --json does.')
  const text = await readBody(request)
  if (text === undefined) return refusal(413, `The body is larger than ${LIMITS.bodyBytes} bytes. Send less.`)
  return route.handle(parseBody(text), request)
}
