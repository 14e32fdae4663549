import type { ImportCounts, ImportNote } from '../../ledger/database/imported.ts'

/** What became of the rows of one of interstat's tables. */
export interface InterstatTally extends ImportCounts {
  /** Of those taken, the ones that were changed or will not count. */
  notes: ImportNote[]
}

export const KNOWN = 'already imported'
export const UNREADABLE = 'a value is missing or makes no sense'

export function startTally({ ownRows }: { ownRows: number }): InterstatTally {
  return { taken: 0, skipped: ownRows === 0 ? [] : [{ reason: 'written by interkit', count: ownRows }], notes: [] }
}
