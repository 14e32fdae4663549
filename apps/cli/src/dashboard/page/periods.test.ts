import { expect, test } from 'vitest'
import { barsOf } from './periods.ts'

// 2026-06-03 is a Wednesday.
const days = (length) =>
  Array.from({ length }, (_, index) => ({
    key: new Date(Date.UTC(2026, 5, 3 + index)).toISOString().slice(0, 10),
    costUsd: 3,
    byModel: [
      { key: 'a', costUsd: 1 },
      { key: 'b', costUsd: 2 },
    ],
  }))

test.each([
  [100, 'day', '2026-06-03', 1],
  [101, 'week', '2026-06-01', 5],
  [701, 'month', '2026-06', 28],
])('%i days make a bar for each %s', (length, step, key, daysInFirst) => {
  const { step: chosen, bars } = barsOf(days(length))
  expect([chosen, bars[0].key, bars[0].byModel.get('b')]).toEqual([step, key, 2 * daysInFirst])
  expect(bars.reduce((sum, bar) => sum + bar.costUsd, 0)).toBe(3 * length)
  expect(bars.slice(1).map((bar) => bar.from)).toEqual(bars.slice(0, -1).map((bar) => bar.to))
})
