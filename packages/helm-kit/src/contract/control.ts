import * as v from 'valibot'
import { DiffReplySchema } from './diff.ts'
import { JsonSchema } from './json.ts'

/** `POST /control/<name>`, whose body is the control's input. */
export const ControlReplySchema = v.object({
  result: JsonSchema,
  changes: DiffReplySchema,
  /** The control ran, but the state could not be read around it, so `changes` is empty. */
  warning: v.optional(v.string()),
})
/** What a control returned, and what it changed. */
export type ControlReply = v.InferOutput<typeof ControlReplySchema>
