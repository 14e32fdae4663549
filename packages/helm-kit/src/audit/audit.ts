import { connect } from '../client/connect.ts'
import { type ConnectOptions, openConnection } from '../client/connection.ts'
import { hasCode } from '../client/reply.ts'
import { type Rung, rateLadder } from './ladder.ts'
import { type AuditPoint, probeDumps, probeGuards } from './points.ts'

/** How far a server's diagnostics have come. */
export interface AuditReport {
  /** No P0 point failed. */
  passed: boolean
  /** From 0 to 6: the levels that are implemented, up to the first gap. */
  level: number
  /** Whether the app's state, or part of it, lives in a browser page. */
  isInPage: boolean
  ladder: Rung[]
  points: AuditPoint[]
  /** The points that only the source can show. */
  notProbed: string[]
  nextStep: string
}

const NOT_PROBED = [
  'P0: absent from production builds; no personal data in replies; no lock held while serialising',
  'P1: bound to loopback only; no file or shell access; time limits on checks; no unbounded allocation',
  'P2: asynchronous I/O',
]

/**
 * Rates a live server on interhelm's ladder and review points. It runs no control and no check.
 *
 * @example
 * const { level, nextStep } = await auditApp({ url })
 */
export async function auditApp(options?: ConnectOptions): Promise<AuditReport> {
  const [app, connection] = [connect(options), openConnection(options)]
  const absent = (error: unknown) => {
    if (hasCode(error, 'APP_UNREACHABLE')) throw error
    return undefined
  }
  const health = await app.health()
  const state = await app.state({ depth: 1 }).catch(absent)
  const endpoints = Object.keys((await app.schema().catch(absent))?.endpoints ?? {})

  const ladder = await rateLadder(app, { health, state, endpoints })
  const points = [...(await probeDumps(connection)), ...(await probeGuards(connection, endpoints))]
  points.sort((a, b) => a.priority.localeCompare(b.priority))

  const gap = ladder.find(({ rating }) => rating !== 'implemented')
  const failed = points.find(({ status }) => status === 'fail')
  const passed = failed?.priority !== 'P0'
  const next = passed ? (gap ?? failed) : failed
  return {
    passed,
    level: gap === undefined ? ladder.length : gap.level - 1,
    isInPage: endpoints.includes('/diag/pages'),
    ladder,
    points,
    notProbed: NOT_PROBED,
    nextStep: next?.remedy ?? 'Measure reliability, with interkit diag smoke --trials 20 and interkit diag fault run.',
  }
}
