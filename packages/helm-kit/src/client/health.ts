import * as v from 'valibot'
import { HEALTH_STATUSES, type HealthReply, type HealthStatus, worstOf } from '../contract/health.ts'
import { isJsonObject, type Json, type JsonObject } from '../contract/wire.ts'
import { snapshot } from '../inspect/snapshot.ts'
import { type Connection, type ConnectOptions, openConnection } from './connection.ts'
import { readReply } from './reply.ts'

const UNHEALTHY = 503

/**
 * An app's health, without the rest of the client, for a hook that must start quickly.
 *
 * @example
 * const { status } = await readHealth({ timeoutMs: 500 })
 */
export async function readHealth(options?: ConnectOptions): Promise<HealthReply> {
  return healthOf(openConnection(options))
}

/** Takes both of interhelm's shapes: `status` with `details`, and `overall` with metrics beside each status. */
export async function healthOf(connection: Connection): Promise<HealthReply> {
  const entries = {
    subsystems: v.optional(v.record(v.string(), v.any()), {}),
    timestamp: v.nullish(v.union([v.string(), v.number()])),
    faults: v.optional(v.array(v.object({ name: v.string(), expires_at: v.string() }))),
    build: v.fallback(v.optional(v.string()), undefined),
  }
  const schema = v.union([v.object({ status: v.string(), ...entries }), v.object({ overall: v.string(), ...entries })])
  const reply = readReply(await connection.send({ method: 'GET', path: '/diag/health' }), schema, UNHEALTHY)

  const subsystems = Object.entries(reply.subsystems).map(([name, report]) => [name, subsystemOf(report)] as const)
  // interhelm's template says "degraded" however bad a subsystem is, so the worst is worked out again.
  const statuses = [statusOf('status' in reply ? reply.status : reply.overall), ...subsystems.map(([, s]) => s.status)]
  return {
    status: worstOf(statuses),
    subsystems: Object.fromEntries(subsystems),
    timestamp: isoTime(reply.timestamp),
    ...(reply.faults && { faults: reply.faults }),
    ...(reply.build && { build: reply.build }),
  }
}

function subsystemOf(report: Json): HealthReply['subsystems'][string] {
  if (!isJsonObject(report)) return { status: statusOf(report), details: {} }
  const { status, details, ...metrics } = report
  const all = { ...metrics, ...(isJsonObject(details) ? details : details != null && { details }) }
  return { status: statusOf(status), details: snapshot(all) as JsonObject }
}

function statusOf(word: Json | undefined): HealthStatus {
  return HEALTH_STATUSES.find((status) => typeof word === 'string' && status === word.toLowerCase()) ?? 'unknown'
}

/** interhelm's template sends Unix seconds, and its other shape no time at all. */
function isoTime(timestamp: string | number | null | undefined): string {
  if (/^\d{1,10}(?:\.\d+)?$/.test(String(timestamp))) return new Date(Number(timestamp) * 1000).toISOString()
  return String(timestamp ?? new Date().toISOString())
}
