const HAS_ZONE = /(?:z|[+-]\d\d:?\d\d)$/i
const YEAR_2000 = 946_684_800_000
const YEAR_2200 = 7_258_118_400_000

/** Milliseconds since 1970, or `null`. A time without a zone is UTC, as the client writes no other. */
export function readTimestamp(value: unknown): number | null {
  const time = typeof value === 'string' ? parseText(value) : typeof value === 'number' ? fromEpoch(value) : Number.NaN
  return time >= YEAR_2000 && time < YEAR_2200 ? time : null
}

function parseText(text: string): number {
  // Date.parse guesses at other spellings, such as 01/02/2026, and a guess would misdate a request.
  if (!/^\d{4}-\d\d-\d\d(?:[T ]|$)/i.test(text)) return Number.NaN
  return Date.parse(text.length === 10 || HAS_ZONE.test(text) ? text : `${text}Z`)
}

function fromEpoch(number: number): number {
  return Math.round(number < YEAR_2000 ? number * 1000 : number)
}

import { UNDATED } from '../model/facts.ts'

/** Whether a time came from a timestamp. A file may have none. */
export function isDated(time: number): boolean {
  return time > UNDATED
}

/** In ISO 8601, or `null` for what has no date. */
export function isoOrNull(time: number): string | null {
  return isDated(time) ? new Date(time).toISOString() : null
}
