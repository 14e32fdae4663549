import * as v from 'valibot'
import { actionEntries } from './action.ts'
import { JsonObjectSchema, JsonSchema, LIMITS } from './wire.ts'

export const ExpressionSchema = v.pipe(v.string(), v.nonEmpty(), v.maxLength(LIMITS.expressionLength))

export const WaitSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(LIMITS.waitMs))

/** `POST /diag/assert`. `before.` reads the state sent as `before`, or else the state before the action or the wait. */
export const AssertRequestSchema = v.strictObject({
  expression: ExpressionSchema,
  ...actionEntries,
  before: v.optional(JsonSchema),
  /** Keep looking for this long until the expression holds. */
  wait_ms: v.optional(WaitSchema),
})
/** A CEL expression to evaluate on the running app. */
export type AssertRequest = v.InferOutput<typeof AssertRequestSchema>

const verdictEntries = {
  result: v.boolean(),
  expression: v.string(),
  /** What each path in the expression held. */
  values: JsonObjectSchema,
  /** Why it could not be evaluated. `result` is then false. */
  error: v.optional(v.string()),
}

/** The verdict on the whole, and on each operand of its outermost `&&`. With `error`, the HTTP status is 400. */
export const AssertReplySchema = v.object({ ...verdictEntries, clauses: v.array(v.object(verdictEntries)) })
/** Whether an expression holds, and why. */
export type AssertReply = v.InferOutput<typeof AssertReplySchema>
