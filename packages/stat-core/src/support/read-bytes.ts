import { closeSync, fstatSync, openSync, readSync } from 'node:fs'

/** Fewer than `most` only at the file's end. */
export function readBytes(path: string, from: number, most: number): Buffer {
  const descriptor = openSync(path, 'r')
  try {
    const bytes = Buffer.allocUnsafe(Math.max(0, Math.min(most, fstatSync(descriptor).size - from)))
    return bytes.subarray(0, fill(descriptor, bytes, from, from + bytes.length))
  } finally {
    closeSync(descriptor)
  }
}

/** Reads until the buffer is full or the file ends, at `end` or sooner if it has shrunk. Gives the number of bytes. */
export function fill(descriptor: number, bytes: Buffer, start: number, end: number): number {
  const length = Math.min(bytes.length, end - start)
  let filled = 0
  while (filled < length) {
    const count = readSync(descriptor, bytes, filled, length - filled, start + filled)
    if (count === 0) break
    filled += count
  }
  return filled
}
