// Times as people and spreadsheets write them.

import { createCalendar } from '@interkit/stat-core/internal'
import { refuseLine } from './rows.ts'

export type DateOrder = 'dmy' | 'mdy'

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec']
const CLOCK =
  /(?:T|,?\s+(?:at\s+)?)(\d\d?):(\d\d)(?::(\d\d(?:[.,]\d+)?))?\s*([ap]m)?\s*(z|(?:utc|gmt)?[+-]\d\d(?::?\d\d)?|utc|gmt)?$/i
const YEAR_FIRST = /^(\d{4})(?:[-/.](\d\d?)[-/.](\d\d?)|(\d\d)(\d\d))$/
const YEAR_LAST = /^(\d\d?)([-/.])(\d\d?)\2(\d\d(?:\d\d)?)$/
const WITH_NAME =
  /^(?:[a-z]+,?\s+)??(?:(\d\d?)\w{0,2}?\.?[\s-]([a-z]{3})[a-z]*\.?|([a-z]{3})[a-z]*\.?\s(\d\d?)\w{0,2}?),?[\s-](\d\d(?:\d\d)?)$/i
const DAY = 86_400_000
/** Spreadsheets count days from here. */
const SERIAL_ZERO = Date.UTC(1899, 11, 30)

/** The order that some cell settles, such as 31/01/2026. `null` if none does. */
export function dateOrderIn(cells: readonly unknown[]): DateOrder | null {
  for (const cell of cells) {
    const [, first, separator, second] = YEAR_LAST.exec(String(cell).trim().replace(CLOCK, '')) ?? []
    if (Number(second) > 12) return 'mdy'
    if (Number(first) > 12 || separator === '.') return 'dmy'
  }
  return null
}

/** Gives milliseconds. A time that names no zone is in `timezone`. */
export function timeReader(timezone: string, order: DateOrder | null): (cell: unknown, line: number) => number {
  const { offsetAt } = createCalendar(timezone)
  const fromLocal = (wall: number) => wall - offsetAt(wall - offsetAt(wall))
  return (cell, line) => {
    const text = String(cell).trim()
    if (/^\d{5}(?:\.\d+)?$/.test(text)) return fromLocal(SERIAL_ZERO + Math.round((Number(text) * DAY) / 1000) * 1000)
    if (/^\d{9,10}(?:\.\d+)?$/.test(text)) return Math.round(Number(text) * 1000)
    if (/^\d{12,13}$/.test(text)) return Number(text)

    const [clock = '', hours = '0', minutes = '0', seconds = '0', half, zone] = CLOCK.exec(text) ?? []
    const hour = half === undefined ? Number(hours) : (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0)
    const sinceMidnight = Math.round(((hour * 60 + Number(minutes)) * 60 + Number(seconds.replace(',', '.'))) * 1000)
    const wall = midnightOf(text.slice(0, text.length - clock.length), order, line) + sinceMidnight
    if (Number.isNaN(wall) || sinceMidnight > DAY)
      refuseLine(line, `"${text}" is not a time. Write it as 2026-06-01 or 2026-06-01 09:30.`)
    return zone === undefined ? fromLocal(wall) : wall - offsetOf(zone)
  }
}

function midnightOf(date: string, order: DateOrder | null, line: number): number {
  const iso = YEAR_FIRST.exec(date)
  if (iso !== null) return utcDay(iso[1], iso[2] ?? iso[4], iso[3] ?? iso[5])
  const named = WITH_NAME.exec(date)
  if (named !== null)
    return utcDay(named[5], MONTHS.indexOf(`${named[2] ?? named[3]}`.toLowerCase()) + 1, named[1] ?? named[4])
  const [, first, , second, year] = YEAR_LAST.exec(date) ?? []
  if (order === null && year !== undefined && Number(first) !== Number(second))
    refuseLine(line, `"${date}" could have the day or the month first. Set the "dateOrder" option to dmy or mdy.`)
  return order === 'mdy' ? utcDay(year, first, second) : utcDay(year, second, first)
}

function utcDay(...parts: [year: unknown, month: unknown, day: unknown]): number {
  const [year = 0, month = 0, day = 0] = parts.map(Number)
  const date = new Date(Date.UTC(year < 100 ? 2000 + year : year, month - 1, day))
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? date.getTime() : Number.NaN
}

function offsetOf(zone: string): number {
  const [, sign, hours = '0', minutes = '0'] = /([+-])(\d\d):?(\d\d)?/.exec(zone) ?? []
  return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * 60_000
}
