import * as v from 'valibot'
import { JsonSchema, LIMITS } from './wire.ts'

/** The query of `GET /diag/state` and `GET /diag/ui/state`. */
export const StateQuerySchema = v.strictObject({
  /** Such as `cart.lines[0].sku`, `files["a.txt"]` or `orders[id=7]`. */
  path: v.optional(v.string()),
  /** How many levels to show below the selected value. */
  depth: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(LIMITS.snapshotDepth))),
})
/** Which part of the state to read. */
export type StateQuery = v.InferOutput<typeof StateQuerySchema>

/** The selected value itself, with no envelope. `TRUNCATED` marks each place where something is left out. */
export const StateReplySchema = JsonSchema

/** The key of a marker such as `{ "$truncated": "990 more items" }`. */
export const TRUNCATED = '$truncated'
