import { readFileSync, statSync } from 'node:fs'

const MAX_BYTES = 1024 * 1024

/** A small file that a person saved. `null` if there is none. What it throws reads on from the path. */
export function readText(path: string): string | null {
  let bytes: Buffer
  try {
    const stats = statSync(path)
    if (!stats.isFile()) throw new Error('It is not a file. Put a text file in its place.')
    if (stats.size > MAX_BYTES)
      throw new Error('It is over 1 MB, the limit for settings. Check that it is the right file.')
    bytes = readFileSync(path)
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException
    if (code === 'ENOENT' || code === 'ENOTDIR') return null
    throw code === undefined ? cause : new Error(`It cannot be read (${code}). Check its permissions.`)
  }
  // PowerShell saves UTF-16. The decoder drops a byte order mark.
  const mark = bytes.toString('hex', 0, 2)
  return new TextDecoder(mark === 'fffe' ? 'utf-16le' : mark === 'feff' ? 'utf-16be' : 'utf-8').decode(bytes)
}
