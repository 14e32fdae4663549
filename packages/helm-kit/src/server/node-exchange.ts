// The adapters between node:http and Fetch build a Request and a Response, and cannot read a body that is parsed already.

import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Incoming, Outgoing } from './exchange.ts'

export function incomingOf(request: IncomingMessage, url = request.url ?? '/'): Incoming {
  const mark = url.indexOf('?')
  return {
    method: request.method ?? 'GET',
    path: mark < 0 ? url : url.slice(0, mark),
    query: mark < 0 ? '' : url.slice(mark + 1),
    address: request.socket.remoteAddress,
    header: (name) => request.headers[name]?.toString(),
    body: () => request.iterator({ destroyOnReturn: false }),
  }
}

/** Never rejects, because an unhandled rejection would end the app. */
export async function send(
  reply: Promise<Outgoing>,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  try {
    const { status, headers, body } = await reply
    response.writeHead(status, { 'content-length': Buffer.byteLength(body), ...headers }).end(body)
    // Discarding the rest of a refused body lets its sender read the refusal, where a reset would lose it.
    if (!request.complete) request.resume()
  } catch {
    response.destroy()
  }
}
