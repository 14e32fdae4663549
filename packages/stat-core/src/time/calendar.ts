import { getOrAdd } from '../support/collections.ts'
import { InterkitError } from '../support/error.ts'

export const MINUTE = 60_000
export const HOUR = 60 * MINUTE
export const DAY = 24 * HOUR

/** Every zone in use is a whole number of these from UTC, so no bucket straddles anyone's midnight. */
export const BUCKET = 15 * MINUTE

export function bucketOf(time: number): number {
  return time - (time % BUCKET)
}

/** A calendar date, counted in days from 1970-01-01. */
export type Day = number

/** Days as one time zone sees them. */
export interface Calendar {
  readonly timezone: string
  dayAt(time: number): Day
  /** How far its clocks are ahead of UTC. */
  offsetAt(time: number): number
  /** The first instant of a day, which is not always 00:00. */
  startOf(day: Day): number
}

/** Without a name, the machine's own zone. */
export function createCalendar(timezone?: string): Calendar {
  const format = offsetFormat(timezone)
  const offsetsAtUtcMidnight = new Map<Day, number>()

  function exactOffset(time: number): number {
    const [, sign, hours = '0', minutes = '0'] = /GMT(?:([+-])(\d\d):(\d\d))?/.exec(format.format(time)) ?? []
    return (sign === '-' ? -1 : 1) * (Number(hours) * HOUR + Number(minutes) * MINUTE)
  }

  // Intl is slow, so it is asked about single instants only on the days when the clocks change.
  function offsetAt(time: number): number {
    const atMidnight = (day: Day) => getOrAdd(offsetsAtUtcMidnight, day, () => exactOffset(day * DAY))
    const day = Math.floor(time / DAY)
    return atMidnight(day) === atMidnight(day + 1) ? atMidnight(day) : exactOffset(time)
  }

  const dayAt = (time: number) => Math.floor((time + offsetAt(time)) / DAY)

  return {
    timezone: timezone ?? zoneOf(format),
    dayAt,
    offsetAt,
    startOf(day) {
      let time = day * DAY - 15 * HOUR
      while (dayAt(time) < day) time += BUCKET
      return time
    },
  }
}

/** With `TZ` empty, unknown or as in `JST-9`, the zone has no usable name, so it is called by its offset. */
function zoneOf(format: Intl.DateTimeFormat): string {
  const { timeZone } = format.resolvedOptions()
  if (timeZone && timeZone !== 'Etc/Unknown') return timeZone
  const offset = /GMT([+-](?!00:00)\d\d:\d\d)/.exec(format.format(0))?.[1]
  return `UTC${offset ?? ''}`
}

/** What `Intl` calls a calendar's zone. Its name for `UTC+09:00` has the other sign. */
export function intlZone(timezone: string | undefined): string | undefined {
  const [, sign, hours] = /^UTC([+-])(\d\d):00$/.exec(timezone ?? '') ?? []
  return sign === undefined ? timezone : `Etc/GMT${sign === '+' ? '-' : '+'}${Number(hours)}`
}

function offsetFormat(timezone: string | undefined): Intl.DateTimeFormat {
  try {
    return new Intl.DateTimeFormat('en-US', { timeZone: intlZone(timezone), timeZoneName: 'longOffset' })
  } catch (cause) {
    const message = `There is no time zone "${timezone}". Use a name such as Europe/Berlin, America/New_York or UTC.`
    throw new InterkitError('INVALID_INPUT', message, { cause })
  }
}

/** As `2026-06-01`. */
export function formatDay(day: Day): string {
  return new Date(day * DAY).toISOString().slice(0, 10)
}

export function mondayOf(day: Day): Day {
  return day - ((day + 3) % 7)
}

export const BLOCK = 5 * HOUR
