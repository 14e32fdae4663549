import { InterkitError } from '../support/error.ts'
import { type Calendar, DAY, type Day } from './calendar.ts'
import { isDated } from './timestamps.ts'

/** From `from` up to but not including `to`, in milliseconds. `null` leaves that end open. */
export interface Window {
  from: number | null
  to: number | null
}

/** What has no date lies in no window, unless that is open at both ends. */
export function isInWindow({ from, to }: Window, at: number): boolean {
  return (from === null && to === null) || (isDated(at) && at >= (from ?? at) && (to === null || at < to))
}

const DATE = /^(\d{4})(?:([-/.])(\d{1,2})\2(\d{1,2})|(\d\d)(\d\d))$/
const DAYS_BACK = /^(\d{1,4})([dw])$/i
const INSTANT = /^(\d{4}-\d\d-\d\d)[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:?\d\d)$/i

/** A day counts whole at either end. `7d` is the first of the last seven days, today included. */
export function resolveWindow(
  { since, until }: { since?: string | Date; until?: string | Date },
  calendar: Calendar,
  now: number,
): Window {
  const from = since === undefined ? null : resolveEdge('since', since, calendar, now)
  const to = until === undefined ? null : resolveEdge('until', until, calendar, now)
  if (from !== null && to !== null && from >= to) {
    throw new InterkitError('INVALID_INPUT', `"since" (${since}) is after "until" (${until}). Swap them.`)
  }
  return { from, to }
}

/** A day's start, or for `until` its end. */
export function resolveEdge(edge: string, value: string | Date, calendar: Calendar, now: number): number {
  const text = String(value).trim()
  const day = parseDay(text, calendar.dayAt(now))
  if (day !== null) return calendar.startOf(edge === 'until' ? day + 1 : day)

  const isInstant = parseDay(INSTANT.exec(text)?.[1] ?? '', 0) !== null
  const instant = value instanceof Date ? value.getTime() : isInstant ? Date.parse(text) : Number.NaN
  if (!Number.isNaN(instant)) return instant
  throw new InterkitError(
    'INVALID_INPUT',
    `"${text}" is not a date for "${edge}". Write it as 2026-06-01, 20260601, 7d or 2026-06-01T09:30Z.`,
  )
}

function parseDay(text: string, today: Day): Day | null {
  const word = text.toLowerCase()
  if (word === 'today') return today
  if (word === 'yesterday') return today - 1

  const back = DAYS_BACK.exec(word)
  if (back !== null) return Number(back[1]) === 0 ? null : today + 1 - Number(back[1]) * (back[2] === 'w' ? 7 : 1)

  const parts = DATE.exec(text)
  if (parts === null) return null
  const [year, month, dayOfMonth] = [Number(parts[1]), Number(parts[3] ?? parts[5]), Number(parts[4] ?? parts[6])]
  const date = new Date(Date.UTC(year, month - 1, dayOfMonth))
  return year >= 1970 && date.getUTCMonth() === month - 1 && date.getUTCDate() === dayOfMonth
    ? date.getTime() / DAY
    : null
}
