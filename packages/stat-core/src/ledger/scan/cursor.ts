import { readSync, type Stats } from 'node:fs'
import { digest } from '../../support/digest.ts'

/** How far a file has been read. It is committed together with what was found. */
export interface Cursor {
  path: string
  /** The file's and its meta file's stamps when it was read to the end; empty while more is to come. */
  stamp: string
  /** The file's stamp when the last read began. */
  fileStamp: string
  readTo: number
  /** A fingerprint of the first bytes and of those before `readTo`. */
  seam: number
  /** The reader's state at `readTo`, as JSON. */
  state: string
  /** Skipped lines as JSON, or `null` if there were none. */
  skipped: string | null
}

const SEAM_BYTES = 1024

/** Changes whenever the file does. The change time catches a rewrite that keeps the size and restores the date. */
export function stampOf({ ino, size, mtimeMs, ctimeMs }: Stats): string {
  return `${ino} ${size} ${Math.round(mtimeMs * 1000)} ${Math.round(ctimeMs * 1000)}`
}

export function seamAt(fd: number, offset: number): number {
  const length = Math.min(SEAM_BYTES, offset)
  const bytes = Buffer.alloc(2 * length)
  if (length > 0) readSync(fd, bytes, 0, length, 0)
  if (offset > length) readSync(fd, bytes, length, length, offset - length)
  return digest(bytes.toString('latin1'))
}

/** Whether the file is what the cursor read, with at most lines added. If not, it is read again from the top. */
export function canResume(cursor: Cursor, fd: number, stats: Stats): boolean {
  if (cursor.fileStamp === stampOf(stats)) return true
  const [inode, size] = cursor.fileStamp.split(' ').map(Number)
  return stats.ino === inode && stats.size > (size ?? 0) && seamAt(fd, cursor.readTo) === cursor.seam
}
