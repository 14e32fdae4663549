import { expect, test } from 'vitest'
import { clockTime } from './labels.ts'

test('tells the time in the zone, or in UTC where the zone is unknown', () => {
  const time = Date.parse('2026-06-01T10:00:00Z')
  expect(clockTime(time, 'Asia/Kathmandu')).toBe('2026-06-01 15:45')
  expect(clockTime(time, 'Etc/Unknown')).toBe('2026-06-01 10:00 UTC')
})
