import { closeSync, fstatSync, openSync, readSync } from 'node:fs'

/** Fewer than `most` only at the file's end. */
export function readBytes(path: string, from: number, most: number): Buffer {
  const descriptor = openSync(path, 'r')
  try {
    const bytes = Buffer.allocUnsafe(Math.max(0, Math.min(most, fstatSync(descriptor).size - from)))
    let filled = 0
    while (filled < bytes.length) {
      const read = readSync(descriptor, bytes, filled, bytes.length - filled, from + filled)
      if (read === 0) break
      filled += read
    }
    return bytes.subarray(0, filled)
  } finally {
    closeSync(descriptor)
  }
}
