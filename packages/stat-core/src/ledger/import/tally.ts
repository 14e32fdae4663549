/** Some rows of an import, and what they have in common. */
export interface ImportNote {
  reason: string
  count: number
}

/** What became of the rows of one table of an old plugin's database. */
export interface ImportTally {
  taken: number
  skipped: ImportNote[]
}

/** Counts one more row under a reason. */
export function note(notes: ImportNote[], reason: string): void {
  const known = notes.find((other) => other.reason === reason)
  if (known === undefined) notes.push({ reason, count: 1 })
  else known.count++
}
