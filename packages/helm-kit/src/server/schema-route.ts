import * as v from 'valibot'
import {
  type EndpointReply,
  EndpointReplySchema,
  type SchemaIndex,
  SchemaIndexSchema,
  SchemaQuerySchema,
  searchEndpoints,
} from '../contract/schema.ts'
import { LIMITS } from '../contract/wire.ts'
import { jsonSchemaOf, paramsOf } from '../inspect/json-schema.ts'
import { noSuch } from '../inspect/nearest.ts'
import { json } from './exchange.ts'
import { type Route, validated } from './router.ts'

/** `/diag/schema`, which describes `others` and itself. */
export function schemaRoute(others: readonly Route[], timeoutMs: number): Route {
  const limits = { body_bytes: LIMITS.bodyBytes, timeout_ms: timeoutMs, smoke_ms: LIMITS.smokeMs }
  const self: Route = validated({
    path: '/diag/schema',
    method: 'GET',
    description: 'This index. Search it with q; get JSON Schema with endpoint',
    input: SchemaQuerySchema,
    output: v.union([SchemaIndexSchema, EndpointReplySchema]),
    async handle({ q, endpoint }) {
      const routes = [...others, self]
      if (endpoint !== undefined) return json(await describeEndpoint(routes, endpoint))
      const endpoints = indexOf(routes)
      return json(q ? { endpoints: searchEndpoints(endpoints, q) } : { endpoints, limits })
    },
  })
  return self
}

function indexOf(routes: readonly Route[]): SchemaIndex['endpoints'] {
  const entries = routes.map(({ path, method, description, input }) => {
    const params = '~standard' in input ? paramsOf(input) : input.params
    return [path, { method, description, ...(params.length > 0 && { params }) }]
  })
  return Object.fromEntries(entries)
}

async function describeEndpoint(routes: readonly Route[], wanted: string): Promise<EndpointReply> {
  const byPath = new Map(routes.map((route) => [route.path, route]))
  const route = byPath.get(wanted)
  if (!route) throw noSuch('endpoint', wanted, byPath.keys())
  const { path, method, description, input, output } = route
  return {
    path,
    method,
    description,
    input: await ('~standard' in input ? jsonSchemaOf(input) : input.jsonSchema()),
    output: await jsonSchemaOf(output),
  }
}
