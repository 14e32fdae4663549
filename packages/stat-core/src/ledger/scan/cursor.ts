import { readSync, type Stats } from 'node:fs'
import type { Source } from '../../model/source.ts'
import { digest, digestNumbers } from '../../support/digest.ts'

/** How far a file has been read. It is committed together with what was found. */
export interface Cursor {
  path: string
  /** Of the reader. Another's cursor counts for nothing, even if an older interkit wrote it after a migration. */
  edition: number
  /** The stamp of the file and its sidecar when it was read to the end, else `UNFINISHED`. */
  stamp: number
  /** The file alone, when the last read began. */
  fileStamp: number
  inode: number
  size: number
  readTo: number
  /** A fingerprint of the first bytes and of those before `readTo`. */
  seam: number
  /** The reader's state at `readTo`, as JSON. */
  state: string
  /** Skipped lines as JSON, or `null` if there were none. */
  skipped: string | null
}

const SEAM_BYTES = 256

export const UNFINISHED = -1

/** Changes whenever the file does. The change time catches a rewrite that keeps the size and restores the date. */
export function stampOf({ ino, size, mtimeMs, ctimeMs }: Stats): number {
  return digestNumbers(0, ino, size, mtimeMs, ctimeMs)
}

/** Without the sidecar's change time, which SQLite moves on a database's log whenever root reads it. */
export function stampWithSidecar(stamp: number, { ino, size, mtimeMs, mode, uid }: Stats): number {
  return digestNumbers(stamp, ino, size, mtimeMs, mode, uid)
}

/** A file may also pass to another source, once there is one that knows it. */
export function editionOf({ name, edition }: Source): number {
  return digest(name, edition)
}

export function seamAt(fd: number, offset: number): number {
  const length = Math.min(SEAM_BYTES, offset)
  const bytes = Buffer.allocUnsafe(2 * length).fill(0)
  if (length > 0) readSync(fd, bytes, 0, length, 0)
  if (offset > length) readSync(fd, bytes, length, length, offset - length)
  return digest(bytes.toString('latin1'))
}

/** Whether the file is what the cursor read, with at most lines added. If not, it is read again from the top. */
export function canResume(cursor: Cursor, fd: number, stats: Stats): boolean {
  if (cursor.fileStamp === stampOf(stats)) return true
  return stats.ino === cursor.inode && stats.size > cursor.size && seamAt(fd, cursor.readTo) === cursor.seam
}
