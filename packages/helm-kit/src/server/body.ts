import { InterkitError } from '@interkit/stat-core'
import { LIMITS } from '../contract/wire.ts'
import type { Incoming } from './exchange.ts'

/** The body as text, or undefined as soon as it passes the limit. */
export async function readBody(request: Incoming): Promise<string | undefined> {
  if (Number(request.header('content-length')) > LIMITS.bodyBytes) return undefined
  const chunks: Uint8Array[] = []
  let bytes = 0
  for await (const chunk of request.body()) {
    bytes += chunk.byteLength
    if (bytes > LIMITS.bodyBytes) return undefined
    chunks.push(chunk)
  }
  return Buffer.concat(chunks).toString()
}

/** An empty body stands for `{}`. */
export function parseBody(text: string): unknown {
  let body: unknown
  try {
    body = text.trim() === '' ? {} : JSON.parse(text)
  } catch (cause) {
    throw new InterkitError('INVALID_INPUT', 'The body is not valid JSON. Check its quotes and brackets.', { cause })
  }
  if (nestsDeeperThan(LIMITS.bodyDepth, body))
    throw new InterkitError('INVALID_INPUT', `The body nests more than ${LIMITS.bodyDepth} levels deep. Flatten it.`)
  return body
}

/** A query's values are text, except `depth`. */
export function parseQuery(query: string): unknown {
  if (query === '') return {}
  const { depth, ...rest } = Object.fromEntries(new URLSearchParams(query))
  return depth === undefined ? rest : { ...rest, depth: /^-?\d+$/.test(depth) ? Number(depth) : depth }
}

function nestsDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false
  return levels === 0 || Object.values(value).some((child) => nestsDeeperThan(levels - 1, child))
}
