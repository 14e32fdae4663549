import type { Cursor } from './cursor.ts'
import type { FoundFile } from './discover.ts'

/** A file to read, and how far it was read before. */
export interface ScanJob extends FoundFile {
  cursor: Cursor | null
}

export function unreadBytes({ size, cursor }: ScanJob): number {
  return cursor !== null && cursor.readTo <= size ? size - cursor.readTo : size
}
