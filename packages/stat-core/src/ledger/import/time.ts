const TIME = /^(\d{4}-\d\d-\d\d)(?:[T ]([\d:.]+) ?(?:Z|UTC|([+-]\d\d:?\d\d))?)?$/i

/** In milliseconds, or NaN. SQLite writes UTC with no zone, which `Date` would read as local time. */
export function readSqliteTime(value: unknown): number {
  const match = typeof value === 'string' ? TIME.exec(value.trim()) : null
  if (match === null) return Number.NaN
  const [, day, time = '00:00', offset = 'Z'] = match
  return Date.parse(`${day}T${time}${offset}`)
}
