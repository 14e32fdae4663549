import type { Connection } from '../client/connection.ts'
import type { HttpReply } from '../client/http.ts'
import { readReply } from '../client/reply.ts'
import { type Json, JsonSchema } from '../contract/json.ts'
import { diff } from '../inspect/diff.ts'
import { REDACTED } from '../inspect/redact.ts'
import { isTruncated, snapshot } from '../inspect/snapshot.ts'
import { type AuditPoint, point } from './point.ts'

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
