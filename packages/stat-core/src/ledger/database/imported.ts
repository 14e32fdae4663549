/** Some rows of an import, and what they have in common. */
export interface ImportNote {
  reason: string
  count: number
}

/** What became of the rows of one table of an old plugin's database. */
export interface ImportCounts {
  taken: number
  skipped: ImportNote[]
}

/** Counts one more row under a reason. */
export function note(notes: ImportNote[], reason: string): void {
  const known = notes.find((other) => other.reason === reason)
  if (known === undefined) notes.push({ reason, count: 1 })
  else known.count++
}

const TIME = /^(\d{4}-\d\d-\d\d)(?:[T ]([\d:.]+) ?(?:Z|UTC|([+-]\d\d:?\d\d))?)?$/i

/** In milliseconds, or NaN. SQLite writes UTC with no zone, which `Date` would read as local time. */
export function readSqliteTime(value: unknown): number {
  const match = typeof value === 'string' ? TIME.exec(value.trim()) : null
  if (match === null) return Number.NaN
  const [, day, time = '00:00', offset = 'Z'] = match
  return Date.parse(`${day}T${time}${offset}`)
}
