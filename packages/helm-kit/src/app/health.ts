import { HEALTH_STATUSES, type HealthReply, type IetfHealthReply, worstOf } from '../contract/health.ts'
import { isJsonObject } from '../contract/wire.ts'
import { describeThrown, type IsSecret } from '../inspect/redact.ts'
import { snapshot } from '../inspect/snapshot.ts'
import { contain } from './contain.ts'
import type { SubsystemHealth } from './definition.ts'
import type { Faults } from './faults.ts'

type Subsystem = HealthReply['subsystems'][string]

const DETAIL_VALUES = 1000

const IETF_STATUS = { healthy: 'pass', unknown: 'warn', degraded: 'warn', unhealthy: 'fail' } as const

interface HealthParts {
  readonly checks: Readonly<Record<string, () => unknown>>
  readonly build: string | undefined
  readonly timeoutMs: number
  readonly isSecret: IsSecret
  readonly faults: Faults
}

/** Runs every check at once, on each call. This is the route that gets polled, so it is kept lean. */
export function createHealth({ checks, build, timeoutMs, isSecret, faults }: HealthParts): () => Promise<HealthReply> {
  const entries = Object.entries(checks)
  const timestamp = createClock()
  return async () => {
    const running = entries.map(([name, check]) => ({ name, result: checkSubsystem(check, timeoutMs, isSecret) }))
    const subsystems: HealthReply['subsystems'] = {}
    for (const { name, result } of running) subsystems[name] = result instanceof Promise ? await result : result
    const status = worstOf(Object.values(subsystems).map((subsystem) => subsystem.status))
    const reply: HealthReply = { status, subsystems, timestamp: timestamp() }
    const active = faults.active()
    if (active.length > 0) reply.faults = active
    if (build !== undefined) reply.build = build
    return reply
  }
}

/** Formatting a date costs more than a typical check, so it is done once for each millisecond. */
function createClock(): () => string {
  let last = { ms: 0, text: '' }
  return () => {
    const ms = Date.now()
    if (ms !== last.ms) last = { ms, text: new Date(ms).toISOString() }
    return last.text
  }
}

/** Never throws: a check that throws or hangs is unhealthy. */
function checkSubsystem(check: () => unknown, timeoutMs: number, isSecret: IsSecret): Subsystem | Promise<Subsystem> {
  const report = contain('The check', timeoutMs, check)
  return report instanceof Promise
    ? report.then((late) => toSubsystem(late, isSecret), failed)
    : toSubsystem(report, isSecret)
}

function toSubsystem(report: unknown, isSecret: IsSecret): Subsystem {
  try {
    const { status, details = {} } = (report ?? {}) as Partial<SubsystemHealth>
    if (!status || !HEALTH_STATUSES.includes(status))
      return { status: 'unknown', details: { error: `Return { status } with one of ${HEALTH_STATUSES.join(', ')}.` } }
    const shown = snapshot(details, { isSecret, values: DETAIL_VALUES })
    return { status, details: isJsonObject(shown) ? shown : { value: shown } }
  } catch (error) {
    return failed(error)
  }
}

function failed(error: unknown): Subsystem {
  return { status: 'unhealthy', details: { error: describeThrown(error) } }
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
