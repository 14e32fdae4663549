import * as v from 'valibot'
import { ActiveFaultSchema } from './faults.ts'
import { JsonObjectSchema } from './wire.ts'

/** From best to worst. An app's status is the worst of its subsystems'. */
export const HEALTH_STATUSES = ['healthy', 'unknown', 'degraded', 'unhealthy'] as const

/** One of `HEALTH_STATUSES`. */
export const HealthStatusSchema = v.picklist(HEALTH_STATUSES)
/** How well an app or a subsystem is. */
export type HealthStatus = v.InferOutput<typeof HealthStatusSchema>

export function worstOf(statuses: readonly HealthStatus[]): HealthStatus {
  return HEALTH_STATUSES.findLast((status) => statuses.includes(status)) ?? 'healthy'
}

/** `GET /diag/health`. The HTTP status is 503 when `status` is `unhealthy`. */
export const HealthReplySchema = v.object({
  status: HealthStatusSchema,
  subsystems: v.record(v.string(), v.object({ status: HealthStatusSchema, details: JsonObjectSchema })),
  timestamp: v.string(),
  /** Present while any is injected. */
  faults: v.optional(v.array(ActiveFaultSchema)),
  /** Names the running build, so that a stale process is noticed. */
  build: v.optional(v.string()),
})
/** The health of an app and of each subsystem. */
export type HealthReply = v.InferOutput<typeof HealthReplySchema>

const IetfStatusSchema = v.picklist(['pass', 'warn', 'fail'])

/** `GET /diag/health` with `Accept: application/health+json`, after draft-inadarei-api-health-check-06. */
export const IetfHealthReplySchema = v.object({
  status: IetfStatusSchema,
  releaseId: v.optional(v.string()),
  notes: v.optional(v.array(v.string())),
  checks: v.record(
    v.string(),
    v.array(v.object({ status: IetfStatusSchema, observedValue: JsonObjectSchema, time: v.string() })),
  ),
})
/** Health for monitors that read `application/health+json`. */
export type IetfHealthReply = v.InferOutput<typeof IetfHealthReplySchema>
