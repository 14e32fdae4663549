import { request } from 'node:http'
import { text } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'
import { createDiagnostics, serveDiagnostics } from '../src/server/index.ts'

/** Calls a server: a GET, or with a body a POST. It uses `node:http`, because `fetch` will not send another Host. */
export function caller({ url, token }) {
  return (path, body, headers) =>
    new Promise((resolve, reject) => {
      const options = {
        method: body === undefined ? 'GET' : 'POST',
        headers: { ...(token && { authorization: `Bearer ${token}` }), 'content-type': 'application/json', ...headers },
      }
      request(url + path, options, async (reply) =>
        resolve({ status: reply.statusCode, headers: reply.headers, body: JSON.parse(await text(reply)) }),
      )
        .on('error', reject)
        .end(typeof body === 'string' ? body : JSON.stringify(body))
    })
}

/** Serves a definition until the test ends. */
export async function serve(definition, options) {
  const server = await serveDiagnostics(createDiagnostics(definition), { port: 0, ...options })
  onTestFinished(server.close)
  return { ...server, call: caller(server) }
}
