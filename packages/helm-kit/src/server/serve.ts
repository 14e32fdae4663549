import { once } from 'node:events'
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { InterkitError } from '@interkit/stat-core'
import { describeThrown } from '../inspect/redact.ts'
import { isLoopback } from '../loopback.ts'
import { publishToken } from '../token-file.ts'
import { type Diagnostics, openService } from './diagnostics.ts'
import type { Respond } from './exchange.ts'
import type { GuardOptions } from './guard.ts'

/** Where to listen, and whom to admit. */
export interface ServeOptions extends GuardOptions {
  /** By default, 9876. With 0, any free port. */
  readonly port?: number
  /** A loopback address. By default, 127.0.0.1. */
  readonly host?: string
}

/** Diagnostics that are listening. */
export interface DiagnosticsServer {
  readonly url: string
  /** For `Authorization: Bearer <token>`. Undefined when switched off. */
  readonly token: string | undefined
  /** Stops listening, removes the token file and ends every fault. */
  close(): Promise<void>
}

/**
 * Serves diagnostics on a loopback port of their own, and leaves the token where this user's clients find it.
 *
 * @example
 * const { url, token, close } = await serveDiagnostics(diagnostics, { port: 0 })
 */
export async function serveDiagnostics(
  diagnostics: Diagnostics,
  { port = 9876, host = '127.0.0.1', ...guardOptions }: ServeOptions = {},
): Promise<DiagnosticsServer> {
  if (!isLoopback(host))
    throw new InterkitError(
      'INVALID_CONFIG',
      `Diagnostics listen only on loopback, not on ${host}. Use 127.0.0.1 or ::1.`,
    )
  const { token, respond, stop } = openService(diagnostics, guardOptions)
  const server = createServer((request, response) => {
    // An unhandled rejection would end the app.
    answer(respond, request, response).catch(() => response.destroy())
  })
  const url = await listen(server, port, host)

  let withdrawToken: (() => void) | undefined
  async function close(): Promise<void> {
    withdrawToken?.()
    const closed = new Promise((resolve) => server.close(resolve))
    server.closeAllConnections()
    await Promise.all([closed, stop()])
  }

  try {
    if (token !== undefined) withdrawToken = publishToken(url, token)
  } catch (error) {
    await close()
    throw error
  }
  return { url, token, close }
}

async function listen(server: Server, port: number, host: string): Promise<string> {
  try {
    await once(server.listen({ port, host }), 'listening')
  } catch (cause) {
    const message = `Cannot serve diagnostics on port ${port} (${describeThrown(cause)}). Choose another, or 0 for any free one.`
    throw new InterkitError('INVALID_CONFIG', message, { cause })
  }
  // A failed accept, as when file descriptors run out, would otherwise end the process.
  server.on('error', () => {})
  const { address, family, port: chosen } = server.address() as AddressInfo
  return `http://${family === 'IPv6' ? `[${address}]` : address}:${chosen}`
}

async function answer(respond: Respond, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const { method = 'GET', url = '/' } = request
  const mark = url.indexOf('?')
  const { status, headers, body } = await respond({
    method,
    path: mark < 0 ? url : url.slice(0, mark),
    query: mark < 0 ? '' : url.slice(mark + 1),
    address: request.socket.remoteAddress,
    header: (name) => request.headers[name]?.toString(),
    body: () => request.iterator({ destroyOnReturn: false }),
  })
  response.writeHead(status, { 'content-length': Buffer.byteLength(body), ...headers }).end(body)
  // Discarding the rest of a refused body lets its sender read the refusal, where a reset would lose it.
  if (!request.complete) request.resume()
}
