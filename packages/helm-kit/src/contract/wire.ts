// What holds on every route: JSON in and out, one shape of error, and the limits.

import * as v from 'valibot'

/** What travels on the wire. */
export type Json = null | boolean | number | string | JsonArray | JsonObject

/** A JSON list. As `Json[]`, the schemas' types would be too deep for the compiler. */
export interface JsonArray extends Array<Json> {}

/** A JSON value with keys. */
export type JsonObject = { [key: string]: Json }

/** Any value that came out of `JSON.parse`, which is why it is not walked again. */
export const JsonSchema = v.custom<Json>((value) => value !== undefined, 'Expected a JSON value')

/** A JSON object. Unlike `v.record`, it keeps keys such as `constructor`, which an app's state may have. */
export const JsonObjectSchema = v.custom<JsonObject>(isJsonObject, 'Expected a JSON object')

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** The body of every reply with a status of 400 or more, except health's 503. */
export const ErrorReplySchema = v.object({ error: v.string() })
/** Why a request was refused or failed, and what to do about it. */
export type ErrorReply = v.InferOutput<typeof ErrorReplySchema>

/** The sizes and times that a server keeps to. Past them, a request is refused and a snapshot is cut. */
export const LIMITS = {
  bodyBytes: 1_048_576,
  bodyDepth: 64,
  expressionLength: 4096,
  evaluationMs: 250,
  checks: 500,
  steps: 1_000_000,
  waitMs: 30_000,
  smokeMs: 30_000,
  faultMs: 3_600_000,
  openRequests: 1000,
  queuedControls: 100,
  pages: 50,
  snapshotDepth: 32,
  snapshotValues: 100_000,
  snapshotCharacters: 2_000_000,
  collectionEntries: 20_000,
  stringLength: 10_000,
  changes: 1000,
} as const
