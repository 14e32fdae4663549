import { once } from 'node:events'
import { request as httpRequest, type IncomingHttpHeaders, type IncomingMessage } from 'node:http'
import { InterkitError } from '@interkit/stat-core'
import { HOW_TO_LEAVE_SANDBOX, isSandboxed } from '@interkit/stat-core/internal'

export interface HttpRequest {
  method: 'GET' | 'POST'
  /** Below the server's address, with the query. */
  path: string
  headers: Record<string, string>
  body?: string
  timeoutMs: number
}

export interface HttpReply {
  status: number
  headers: IncomingHttpHeaders
  text: string
}

const MAX_REPLY_BYTES = 32_000_000

/** One exchange with `url` and nobody else: a redirect is a reply like any other. `fetch` takes longer to load. */
export async function exchange(url: string, { path, body, timeoutMs, ...request }: HttpRequest): Promise<HttpReply> {
  const send = url.startsWith('https:') ? (await import('node:https')).request : httpRequest
  const signal = AbortSignal.timeout(timeoutMs)
  try {
    const outgoing = send(url, { ...request, path: new URL(url).pathname.replace(/\/$/, '') + path, signal })
    // Once the reply has begun, a broken connection surfaces in reading it.
    outgoing.on('error', () => {}).end(body)
    const [incoming] = (await once(outgoing, 'response', { signal })) as [IncomingMessage]
    return { status: incoming.statusCode ?? 0, headers: incoming.headers, text: await readBody(incoming) }
  } catch (cause) {
    if (cause instanceof InterkitError) throw cause
    const message = signal.aborted
      ? `The app at ${url} did not answer within ${timeoutMs / 1000} s. It may be hung; if it is only slow, allow more time.`
      : `Cannot reach the app at ${url} (${(cause as NodeJS.ErrnoException).code}). ${remedy()}`
    throw new InterkitError('APP_UNREACHABLE', message, { cause })
  }
}

function remedy(): string {
  if (!isSandboxed(process.env)) return 'Start it, or check the address.'
  const onMac = process.platform === 'darwin' ? ' sandbox.network.allowLocalBinding opens localhost too.' : ''
  return `It may well be running. ${HOW_TO_LEAVE_SANDBOX}${onMac}`
}

async function readBody(incoming: IncomingMessage): Promise<string> {
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of incoming) {
    size += chunk.length
    if (size > MAX_REPLY_BYTES)
      throw new InterkitError('BAD_REPLY', "The app's reply is over the limit of 32 MB. Have it report less.")
    chunks.push(chunk)
  }
  return new TextDecoder().decode(Buffer.concat(chunks))
}
