import type { Diagnostics } from '../app/diagnostics.ts'
import type { Connection } from './connection.ts'

/** The server's own routes, with no port and so no guard. They load only now, since most clients never need them. */
export function inProcess(diagnostics: Diagnostics): Connection {
  return {
    url: 'in-process:',
    async send({ method, path: whole, body = '' }) {
      const { respondInProcess } = await import('../server/host.ts')
      const [path = '', ...query] = whole.split('?')
      const reply = await respondInProcess(diagnostics, {
        method,
        path,
        query: query.join('?'),
        address: undefined,
        header: (name) => (name === 'content-type' ? 'application/json' : undefined),
        body: () => [Buffer.from(body)],
      })
      return { status: reply.status, headers: reply.headers, text: reply.body }
    },
  }
}
