const CLIENT_FORM = /^\d{4}-\d\d-\d\dT(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d\.\d{3}Z$/
const HAS_ZONE = /(?:z|[+-]\d\d:?\d\d)$/i
const YEAR_2000 = 946_684_800_000
const YEAR_2200 = 7_258_118_400_000

/** Milliseconds since 1970, or `null`. A time without a zone is UTC, as the client writes no other. */
export function readTimestamp(value: unknown): number | null {
  const time = typeof value === 'string' ? parseText(value) : typeof value === 'number' ? fromEpoch(value) : Number.NaN
  return time >= YEAR_2000 && time < YEAR_2200 ? time : null
}

function parseText(text: string): number {
  if (CLIENT_FORM.test(text)) return parseClientForm(text)
  // Date.parse guesses at other spellings, such as 01/02/2026, and a guess would misdate a request.
  if (!/^\d{4}-\d\d-\d\d(?:[T ]|$)/i.test(text)) return Number.NaN
  return Date.parse(text.length === 10 || HAS_ZONE.test(text) ? text : `${text}Z`)
}

let lastDay = { digits: 0, start: Number.NaN }

// Every line has a time and Date.parse is slow, so it is asked once a day.
function parseClientForm(text: string): number {
  const two = (at: number) => (text.charCodeAt(at) - 48) * 10 + text.charCodeAt(at + 1) - 48
  const digits = two(0) * 1e6 + two(2) * 1e4 + two(5) * 100 + two(8)
  if (digits !== lastDay.digits) lastDay = { digits, start: Date.parse(text.slice(0, 10)) }
  return lastDay.start + ((two(11) * 60 + two(14)) * 60 + two(17)) * 1000 + two(20) * 10 + text.charCodeAt(22) - 48
}

function fromEpoch(number: number): number {
  return Math.round(number < YEAR_2000 ? number * 1000 : number)
}
