import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'

/**
 * A server that is not helm-kit's, with no guards, until the test ends. Each route is a reply, or a function from
 * the body to one. A function may also write the response itself and return nothing.
 */
export async function serveForeign(routes) {
  const requests = []
  const server = createServer(async (request, response) => {
    const body = await text(request)
    requests.push({ line: `${request.method} ${request.url}`, headers: request.headers })
    const route = routes[request.url]
    if (route === undefined) return response.writeHead(404).end('{"error":"Not found. See /diag/schema"}')
    const reply = typeof route === 'function' ? route(body && JSON.parse(body), response) : route
    if (reply !== undefined) response.end(JSON.stringify(reply))
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const close = () => server.close().closeAllConnections()
  onTestFinished(close)
  return { url: `http://127.0.0.1:${server.address().port}`, requests, close }
}

/** The least that the client needs: health, state and controls. */
export function serveMinimal(moreRoutes = {}) {
  const state = { sim: { tick: 0, speed: 1 }, db: { password: 'hunter2' } }
  return serveForeign({
    '/diag/health': { status: 'healthy', subsystems: { sim: { status: 'healthy', details: { errors: 0 } } } },
    '/diag/state': state,
    '/control/step': ({ count = 1 }) => {
      state.sim.tick += count
      return { tick: state.sim.tick }
    },
    ...moreRoutes,
  })
}
