import type { Call, Connection } from '../client/connection.ts'
import { LIMITS } from '../contract/limits.ts'
import { type AuditPoint, point } from './point.ts'

interface Probe extends Pick<Required<AuditPoint>, 'priority' | 'name' | 'remedy'> {
  call: Call
  /** The statuses with which a guarded server refuses the call. */
  refusals: number[]
}

const READ = { method: 'GET', path: '/diag/health' } as const
/** No app has this control, so even an unguarded one stays as it is. */
const WRITE = { method: 'POST', path: '/control/interkit-audit-probe', body: '{}' } as const
/** Refused as unknown, which does not show whether a real control would be guarded. */
const NO_SUCH_ROUTE = [404, 405, 501]

/** Sends what a web page or a stranger would, and looks for the refusal. */
export async function probeGuards(connection: Connection, endpoints: readonly string[]): Promise<AuditPoint[]> {
  // Some servers look at a body only on a route that they have. An assertion without an expression does nothing.
  const post = endpoints.includes('/diag/checks') ? { ...WRITE, path: '/diag/assert' } : WRITE
  const probes: Probe[] = [
    {
      priority: 'P0',
      name: 'A token is required',
      remedy: 'Require a bearer token on every route.',
      call: { ...READ, path: '/diag/state', headers: { authorization: undefined } },
      refusals: [401, 403],
    },
    {
      priority: 'P0',
      name: 'Controls are guarded',
      remedy: 'Require a bearer token for every control.',
      call: { ...WRITE, headers: { authorization: undefined } },
      refusals: [401, 403],
    },
    {
      priority: 'P0',
      name: 'Web pages are refused',
      remedy: 'Refuse any request with an Origin header.',
      call: { ...READ, headers: { origin: 'http://audit.invalid' } },
      refusals: [400, 403],
    },
    {
      priority: 'P0',
      name: 'Other host names are refused',
      remedy: 'Refuse a Host header that is not a loopback name, which stops DNS rebinding.',
      call: { ...READ, headers: { host: 'audit.invalid' } },
      refusals: [400, 403, 421],
    },
    {
      priority: 'P1',
      name: 'Only JSON is accepted',
      remedy: 'Refuse a POST whose Content-Type is not application/json.',
      call: { ...post, headers: { 'content-type': 'text/plain' } },
      refusals: [415],
    },
    {
      priority: 'P1',
      name: 'Bodies have a size limit',
      remedy: 'Refuse a body of more than 1 MiB with the status 413.',
      // A server that refuses early hangs up, so this connection is not kept.
      call: { ...post, body: '{}'.padEnd(LIMITS.bodyBytes + 1), headers: { connection: 'close' } },
      refusals: [413],
    },
  ]

  const points: AuditPoint[] = []
  for (const { call, refusals, ...subject } of probes) {
    const reply = await connection.send(call).catch(() => undefined)
    if (reply === undefined) points.push(point(subject, undefined, 'The connection ended without a reply.'))
    else {
      const holds = NO_SUCH_ROUTE.includes(reply.status) ? undefined : refusals.includes(reply.status)
      points.push(point(subject, holds, `The probe got the status ${reply.status}.`))
    }
  }
  return points
}
