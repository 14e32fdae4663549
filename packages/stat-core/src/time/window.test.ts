import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createCalendar, formatDay } from './calendar.ts'
import { resolveWindow } from './window.ts'

const berlin = createCalendar('Europe/Berlin')
const NOW = Date.parse('2026-06-10T23:00Z')
const resolve = (window) =>
  Object.values(resolveWindow(window, berlin, NOW)).map((time) => time && new Date(time).toISOString())

test.each(['2026-06-05', '20260605', '2026/6/5', '7d', '1W', '2026-06-05T00:00+02:00'])('since %s', (since) => {
  expect(resolve({ since })).toEqual(['2026-06-04T22:00:00.000Z', null])
})

test('the last day counts whole', () => {
  expect(resolve({ until: '2026-10-25' })).toEqual([null, '2026-10-25T23:00:00.000Z'])
})

test.each(['2026-02-30', '01/02/2026', '0d', '', 'soon', '2026-06-05T10:00', '2026-02-30T10:00Z'])(
  '"%s" is refused',
  (since) => {
    expect(() => resolve({ since })).toThrow('Write it as 2026-06-01')
  },
)

test('a window cannot run backwards', () => {
  expect(() => resolve({ since: '20260602', until: '20260601' })).toThrow('Swap them')
})

test.each(['America/New_York', 'Asia/Kathmandu', 'Australia/Lord_Howe', 'America/Santiago', 'Pacific/Kiritimati'])(
  'days in %s are those of Intl',
  (timeZone) => {
    const calendar = createCalendar(timeZone)
    const format = new Intl.DateTimeFormat('sv-SE', { timeZone })
    for (let day = Date.parse('2026-01-01') / 864e5; formatDay(day) < '2027'; day++) {
      const start = calendar.startOf(day)
      expect([format.format(start - 1), format.format(start)]).toEqual([formatDay(day - 1), formatDay(day)])
    }
    fc.assert(
      fc.property(
        fc.integer({ min: 1.7e12, max: 1.8e12 }),
        (time) => formatDay(calendar.dayAt(time)) === format.format(time),
      ),
    )
  },
)
