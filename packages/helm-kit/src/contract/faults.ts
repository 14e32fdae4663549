import * as v from 'valibot'
import { LIMITS } from './wire.ts'

/** A fault in force, and when it ends by itself (ISO 8601). */
export const ActiveFaultSchema = v.object({ name: v.string(), expires_at: v.string() })
/** The reply of `POST /control/faults/inject`, and an entry of health's `faults`. */
export type ActiveFault = v.InferOutput<typeof ActiveFaultSchema>

export const FaultStatusSchema = v.picklist(['degraded', 'unhealthy'])

/** `GET /diag/faults`. A fault has `expires_at` while it is in force. */
export const FaultsReplySchema = v.object({
  faults: v.array(
    v.object({
      name: v.string(),
      description: v.optional(v.string()),
      /** The subsystem that should notice it. */
      subsystem: v.optional(v.string()),
      /** The app's health under it. By default, `degraded`. */
      expect: v.optional(FaultStatusSchema),
      expires_at: v.optional(v.string()),
    }),
  ),
})
/** The faults that an app declares. */
export type FaultsReply = v.InferOutput<typeof FaultsReplySchema>

/** `POST /control/faults/inject`. Injecting a fault that is in force only moves its expiry. */
export const InjectFaultRequestSchema = v.strictObject({
  name: v.string(),
  ttl_ms: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(LIMITS.faultMs)), 30_000),
})
/** Which fault to inject, and for how long. */
export type InjectFaultRequest = v.InferInput<typeof InjectFaultRequestSchema>

/** `POST /control/faults/reset`, which takes `{}`. */
export const ResetFaultsReplySchema = v.object({ cleared: v.array(v.string()) })
/** The faults that a reset ended. */
export type ResetFaultsReply = v.InferOutput<typeof ResetFaultsReplySchema>
