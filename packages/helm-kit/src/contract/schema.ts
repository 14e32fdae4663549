import * as v from 'valibot'
import { JsonObjectSchema } from './wire.ts'

/** The query of `GET /diag/schema`. */
export const SchemaQuerySchema = v.strictObject({
  /** Only endpoints whose path, description or parameters contain all of these words. */
  q: v.optional(v.string()),
  /** One endpoint in full, by its path, in place of the index. */
  endpoint: v.optional(v.string()),
})
/** Which part of the schema to read. */
export type SchemaQuery = v.InferOutput<typeof SchemaQuerySchema>

const summaryEntries = { method: v.picklist(['GET', 'POST']), description: v.string() }

/** `GET /diag/schema`: a line for each endpoint, keyed by path. */
export const SchemaIndexSchema = v.object({
  endpoints: v.record(v.string(), v.object({ ...summaryEntries, params: v.optional(v.array(v.string())) })),
  limits: v.optional(v.object({ body_bytes: v.number(), timeout_ms: v.number(), smoke_ms: v.number() })),
})
/** What a server offers. */
export type SchemaIndex = v.InferOutput<typeof SchemaIndexSchema>

/** `GET /diag/schema?endpoint=<path>`. `input` describes a POST's body or a GET's query, in JSON Schema draft-07. */
export const EndpointReplySchema = v.object({
  path: v.string(),
  ...summaryEntries,
  input: JsonObjectSchema,
  output: JsonObjectSchema,
})
/** One endpoint in full. */
export type EndpointReply = v.InferOutput<typeof EndpointReplySchema>

type Endpoints = SchemaIndex['endpoints']

/** The endpoints that have every word of `query` in their path, description or parameters. */
export function searchEndpoints(endpoints: Endpoints, query: string): Endpoints {
  const words = query.toLowerCase().split(/\s+/)
  const found = Object.entries(endpoints).filter(([path, { description, params = [] }]) => {
    const text = [path, description, ...params].join(' ').toLowerCase()
    return words.every((word) => text.includes(word))
  })
  return Object.fromEntries(found)
}
