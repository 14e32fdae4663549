import { once } from 'node:events'
import { createServer, type Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { InterkitError } from '@interkit/stat-core'
import type { Diagnostics } from '../app/diagnostics.ts'
import { describeThrown } from '../inspect/redact.ts'
import { isLoopback } from '../loopback.ts'
import { publishToken } from '../token-file.ts'
import type { GuardOptions } from './guard.ts'
import { hostOf } from './host.ts'
import { incomingOf, send } from './node-exchange.ts'
import type { PagesOptions } from './pages/registry.ts'
import { openService } from './service.ts'

/** Where to listen, and whom to admit. */
export interface ServeOptions extends GuardOptions {
  /** By default, 9876. With 0, any free port. */
  readonly port?: number | undefined
  /** A loopback address. By default, 127.0.0.1. */
  readonly host?: string | undefined
  /** Lets the app's pages or webviews join, beside this process's own state. */
  readonly pages?: PagesOptions | undefined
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
  { port = 9876, host = '127.0.0.1', pages, ...guardOptions }: ServeOptions = {},
): Promise<DiagnosticsServer> {
  if (!isLoopback(host))
    throw new InterkitError(
      'INVALID_CONFIG',
      `Diagnostics listen only on loopback, not on ${host}. Use 127.0.0.1 or ::1.`,
    )
  const own = hostOf(diagnostics)
  const registry = pages && new (await import('./pages/registry.ts')).PageRegistry(pages)
  const router = registry ? (await import('./pages/router.ts')).pagesRouter(registry, own) : own.router
  const { token, respond } = openService(router, guardOptions)
  const server = createServer((request, response) => void send(respond(incomingOf(request)), request, response))
  if (registry) server.on('upgrade', (request, socket, head) => registry.upgrade(request, socket, head))
  const url = await listen(server, port, host)

  let withdrawToken: (() => void) | undefined
  async function close(): Promise<void> {
    withdrawToken?.()
    const closed = new Promise((resolve) => server.close(resolve))
    server.closeAllConnections()
    await Promise.all([closed, own.app.resetFaults(), registry?.close()])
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
