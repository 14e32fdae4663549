import { HEALTH_STATUSES, type HealthReply, type HealthStatus, type IetfHealthReply } from '../contract/health.ts'
import { isJsonObject } from '../contract/json.ts'
import { describeThrown, type IsSecret } from '../inspect/redact.ts'
import { snapshot } from '../inspect/snapshot.ts'
import { contain } from './contain.ts'
import type { SubsystemHealth } from './definition.ts'

type Subsystem = HealthReply['subsystems'][string]

const DETAIL_VALUES = 1000

const IETF_STATUS = { healthy: 'pass', unknown: 'warn', degraded: 'warn', unhealthy: 'fail' } as const

/** Never throws: a check that throws or hangs is unhealthy. */
export async function checkSubsystem(check: () => unknown, timeoutMs: number, isSecret: IsSecret): Promise<Subsystem> {
  try {
    const { status, details = {} } = ((await contain('The check', timeoutMs, check)) ?? {}) as Partial<SubsystemHealth>
    if (!status || !HEALTH_STATUSES.includes(status))
      return { status: 'unknown', details: { error: `Return { status } with one of ${HEALTH_STATUSES.join(', ')}.` } }
    const shown = snapshot(details, { isSecret, values: DETAIL_VALUES })
    return { status, details: isJsonObject(shown) ? shown : { value: shown } }
  } catch (error) {
    return { status: 'unhealthy', details: { error: describeThrown(error) } }
  }
}

export function worstStatus(subsystems: readonly Subsystem[]): HealthStatus {
  return HEALTH_STATUSES.findLast((wanted) => subsystems.some(({ status }) => status === wanted)) ?? 'healthy'
}

export function toIetfHealth({ status, subsystems, timestamp, faults, build }: HealthReply): IetfHealthReply {
  const checks = Object.entries(subsystems).map(([name, subsystem]) => [
    name,
    [{ status: IETF_STATUS[subsystem.status], observedValue: subsystem.details, time: timestamp }],
  ])
  return {
    status: IETF_STATUS[status],
    releaseId: build,
    notes: faults?.map(({ name, expires_at }) => `The fault ${name} is injected until ${expires_at}`),
    checks: Object.fromEntries(checks),
  }
}
