import { readFileSync, statSync } from 'node:fs'
import { InterkitError } from '@interkit/stat-core'

const MAX_BYTES = 1_000_000

/** A small file that a person typed, in UTF-8 or in the UTF-16 that PowerShell writes. */
export function readTextFile(path: string): string {
  const bytes = readBytes(path)
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)]
  return new TextDecoder(encoding).decode(bytes)
}

function readBytes(path: string): Buffer {
  let reason: string
  try {
    const stats = statSync(path)
    // A link to a pipe or a device would never end.
    if (stats.isFile() && stats.size <= MAX_BYTES) return readFileSync(path)
    reason = stats.isFile() ? 'it is larger than the limit of 1 MB' : 'it is not a regular file'
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException
    reason = code === 'ENOENT' ? 'there is no such file' : `the system answered ${code}`
  }
  throw new InterkitError('INVALID_INPUT', `Cannot read ${path}: ${reason}.`)
}
