import { InterkitError } from '@interkit/stat-core'
import {
  type EndpointReply,
  EndpointReplySchema,
  type SchemaIndex,
  SchemaIndexSchema,
  searchEndpoints,
} from '../contract/schema.ts'
import { isJsonObject, JsonSchema, LIMITS } from '../contract/wire.ts'
import { noSuch } from '../inspect/nearest.ts'
import { snapshot } from '../inspect/snapshot.ts'
import { ignoreMissing } from './reply.ts'
import type { Routes } from './routes.ts'

export async function searchSchema(routes: Routes, search = ''): Promise<SchemaIndex> {
  if (await routes.isComplete()) return routes.get('/diag/schema', SchemaIndexSchema, { q: search || undefined })

  const index = await routes.get('/diag/schema', SchemaIndexSchema).catch(ignoreMissing)
  if (index === undefined)
    throw new InterkitError('NOT_FOUND', 'The app does not list its endpoints. Add GET /diag/schema to its server.')
  return { endpoints: searchEndpoints(index.endpoints, search) }
}

export async function readEndpoint(routes: Routes, path: string): Promise<EndpointReply> {
  if (await routes.isComplete()) return routes.get('/diag/schema', EndpointReplySchema, { endpoint: path })

  // interhelm's index has the names of the parameters, and no types.
  const endpoints = new Map(Object.entries((await searchSchema(routes)).endpoints))
  const summary = endpoints.get(path)
  if (summary === undefined) throw noSuch('endpoint', path, endpoints.keys())
  const { method, description, params = [] } = summary
  const properties = Object.fromEntries(params.map((name) => [name, {}]))
  return { path, method, description, input: { type: 'object', properties }, output: {} }
}

export async function call(routes: Routes, method: 'GET' | 'POST', path: string, input: unknown = {}) {
  if (!/^\/[!-~]*$/.test(path)) throw new InterkitError('INVALID_INPUT', `"${path}" is not a path such as /diag/state.`)
  const isComplete = await routes.isComplete()
  const reply = await (method === 'POST'
    ? routes.post(path, JsonSchema, input, { waitMs: LIMITS.waitMs })
    : routes.get(path, JsonSchema, isJsonObject(input) ? input : {}, path === '/diag/health' ? 503 : undefined))
  return isComplete ? reply : snapshot(reply)
}
