import { readFileSync, statSync } from 'node:fs'
import { InterkitError, type InterkitErrorCode } from '../support/error.ts'

const MEGABYTE = 1024 * 1024

/** A file that a person saved, in UTF-8 or in the UTF-16 that PowerShell writes. Errors name the file. */
export function readTextFile(path: string, code: InterkitErrorCode = 'INVALID_INPUT', megabytes = 1): string {
  const text = readTextFileIfAny(path, code, megabytes)
  if (text === null) throw new InterkitError(code, `${path}: There is no such file. Check the path.`)
  return text
}

/** As `readTextFile`, but `null` if there is none. */
export function readTextFileIfAny(
  path: string,
  code: InterkitErrorCode = 'INVALID_INPUT',
  megabytes = 1,
): string | null {
  let problem: string
  try {
    const stats = statSync(path)
    // A link to a pipe or a device would never end.
    if (stats.isFile() && stats.size <= megabytes * MEGABYTE) return decode(readFileSync(path))
    problem = stats.isFile()
      ? `It is over ${megabytes} MB, the limit. Check that it is the right file.`
      : 'It is not a file. Put a text file in its place.'
  } catch (cause) {
    const reason = (cause as NodeJS.ErrnoException).code
    if (reason === 'ENOENT' || reason === 'ENOTDIR') return null
    problem =
      reason === 'ERR_ENCODING_INVALID_ENCODED_DATA'
        ? 'It is not UTF-8 text. Save it as UTF-8.'
        : `It cannot be read (${reason}). Check its permissions.`
  }
  throw new InterkitError(code, `${path}: ${problem}`)
}

/** The decoder drops a byte order mark. */
function decode(bytes: Buffer): string {
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)]
  return new TextDecoder(encoding, { fatal: true }).decode(bytes)
}
