import type { Diagnostics } from '../app/diagnostics.ts'
import { publishToken } from '../token-file.ts'
import type { GuardOptions } from './guard.ts'
import { hostOf } from './host.ts'
import { mountPath } from './mount.ts'
import { openService } from './service.ts'

/** Where the handler is mounted, and whom to admit. */
export interface FetchHandlerOptions extends GuardOptions {
  /**
   * The address that clients will use, such as `http://localhost:3000/debug`. Its path is taken off each request, and
   * the token is left where those clients find it. Without it, the routes are at the root and you pass the token on.
   */
  readonly url?: string | undefined
}

/** Diagnostics inside another server. */
export interface FetchHandler {
  /** A `Request` does not say who sent it. Pass the peer's address if you have it, and other machines are refused. */
  fetch(request: Request, peer?: { readonly address?: string | undefined }): Promise<Response>
  /** For `Authorization: Bearer <token>`. Undefined when switched off. */
  readonly token: string | undefined
  /** Removes the token file and ends every fault. */
  close(): Promise<void>
}

/**
 * Diagnostics for any framework that speaks `Request` and `Response`, behind the same guards as `serveDiagnostics`.
 *
 * @example
 * const handler = createFetchHandler(diagnostics, { url: 'http://localhost:3000/debug' })
 * hono.all('/debug/*', (context) => handler.fetch(context.req.raw))
 */
export function createFetchHandler(
  diagnostics: Diagnostics,
  { url, ...guardOptions }: FetchHandlerOptions = {},
): FetchHandler {
  const prefix = url === undefined ? '' : mountPath(url)
  const { app, router } = hostOf(diagnostics)
  const { token, respond } = openService(router, guardOptions)
  const withdrawToken = url !== undefined && token !== undefined ? publishToken(url, token) : undefined

  return {
    token,
    async fetch(request, peer) {
      const { host, pathname, search } = new URL(request.url)
      const { status, headers, body } = await respond({
        method: request.method,
        path: pathname.startsWith(`${prefix}/`) ? pathname.slice(prefix.length) : pathname,
        query: search.slice(1),
        address: peer?.address,
        header: (name) => request.headers.get(name) ?? (name === 'host' ? host : undefined),
        body: () => request.body ?? [],
      })
      // Replies share their headers, and Hono's Node server writes Content-Length into the object that it is given.
      return new Response(request.method === 'HEAD' ? null : body, { status, headers: { ...headers } })
    },
    async close() {
      withdrawToken?.()
      await app.resetFaults()
    },
  }
}
