import { createReadStream, statSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import { InterkitError } from '@interkit/stat-core'
import { type Place, pathFrom } from '../host/locations.ts'
import { MAX_FEED_BYTES, tooLarge, tooSlow } from './feed.ts'

const GZIP_MAGIC = '1f8b'

export interface FeedDocument {
  json: unknown
  /** When a file last changed. What it says can be no newer. */
  modifiedAt?: string
}

/** The JSON in a file or at an HTTP address, gzipped or not. */
export async function readDocument(given: string, place: Place, signal: AbortSignal): Promise<FeedDocument> {
  const isUrl = /^https?:\/\//i.test(given)
  const location = isUrl ? given : pathFrom(place, given)
  // An address may carry a secret, which a message must not repeat.
  const label = isUrl ? location.replace(/(?<=\/\/)[^/]*@|[?#].*/g, '') : location
  try {
    const chunks = isUrl ? await download(location, label, signal) : openFile(location, signal)
    const json = parse(await collect(chunks, label), label)
    return isUrl ? { json } : { json, modifiedAt: statSync(location).mtime.toISOString() }
  } catch (cause) {
    if (cause instanceof InterkitError) throw cause
    if (signal.aborted) throw tooSlow(label)
    const error = cause as NodeJS.ErrnoException & { cause?: NodeJS.ErrnoException }
    if (error.cause?.message?.startsWith('WebAssembly.')) throw cannotDownload(label, cause)
    const reason = error.code ?? error.cause?.code ?? error.cause?.message ?? 'not a plain address'
    const remedy = isUrl ? 'Check the address and your connection.' : 'Check the path.'
    throw new InterkitError('APP_UNREACHABLE', `Cannot read ${label} (${reason}). ${remedy}`, { cause })
  }
}

async function download(url: string, label: string, signal: AbortSignal): Promise<AsyncIterable<Uint8Array>> {
  const response = await fetch(url, { signal })
  if (response.ok && response.body !== null) return response.body
  await response.body?.cancel()
  throw new InterkitError(
    'APP_FAILED',
    `${label} answered with HTTP ${response.status}. Check the address, or try again later.`,
  )
}

function cannotDownload(label: string, cause: unknown): InterkitError {
  return new InterkitError(
    'APP_UNREACHABLE',
    `Cannot read ${label}: Node's downloader needs more virtual memory than \`ulimit -v\` allows. Set NODE_OPTIONS=--disable-wasm-trap-handler and try again.`,
    { cause },
  )
}

function openFile(path: string, signal: AbortSignal): AsyncIterable<Uint8Array> {
  // Opening a pipe could block for ever, whatever the time limit.
  if (statSync(path).isFile()) return createReadStream(path, { signal })
  throw new InterkitError('INVALID_INPUT', `${path} is not a file. Name the feed's JSON file.`)
}

async function collect(chunks: AsyncIterable<Uint8Array>, label: string): Promise<Buffer> {
  const kept: Uint8Array[] = []
  let size = 0
  for await (const chunk of chunks) {
    size += chunk.length
    if (size > MAX_FEED_BYTES) throw tooLarge(label)
    kept.push(chunk)
  }
  return Buffer.concat(kept)
}

function parse(bytes: Buffer, label: string): unknown {
  try {
    const isGzipped = bytes.toString('hex', 0, 2) === GZIP_MAGIC
    return JSON.parse(
      new TextDecoder().decode(isGzipped ? gunzipSync(bytes, { maxOutputLength: MAX_FEED_BYTES }) : bytes),
    )
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE') throw tooLarge(label)
    throw new InterkitError('BAD_REPLY', `${label} is not JSON, or is cut short. Check that it is a price feed.`, {
      cause,
    })
  }
}
