import * as v from 'valibot'
import {
  type EndpointReply,
  EndpointReplySchema,
  type SchemaIndex,
  SchemaIndexSchema,
  SchemaQuerySchema,
  searchEndpoints,
} from '../contract/schema.ts'
import { type JsonObject, JsonObjectSchema, LIMITS } from '../contract/wire.ts'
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
    const params = 'entries' in input ? Object.keys(input.entries as v.ObjectEntries) : []
    return [path, { method, description, ...(params.length > 0 && { params }) }]
  })
  return Object.fromEntries(entries)
}

async function describeEndpoint(routes: readonly Route[], wanted: string): Promise<EndpointReply> {
  const byPath = new Map(routes.map((route) => [route.path, route]))
  const route = byPath.get(wanted)
  if (!route) throw noSuch('endpoint', wanted, byPath.keys())
  const { toJsonSchema } = await import('@valibot/to-json-schema')
  // What JSON Schema cannot say, such as a custom check, is left out here and still enforced.
  const convert = (schema: v.GenericSchema) =>
    toJsonSchema(schema, {
      typeMode: 'input',
      errorMode: 'ignore',
      overrideSchema: ({ valibotSchema }) => (valibotSchema === JsonObjectSchema ? { type: 'object' } : undefined),
    }) as JsonObject
  const { path, method, description, input, output } = route
  return { path, method, description, input: convert(input), output: convert(output) }
}
