import { BRIDGE_PATH } from '../app/bridge.ts'
import type { Call, Connection } from '../client/connection.ts'
import type { HttpReply } from '../client/http.ts'
import { readReply } from '../client/reply.ts'
import { type Json, JsonSchema, LIMITS } from '../contract/wire.ts'
import { diff } from '../inspect/diff.ts'
import { REDACTED } from '../inspect/redact.ts'
import { isTruncated, snapshot } from '../inspect/snapshot.ts'

/** One point of interhelm's review: P0 must hold, P1 should, and P2 is nice to have. */
export interface AuditPoint {
  priority: 'P0' | 'P1' | 'P2'
  name: string
  /** `unknown`: the probe could not tell. */
  status: 'pass' | 'fail' | 'unknown'
  evidence: string
  remedy?: string
}

/** `holds` is undefined where the probe could not tell. */
function point(
  { remedy, ...subject }: Pick<Required<AuditPoint>, 'priority' | 'name' | 'remedy'>,
  holds: boolean | undefined,
  evidence: string,
): AuditPoint {
  if (holds === false) return { ...subject, status: 'fail', evidence, remedy }
  return { ...subject, status: holds ? 'pass' : 'unknown', evidence }
}

const HEALTH_MS = 5000
/** A health check that runs into its limit still has to be reported. */
const HEALTH_GRACE_MS = 500
const LARGE_REPLY = 100_000
/** Values that an app put in place of a secret. */
const MASKED = /^\W*(?:redacted|hidden|masked|filtered)?\W*$/i

/** Reads health and state as they are sent, before the client hides or cuts anything. */
export async function probeDumps(connection: Connection): Promise<AuditPoint[]> {
  const get = (path: string, headers = {}) => connection.send({ method: 'GET', path, headers })
  const started = performance.now()
  const health = await get('/diag/health')
  const healthMs = Math.round(performance.now() - started)
  const [state, ui, again] = [await get('/diag/state'), await get('/diag/ui/state'), await get('/diag/state')]
  const hasState = state.status === 200
  const leaks = Object.entries({ health, state, ui }).flatMap(([name, reply]) => secretsIn({ [name]: bodyOf(reply) }))
  const isLarge = state.text.length > LARGE_REPLY
  const encoding = isLarge && (await get('/diag/state', { 'accept-encoding': 'gzip' })).headers['content-encoding']
  const size = hasState ? `The state is ${Buffer.byteLength(state.text)} bytes.` : 'There is no state to read.'

  return [
    point(
      { priority: 'P0', name: 'No secrets in replies', remedy: 'Hide secrets before they leave the app.' },
      leaks.length === 0,
      leaks.length === 0 ? 'No key or text looks like one.' : `Look at ${leaks.slice(0, 5).join(', ')}.`,
    ),
    point(
      { priority: 'P1', name: 'Health answers in 5 s', remedy: 'Give each health check a time limit.' },
      healthMs <= HEALTH_MS + HEALTH_GRACE_MS,
      `It took ${healthMs} ms.`,
    ),
    point(
      { priority: 'P1', name: 'The state is small', remedy: 'Leave out caches, and report counts for long lists.' },
      hasState ? !isTruncated(snapshot(bodyOf(state))) : undefined,
      size,
    ),
    point(
      { priority: 'P1', name: 'Reading changes nothing', remedy: 'Keep every GET free of side effects.' },
      (hasState && state.text === again.text) || undefined,
      hasState ? `Two reads ${state.text === again.text ? 'agree' : 'differ, as they do if the app is busy'}.` : size,
    ),
    point(
      { priority: 'P2', name: 'Connections are kept', remedy: 'Turn on HTTP keep-alive.' },
      health.headers.connection !== 'close',
      `The server ${health.headers.connection === 'close' ? 'closes each one' : 'leaves them open'}.`,
    ),
    point(
      {
        priority: 'P2',
        name: 'Large replies are compressed',
        remedy: 'Read by path, or compress replies over 100 kB.',
      },
      isLarge ? Boolean(encoding) : undefined,
      isLarge ? size : 'No reply is large enough to tell.',
    ),
  ]
}

function bodyOf(reply: HttpReply): Json {
  return reply.status === 200 || reply.status === 503 ? readReply(reply, JsonSchema, 503) : null
}

/** The paths at which helm-kit would have hidden something. */
function secretsIn(body: Json): string[] {
  const { before, after } = diff(body, snapshot(body))
  const isMasked = (value: Json | undefined) => typeof value === 'string' && MASKED.test(value)
  return Object.entries(after)
    .filter(([path, shown]) => typeof shown === 'string' && shown.includes(REDACTED) && !isMasked(before[path]))
    .map(([path]) => path)
}

interface Probe extends Pick<Required<AuditPoint>, 'priority' | 'name' | 'remedy'> {
  call: Call
  /** The statuses with which a guarded server refuses the call. */
  refusals: number[]
}

const READ = { method: 'GET', path: '/diag/health' } as const
/** No app has this control, so even an unguarded one stays as it is. */
const WRITE = { method: 'POST', path: '/control/interkit-audit-probe', body: '{}' } as const
const STRANGERS_PAGE: Probe = {
  priority: 'P0',
  name: 'Other sites cannot join as a page',
  remedy: "Admit only the app's own origins to the bridge.",
  call: {
    method: 'GET',
    path: BRIDGE_PATH,
    headers: {
      origin: 'http://audit.invalid',
      connection: 'upgrade',
      upgrade: 'websocket',
      'sec-websocket-version': '13',
      'sec-websocket-key': Buffer.alloc(16).toString('base64'),
    },
  },
  refusals: [403],
}
/** Refused as unknown, which does not show whether a real control would be guarded. */
const NO_SUCH_ROUTE = [404, 405, 501]

/** Sends what a web page or a stranger would, and looks for the refusal. */
export async function probeGuards(connection: Connection, endpoints: readonly string[]): Promise<AuditPoint[]> {
  // Some servers look at a body only on a route that they have. An assertion without an expression does nothing.
  const isComplete = endpoints.includes('/diag/checks')
  const post = isComplete ? { ...WRITE, path: '/diag/assert' } : WRITE
  // Middleware passes an unknown control on. This one names no fault, and so does nothing.
  const control = isComplete ? { ...WRITE, path: '/control/faults/inject' } : WRITE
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
      call: { ...control, headers: { authorization: undefined } },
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

  if (endpoints.includes('/diag/pages')) probes.push(STRANGERS_PAGE)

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
