import { InterkitError } from '@interkit/stat-core'
import { checkOptions } from '@interkit/stat-core/internal'
import * as v from 'valibot'
import { findToken } from '../token-file.ts'
import { discoverApp } from './discover.ts'
import { exchange, type HttpReply, type HttpRequest } from './http.ts'

const MAX_TIMEOUT_MS = 24 * 60 * 60 * 1000

/** How to reach an app. */
export interface ConnectOptions {
  /** By default, the address in the nearest CLAUDE.md. */
  readonly url?: string | undefined
  /** By default `INTERKIT_DIAG_TOKEN`, or else the token that the server at `url` left in its owner-only file. */
  readonly token?: string | undefined
  /** Which page to talk to, where several are open: its id, or part of its address or title. */
  readonly page?: string | undefined
  /** For each request, on top of any time that it asks the app to wait. By default 15 s. */
  readonly timeoutMs?: number | undefined
}

export const ConnectOptionsSchema = v.object({
  url: v.optional(v.string()),
  token: v.nullish(v.string()),
  page: v.optional(v.string()),
  timeoutMs: v.optional(
    v.pipe(
      v.number(),
      v.check((ms) => ms > 0 && ms <= MAX_TIMEOUT_MS, 'must be above 0 and at most a day'),
    ),
    15_000,
  ),
})

export interface Call extends Pick<HttpRequest, 'method' | 'path' | 'body'> {
  /** `undefined` leaves out a header that is otherwise sent. */
  headers?: Record<string, string | undefined>
  waitMs?: number
}

export interface Connection {
  readonly url: string
  send(call: Call): Promise<HttpReply>
}

export function openConnection(options?: ConnectOptions): Connection {
  const { url: given, token, page, timeoutMs } = checkOptions(ConnectOptionsSchema, options)
  const url = given === undefined ? announcedUrl() : cleanUrl(given)
  // Read for each request, because a restarted app has a new one.
  const currentToken = () => (token ?? process.env.INTERKIT_DIAG_TOKEN)?.trim() || findToken(url)

  function sendWith(bearer: string | undefined, { headers, waitMs = 0, ...request }: Call): Promise<HttpReply> {
    if (bearer !== undefined && !/^[ -~]+$/.test(bearer))
      throw new InterkitError('INVALID_INPUT', 'The token has characters that a header cannot carry. Copy it again.')
    const all = {
      accept: 'application/json',
      authorization: bearer && `Bearer ${bearer}`,
      'content-type': request.body && 'application/json',
      'diag-page': page && encodeURIComponent(page),
      ...headers,
    }
    const sent = Object.entries(all).filter((entry): entry is [string, string] => entry[1] !== undefined)
    return exchange(url, { ...request, headers: Object.fromEntries(sent), timeoutMs: Math.ceil(timeoutMs + waitMs) })
  }

  return {
    url,
    async send(call) {
      const bearer = currentToken()
      const reply = await sendWith(bearer, call)
      // Middleware learns its port, and so where to leave its token, from the first request.
      return reply.status === 401 && currentToken() !== bearer ? sendWith(currentToken(), call) : reply
    },
  }
}

function announcedUrl(): string {
  const app = discoverApp()
  if (app !== null) return app.url
  throw new InterkitError(
    'INVALID_INPUT',
    'No app to talk to. Give its address with the "url" option, or add to CLAUDE.md a "## Diagnostic Server" section with "Port: 9876".',
  )
}

function cleanUrl(text: string): string {
  const address = text.trim().replace(/^:?(?=\d+$)/, '127.0.0.1:')
  const whole = address.includes('://') ? address : `http://${address}`
  const url = URL.canParse(whole) ? new URL(whole) : undefined
  if (url === undefined || !/^https?:$/.test(url.protocol) || url.username + url.password + url.search !== '')
    throw new InterkitError(
      'INVALID_INPUT',
      "That is not an app's address. Write it like http://127.0.0.1:9876, with no password or query.",
    )
  return url.origin + url.pathname.replace(/(?:\/diag(?:\/health)?)?\/*$/, '')
}
