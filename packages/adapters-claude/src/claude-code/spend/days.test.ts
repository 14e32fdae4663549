import { expect, test } from 'vitest'
import { withDays } from './days.ts'

test.each([
  ['Asia/Tokyo', '2026-07-01'],
  ['asia/tokyo', '2026-07-01'],
  ['IST', '2026-07-01'],
  ['Europe/London', '2026-07-01'],
  ['Atlantic/Reykjavik', '2026-06-30'],
  ['UTC', '2026-06-30'],
  ['Nowhere', '2026-06-30'],
])('in %s, half past eleven UTC on 30 June is on %s', (timezone, day) => {
  expect(withDays(timezone, (dayAt) => dayAt(Date.parse('2026-06-30T23:30:00Z')))).toBe(day)
})
