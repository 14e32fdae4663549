import type { StandardJSONSchemaV1, StandardSchemaV1 } from '@standard-schema/spec'
import type * as v from 'valibot'
import { isJsonObject, type JsonObject, JsonObjectSchema } from '../contract/wire.ts'

/** What JSON Schema cannot say, such as a date or a custom check, is left out of it and still enforced. */
const LEAVING_OUT: Record<string, Record<string, unknown>> = {
  zod: { unrepresentable: 'any' },
  arktype: { fallback: ({ base }: { base: unknown }) => base },
}

/** The input that a schema accepts, in draft-07. `{}`, which is anything, from a library that cannot tell. */
export async function jsonSchemaOf(schema: StandardSchemaV1): Promise<JsonObject> {
  if (schema['~standard'].vendor !== 'valibot') return ownJsonSchema(schema)
  const { toJsonSchema } = await import('@valibot/to-json-schema')
  return toJsonSchema(schema as v.GenericSchema, {
    typeMode: 'input',
    errorMode: 'ignore',
    overrideSchema: ({ valibotSchema }) => (valibotSchema === JsonObjectSchema ? { type: 'object' } : undefined),
  }) as JsonObject
}

/** The keys of the object that a schema describes. */
export function paramsOf(schema: StandardSchemaV1): string[] {
  // Valibot has `entries`. zod has `shape`, also in the editions that give no JSON Schema.
  const { entries, shape } = schema as { entries?: unknown; shape?: unknown }
  const keys = [entries, shape].find(isJsonObject) ?? ownJsonSchema(schema).properties
  return isJsonObject(keys) ? Object.keys(keys) : []
}

function ownJsonSchema(schema: StandardSchemaV1): JsonObject {
  const { vendor, jsonSchema } = schema['~standard'] as Partial<StandardJSONSchemaV1.Props> & { vendor: string }
  try {
    return (jsonSchema?.input({ target: 'draft-07', libraryOptions: LEAVING_OUT[vendor] }) ?? {}) as JsonObject
  } catch {
    // The standard lets a library throw for a target or a type that it lacks.
    return {}
  }
}
