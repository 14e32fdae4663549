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
