import * as v from 'valibot'
import { ActionSchema } from './action.ts'
import { ExpressionSchema, WaitSchema } from './assert.ts'
import { JsonSchema, LIMITS } from './wire.ts'

/** One smoke check: run the action in `params`, if any, then expect an expression to hold. */
export const CheckSchema = v.strictObject({
  name: v.pipe(v.string(), v.nonEmpty()),
  /** Whose keys win when a bare name is ambiguous: health's, the UI's, or by default the state's. */
  type: v.optional(v.picklist(['health', 'assert', 'ui_state', 'diff'])),
  /** CEL, in which `before.` is the state before the action and `input` is its input. Or a health status. */
  expect: ExpressionSchema,
  params: v.optional(ActionSchema),
  /** CEL. While it is false, the check is skipped. */
  when: v.optional(ExpressionSchema),
  /** How long `expect` may take to become true. */
  wait_ms: v.optional(WaitSchema),
  /** Inputs that must pass as well as `params.input` does. A perturbed trial picks among them. */
  variants: v.optional(v.array(JsonSchema)),
  /** It relies on the checks before it, so a perturbed trial must not move it ahead of them. */
  depends_on_order: v.optional(v.boolean()),
})
/** A smoke check. It is plain data, so a client can fetch, perturb and replay it. */
export type Check = v.InferOutput<typeof CheckSchema>

export const CheckListSchema = v.pipe(v.array(CheckSchema), v.maxLength(LIMITS.checks))

/** `GET /diag/checks`. */
export const ChecksReplySchema = v.object({ checks: CheckListSchema })
/** The checks that an app declares. */
export type ChecksReply = v.InferOutput<typeof ChecksReplySchema>

/** `POST /diag/smoke-test`. Without `checks`, the app's own are run. */
export const SmokeRequestSchema = v.strictObject({
  checks: v.optional(CheckListSchema),
  /** Lets the app's own checks run their actions. Otherwise those that have one are skipped. */
  run_controls: v.optional(v.boolean()),
  /** By default, the checks after a failure are skipped. */
  keep_going: v.optional(v.boolean()),
})
/** Which checks to run, and how. */
export type SmokeRequest = v.InferOutput<typeof SmokeRequestSchema>

const CheckResultSchema = v.object({
  name: v.string(),
  status: v.picklist(['pass', 'fail', 'skip']),
  duration_ms: v.number(),
  detail: v.optional(v.string()),
})
/** How one check went. */
export type CheckResult = v.InferOutput<typeof CheckResultSchema>

/** The reply of `POST /diag/smoke-test`, which is 200 even when checks fail. */
export const SmokeReplySchema = v.object({
  passed: v.number(),
  failed: v.number(),
  skipped: v.number(),
  total: v.number(),
  results: v.array(CheckResultSchema),
})
/** One pass over a list of checks. */
export type SmokeReply = v.InferOutput<typeof SmokeReplySchema>

export function summarise(results: CheckResult[]): SmokeReply {
  const count = (wanted: CheckResult['status']) => results.filter(({ status }) => status === wanted).length
  return { passed: count('pass'), failed: count('fail'), skipped: count('skip'), total: results.length, results }
}
