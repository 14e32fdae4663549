import type { Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { fileURLToPath } from 'node:url'
import { BRIDGE_PATH } from '../app/bridge.ts'
import type { GuardOptions } from '../server/guard.ts'
import { mountService, type NodeHandler } from '../server/node-handler.ts'
import { PageRegistry } from '../server/pages/registry.ts'
import { pagesRouter } from '../server/pages/router.ts'
import { openService } from '../server/service.ts'
import { RELAY, RELAY_ID } from './hot-relay.ts'
import { BROWSER_ENTRY, withoutDiagnostics } from './strip.ts'

/** A Vite plugin. It is typed loosely, so that it fits every version of Vite without depending on one. */
export interface HelmKitPlugin {
  name: string
}

/** The part of Vite's server that is used. */
interface DevServer {
  httpServer: Server | null
  middlewares: { use(handler: (...args: Parameters<NodeHandler>) => void): unknown }
  config: { server: { https?: unknown } }
}

/**
 * Serves the diagnostics of the page that calls `exposeDiagnostics` on Vite's own port, and takes them out of a build.
 *
 * @example
 * export default { plugins: [helmKit()] }
 */
export function helmKit(options: Pick<GuardOptions, 'token'> = {}): HelmKitPlugin[] {
  const serving = {
    name: 'helm-kit',
    apply: 'serve',
    // Found late, it would make Vite reload the page.
    config: () => ({ optimizeDeps: { include: [BROWSER_ENTRY] } }),
    configureServer: (server: DevServer) => serve(server, options),
  }
  const relaying = {
    name: 'helm-kit:hot-relay',
    apply: 'serve',
    enforce: 'post',
    resolveId: (id: string) => (id === RELAY_ID ? id : null),
    load: (id: string) => (id === RELAY_ID ? RELAY : null),
    transform: (code: string, _: string, options?: { ssr?: boolean }) =>
      !options?.ssr && code.includes(BROWSER_ENTRY) ? { code: `${code}\n;import '${RELAY_ID}'`, map: null } : null,
  }
  const building = {
    name: 'helm-kit:strip',
    apply: 'build',
    enforce: 'post',
    config: () => ({
      resolve: { alias: { [BROWSER_ENTRY]: fileURLToPath(new URL('./browser-off.js', import.meta.url)) } },
    }),
    transform(this: { parse(code: string): unknown }, code: string) {
      return code.includes(BROWSER_ENTRY) ? { code: withoutDiagnostics(code, this.parse(code)), map: null } : null
    },
  }
  return [serving, relaying, building]
}

function serve({ httpServer, middlewares, config }: DevServer, { token }: GuardOptions): void {
  // As under vitest, or inside another server, where Vite has no port of its own.
  if (httpServer === null) return
  const registry = new PageRegistry('own-origin')
  const { handle, publishAt, withdrawToken } = mountService(openService(pagesRouter(registry), { token }))
  middlewares.use(handle)
  httpServer.on('upgrade', (request, socket, head) => {
    if (request.url === BRIDGE_PATH) registry.upgrade(request, socket, head)
  })
  httpServer.on('listening', () => {
    const { address, port } = httpServer.address() as AddressInfo
    publishAt(
      `${config.server.https ? 'https' : 'http'}://${/^127\.(?!0\.0\.1$)/.test(address) ? address : 'localhost'}:${port}`,
    )
  })
  httpServer.on('close', withdrawToken)
}
