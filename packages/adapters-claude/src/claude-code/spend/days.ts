/** As `2026-06-01`. */
type DayAt = (time: number) => string

/** Does work that needs a zone's days. `Date` follows `TZ` at once, where `Intl` takes longer to start than a hook has. */
export function withDays<T>(timezone: string | undefined, work: (dayAt: DayAt) => T): T {
  if (timezone === undefined) return work(localDayAt)
  const own = process.env.TZ
  process.env.TZ = timezone
  try {
    // `TZ` takes a spelling that only `Intl` knows, such as `europe/berlin`, for UTC.
    return work(timezone !== 'UTC' && looksLikeUtc() ? intlDays(timezone) : localDayAt)
  } finally {
    if (own === undefined) delete process.env.TZ
    else process.env.TZ = own
  }
}

function localDayAt(time: number): string {
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10)
}

function looksLikeUtc(): boolean {
  const year = new Date().getFullYear()
  return [0, 6].every((month) => new Date(year, month).getTimezoneOffset() === 0)
}

function intlDays(timeZone: string): DayAt {
  try {
    // Swedish writes dates as ISO 8601 does.
    return new Intl.DateTimeFormat('sv-SE', { timeZone }).format
  } catch {
    // Every command of the CLI names this mistake. Alerts still come meanwhile.
    return localDayAt
  }
}
