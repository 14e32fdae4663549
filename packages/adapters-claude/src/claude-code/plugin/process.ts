// Streams take longer to load than a hook has, so these use the descriptors.

import { readSync, writeSync } from 'node:fs'
import type { HookHandler } from '../hooks/hook.ts'
import { runHook } from '../hooks/run.ts'

const CHUNK_BYTES = 64 * 1024
const MAX_BYTES = 64 * 1024 * 1024

/** Empty if it cannot be read, or is over 64 MiB. */
export function readStdin(): string {
  const chunks: Buffer[] = []
  for (let total = 0; total <= MAX_BYTES; ) {
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES)
    try {
      const length = readSync(0, chunk)
      if (length === 0) return Buffer.concat(chunks).toString()
      chunks.push(chunk.subarray(0, length))
      total += length
    } catch (cause) {
      const { code } = cause as NodeJS.ErrnoException
      // A pipe that does not block is only slow. Windows ends one with EOF.
      if (code === 'EAGAIN') Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1)
      else return code === 'EOF' ? Buffer.concat(chunks).toString() : ''
    }
  }
  return ''
}

export function writeStdout(text: string): void {
  try {
    if (text !== '') writeSync(1, text)
  } catch {
    // Whoever asked has gone.
  }
}

/** Makes this process a hook, which exits with 0 whatever happens. */
export function beHook(handlers: readonly HookHandler[]): void {
  process.on('uncaughtException', () => process.exit(0))
  runHook(handlers, readStdin()).then(writeStdout, () => {})
}
