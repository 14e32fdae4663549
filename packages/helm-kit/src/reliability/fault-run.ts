import { setTimeout as sleep } from 'node:timers/promises'
import { InterkitError } from '@interkit/stat-core'
import { checkOptions } from '@interkit/stat-core/internal'
import * as v from 'valibot'
import type { DiagnosticsClient } from '../client/client.ts'
import { hasCode } from '../client/reply.ts'
import { WaitSchema } from '../contract/assert.ts'
import type { FaultsReply } from '../contract/faults.ts'
import type { HealthReply, HealthStatus } from '../contract/health.ts'
import { noSuch } from '../inspect/nearest.ts'
import { describeThrown } from '../inspect/redact.ts'

/** Which faults to try, and how patiently. */
export interface FaultRunOptions {
  /** By default, all that the app declares. */
  readonly faults?: readonly string[]
  /** How long the app has to notice a fault, and again to recover. By default 5 s. */
  readonly waitMs?: number
}

/** How an app took one fault. */
export interface FaultResult {
  name: string
  /** `skip`: the app was not healthy beforehand, so the fault was not injected. */
  status: 'pass' | 'fail' | 'skip'
  /** The app's health under the fault, and after the reset. `null` where it gave none. */
  during: HealthStatus | null
  after: HealthStatus | null
  /** The subsystems that noticed. */
  affected: string[]
  detail?: string
}

/** The outcome of a fault run. It has `passed` only if every fault was tried and passed. */
export interface FaultRunReport {
  passed: boolean
  faults: FaultResult[]
}

type Seen = Omit<FaultResult, 'status'>
type Declared = FaultsReply['faults'][number]

const OptionsSchema = v.object({ faults: v.nullish(v.array(v.string())), waitMs: v.optional(WaitSchema, 5000) })

const POLL_MS = 50
/** If this process is killed, a fault ends by itself this long after the wait for it. */
const SPARE_MS = 15_000

/**
 * Injects each fault in turn, expects `degraded` or the status that it declares, resets, and expects `healthy` again.
 *
 * @example
 * const { passed, faults } = await runFaults(connect(), { waitMs: 2000 })
 */
export async function runFaults(app: DiagnosticsClient, options: FaultRunOptions = {}): Promise<FaultRunReport> {
  const { faults: wanted, waitMs } = checkOptions(OptionsSchema, options)
  const declared = await app.faults()
  if (declared.length === 0)
    throw new InterkitError('NOT_FOUND', 'The app declares no faults. Add some to `faults` in createDiagnostics().')
  const chosen = wanted?.length ? wanted.map((name) => findFault(name, declared)) : declared

  const faults: FaultResult[] = []
  for (const fault of chosen) faults.push(await tryFault(app, fault, waitMs))
  return { passed: faults.every(({ status }) => status === 'pass'), faults }
}

function findFault(wanted: string, declared: Declared[]): Declared {
  const fault = declared.find(({ name }) => name === wanted)
  if (fault) return fault
  const names = declared.map(({ name }) => name)
  throw noSuch('fault', wanted, names)
}

async function tryFault(app: DiagnosticsClient, fault: Declared, waitMs: number): Promise<FaultResult> {
  const { name } = fault
  const seen: Seen = { name, during: null, after: null, affected: [] }
  const obstacle = await app.health().then(obstacleIn, describeThrown)
  if (obstacle !== undefined) return { ...seen, status: 'skip', detail: obstacle }

  try {
    try {
      await app.injectFault({ name, ttl_ms: Math.ceil(waitMs) + SPARE_MS })
      const health = await pollHealth(app, waitMs, (health) => hasNoticed(health, fault))
      seen.during = health.status
      seen.affected = Object.keys(health.subsystems).filter((key) => health.subsystems[key]?.status !== 'healthy')
    } finally {
      await app.resetFaults()
    }
    seen.after = (await pollHealth(app, waitMs, ({ status }) => status === 'healthy')).status
  } catch (error) {
    const detail = `${hasCode(error, 'APP_UNREACHABLE') ? 'The app crashed or hung. ' : ''}${describeThrown(error)}`
    return { ...seen, status: 'fail', detail }
  }
  const detail = shortcomingIn(seen, fault, waitMs)
  return detail === undefined ? { ...seen, status: 'pass' } : { ...seen, status: 'fail', detail }
}

function obstacleIn({ status, faults: [active] = [] }: HealthReply): string | undefined {
  if (active) return `The fault ${active.name} is already in force. Reset it first.`
  return status === 'healthy' ? undefined : `The app was ${status} beforehand.`
}

function hasNoticed({ status, subsystems }: HealthReply, { subsystem, expect = 'degraded' }: Declared): boolean {
  const isWorse = status === 'unhealthy' && expect === 'degraded'
  return isWorse || (subsystem === undefined ? status : subsystems[subsystem]?.status) === expect
}

function shortcomingIn(
  { during, after, affected }: Seen,
  { subsystem, expect = 'degraded' }: Declared,
  waitMs: number,
) {
  if (during === 'healthy') return `No health check noticed the fault within ${waitMs / 1000} s.`
  if (during === 'unhealthy' && expect === 'degraded')
    return "The app became unhealthy, where it should carry on degraded. If that is right, give the fault expect: 'unhealthy'."
  if (during !== expect) return `The app became ${during}, where it should be ${expect}.`
  if (subsystem !== undefined && !affected.includes(subsystem)) return `${subsystem} should have noticed, and did not.`
  return after === 'healthy' ? undefined : `The app was still ${after} ${waitMs / 1000} s after the reset.`
}

async function pollHealth(app: DiagnosticsClient, waitMs: number, isAwaited: (health: HealthReply) => boolean) {
  const deadline = performance.now() + waitMs
  for (;;) {
    const health = await app.health()
    if (isAwaited(health) || performance.now() >= deadline) return health
    await sleep(POLL_MS)
  }
}
