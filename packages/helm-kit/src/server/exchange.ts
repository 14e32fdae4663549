/**
 * A request, as little of it as the server reads. Building a Fetch `Request` and `Response` costs several times what a
 * health check does, so `node:http` gets an adapter of its own.
 */
export interface Incoming {
  readonly method: string
  readonly path: string
  readonly query: string
  /** The peer's address, where the adapter knows it. */
  readonly address: string | undefined
  header(name: string): string | undefined
  body(): AsyncIterable<Uint8Array> | Iterable<Uint8Array>
}

export interface Outgoing {
  readonly status: number
  readonly headers: Readonly<Record<string, string>>
  readonly body: string
}

export type Respond = (request: Incoming) => Promise<Outgoing>

const HEADERS = {
  'content-type': 'application/json',
  'cache-control': 'no-store',
  'x-content-type-options': 'nosniff',
}

export function json(value: unknown, status = 200, headers?: Record<string, string>): Outgoing {
  return { status, headers: headers ? { ...HEADERS, ...headers } : HEADERS, body: JSON.stringify(value) }
}

export function refusal(status: number, error: string, headers?: Record<string, string>): Outgoing {
  return json({ error }, status, headers)
}
