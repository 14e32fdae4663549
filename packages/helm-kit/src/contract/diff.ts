import * as v from 'valibot'
import { actionEntries } from './action.ts'
import { JsonObjectSchema, JsonSchema } from './wire.ts'

/** `POST /diag/diff`: name an action, or send an earlier reply of `/diag/state` as `before`. */
export const DiffRequestSchema = v.strictObject({
  ...actionEntries,
  before: v.optional(JsonSchema),
  /** Only changes at or below these paths. */
  filter: v.optional(v.array(v.string())),
})
/** What to compare. */
export type DiffRequest = v.InferOutput<typeof DiffRequestSchema>

/** Each member is keyed by path, and lists only what changed. Paths in the UI state start with `ui.`. */
export const DiffReplySchema = v.object({
  before: JsonObjectSchema,
  after: JsonObjectSchema,
  /** For reading: `+100`, `+2300 (+4.6%)`, `"cart" → "paid"`, `added`, `removed`. */
  deltas: v.record(v.string(), v.string()),
  /** There may be more: the list or one of the snapshots was cut. */
  truncated: v.optional(v.literal(true)),
})
/** What changed. */
export type DiffReply = v.InferOutput<typeof DiffReplySchema>

/** `POST /control/<name>`, whose body is the control's input. */
export const ControlReplySchema = v.object({
  result: JsonSchema,
  changes: DiffReplySchema,
  /** The control ran, but the state could not be read around it, so `changes` is empty. */
  warning: v.optional(v.string()),
  /** What a page was still doing when `changes` was taken, so that more may follow. */
  pending: v.optional(v.string()),
})
/** What a control returned, and what it changed. */
export type ControlReply = v.InferOutput<typeof ControlReplySchema>
