import { expect, test } from 'vitest'
import { readSqliteTime } from './imported.ts'

test.each([
  '2026-06-01',
  '2026-06-01 00:00',
  '2026-06-01 00:00:00 UTC',
  '2026-06-01T00:00:00.000000Z',
  '2026-06-01T02:00:00+02:00',
  ' 2026-05-31 19:00:00 -0500 ',
])('%j is midnight in UTC', (text) => {
  expect(readSqliteTime(text)).toBe(Date.UTC(2026, 5, 1))
})

test.each([null, 2026, '', 'June 1', '2026-13-01', '2026-06-01 noon'])('%j is no time', (value) => {
  expect(readSqliteTime(value)).toBeNaN()
})
