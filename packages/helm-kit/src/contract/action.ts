import * as v from 'valibot'
import { JsonSchema, LIMITS } from './wire.ts'

export const actionEntries = {
  /** Short for the control `step` with `{ count: steps }`. */
  steps: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(LIMITS.steps))),
  control: v.optional(v.string()),
  input: v.optional(JsonSchema),
}

export const ActionSchema = v.strictObject(actionEntries)
/** What a diff, an assertion or a check does to the app between its two looks: `steps`, or a `control` with `input`. */
export type Action = v.InferOutput<typeof ActionSchema>
