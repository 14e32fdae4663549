// What the schemas of public options share. No hook imports this, as it loads valibot.

import { checkOptions } from '@interkit/stat-core/internal'
import * as v from 'valibot'
import type { Environment, Place } from './locations.ts'

/** An option that may be left out. `null` counts as left out too. */
export function optional<TSchema extends v.GenericSchema>(schema: TSchema) {
  return v.optional(
    v.pipe(
      v.nullable(schema),
      v.transform((value) => value ?? undefined),
    ),
  )
}

export const optionalText = optional(v.string())
export const optionalBoolean = optional(v.boolean())

// Not a record of texts, whose check would copy the variables, and quote a wrong one.
const isObject = (value: unknown) => typeof value === 'object'
const PlaceSchema = v.object({
  env: optional(v.custom<Environment>(isObject, 'must be an object, such as process.env')),
  cwd: optionalText,
})

/** The only place where the process's own variables stand in for the caller's. */
export function placeIn(options: unknown): Place {
  const { env = process.env, cwd } = checkOptions(PlaceSchema, options)
  return { env, cwd }
}
