/** Some rows, and what they have in common. */
export interface ImportNote {
  reason: string
  count: number
}

/** What became of one table's rows. */
export interface ImportTally {
  taken: number
  skipped: ImportNote[]
  /** Of those taken, the ones that were changed or will not count. */
  notes: ImportNote[]
}

export const KNOWN = 'already imported'
export const UNREADABLE = 'a value is missing or makes no sense'

export function startTally({ ownRows }: { ownRows: number }): ImportTally {
  return { taken: 0, skipped: ownRows === 0 ? [] : [{ reason: 'written by interkit', count: ownRows }], notes: [] }
}

export function note(notes: ImportNote[], reason: string): void {
  const known = notes.find((other) => other.reason === reason)
  if (known === undefined) notes.push({ reason, count: 1 })
  else known.count++
}
