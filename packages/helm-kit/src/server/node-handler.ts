import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Socket } from 'node:net'
import { InterkitError } from '@interkit/stat-core'
import type { Diagnostics } from '../app/diagnostics.ts'
import { describeThrown } from '../inspect/redact.ts'
import { isLoopback } from '../loopback.ts'
import { publishToken } from '../token-file.ts'
import { type Incoming, type Outgoing, refusal } from './exchange.ts'
import type { GuardOptions } from './guard.ts'
import { hostOf } from './host.ts'
import { mountPath } from './mount.ts'
import { incomingOf, send } from './node-exchange.ts'
import { openService, type Service } from './service.ts'

/** Where the handler is mounted, and whom to admit. */
export interface NodeHandlerOptions extends GuardOptions {
  /**
   * The address that clients will use, such as `http://localhost:3000/debug`. Only requests below its path are
   * answered. Without it, the routes are wherever the handler is mounted, and the first request tells it the port.
   */
  readonly url?: string | undefined
}

/** Fastify wraps Node's request and response, and keeps each under `raw`. */
type AnyRequest = IncomingMessage | { readonly raw: IncomingMessage }
type AnyResponse = ServerResponse | { readonly raw: ServerResponse; hijack(): unknown }

type Middleware = (request: AnyRequest, response: AnyResponse, next?: () => void) => void

/** Middleware for Express and Connect, a hook for Fastify, or a listener for `node:http`. */
export interface NodeHandler extends Middleware {
  /** For `Authorization: Bearer <token>`. Undefined when switched off. */
  readonly token: string | undefined
  /** Removes the token file and ends every fault. */
  close(): Promise<void>
}

/**
 * Diagnostics in a server that you already have, behind the same guards as `serveDiagnostics`. Other requests are
 * passed on. It may come before or after a body parser.
 *
 * @example
 * express.use(toNodeHandler(diagnostics))
 * fastify.addHook('onRequest', toNodeHandler(diagnostics))
 */
export function toNodeHandler(
  diagnostics: Diagnostics,
  { url, ...guardOptions }: NodeHandlerOptions = {},
): NodeHandler {
  const { app, router } = hostOf(diagnostics)
  const { handle, token, withdrawToken } = mountService(openService(router, guardOptions), url)
  async function close(): Promise<void> {
    withdrawToken()
    await app.resetFaults()
  }
  return Object.assign(handle, { token, close })
}

/** A service as middleware, which leaves its token for each port that it is reached on. */
export function mountService({ token, respond, claims }: Service, url?: string) {
  const prefix = url === undefined ? '' : mountPath(url)
  const published = new Map<string, () => void>()

  function publishAt(address: string | undefined): void {
    if (token !== undefined && address !== undefined && !published.has(address))
      published.set(address, publishToken(address, token))
  }

  function answer(incoming: Incoming, socket: Socket): Promise<Outgoing> {
    try {
      // Ahead of the refusal, so that the client finds the token and tries again.
      if (url === undefined && incoming.header('authorization') !== `Bearer ${token}`) publishAt(addressOf(socket))
    } catch (error) {
      return Promise.resolve(refusal(500, describeThrown(error)))
    }
    return respond(incoming)
  }

  const handle: Middleware = (given, reply, next) => {
    const request = 'raw' in given && !('on' in given) ? given.raw : (given as IncomingMessage)
    // Express and Connect take their own mount path off `url`.
    const whole = prefix === '' ? request.url : ((request as { originalUrl?: string }).originalUrl ?? request.url)
    const isBelow = whole?.startsWith(`${prefix}/`)
    const incoming = incomingOf(request, isBelow ? whole?.slice(prefix.length) : '/')
    if (next && !claims(incoming)) return next()

    if ('hijack' in reply) reply.hijack()
    const body = request.readableEnded ? () => [parsedBody(given, incoming)] : incoming.body
    void send(answer({ ...incoming, body }, request.socket), request, 'hijack' in reply ? reply.raw : reply)
  }

  publishAt(url)
  return {
    handle,
    token,
    publishAt,
    withdrawToken() {
      for (const withdraw of published.values()) withdraw()
    },
  }
}

function addressOf(socket: Socket): string | undefined {
  if (!isLoopback(socket.remoteAddress ?? '')) return undefined
  const ipv4 = /127[\d.]+$/.exec(socket.localAddress ?? '')?.[0] ?? '127.0.0.1'
  return `${'encrypted' in socket ? 'https' : 'http'}://${ipv4 === '127.0.0.1' ? 'localhost' : ipv4}:${socket.localPort}`
}

/** The bytes of a body that a parser has taken from the stream. */
function parsedBody(request: object, incoming: Incoming): Uint8Array {
  const { body } = request as { body?: unknown }
  const length = Number(incoming.header('content-length'))
  if (length === 0) return new Uint8Array()
  if (body instanceof Uint8Array) return body
  if (body === undefined)
    throw new InterkitError('INVALID_CONFIG', 'Other middleware has read the body. Mount the diagnostics ahead of it.')
  // A text parser leaves the body as it came. A JSON parser leaves a text only for a JSON string, which is shorter.
  if (typeof body === 'string' && !(Buffer.byteLength(body) < length)) return Buffer.from(body)
  try {
    return Buffer.from(JSON.stringify(body))
  } catch (cause) {
    throw new InterkitError('INVALID_INPUT', 'The body nests too deeply. Flatten it.', { cause })
  }
}
