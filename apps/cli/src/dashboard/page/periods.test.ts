import { analyzeTranscripts } from '@interkit/stat-core'
import { expect, test } from 'vitest'
import { jsonl, reply } from '../../../../../testing/lines.js'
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

// Every 17 hours, so that requests fall on each side of every kind of midnight, through changes of the clocks.
test.each([
  ['week', 500, 'Pacific/Kiritimati'],
  ['week', 500, 'America/Santiago'],
  ['month', 1100, 'Asia/Kathmandu'],
  ['month', 1100, 'America/Los_Angeles'],
])("bars by %s are usage's rows, for %i requests in %s", async (by, length, timezone) => {
  const replies = Array.from({ length }, (_, index) =>
    reply(index, { output: 1000 + index, timestamp: new Date(Date.UTC(2024, 0, 3, 17 * index)).toISOString() }),
  )
  const analysis = analyzeTranscripts([{ path: 's1.jsonl', text: jsonl(...replies) }], { timezone })
  const { bars } = barsOf((await analysis.report({ all: true })).days)
  const { rows } = await analysis.usage({ by })
  expect(bars.filter(({ costUsd }) => costUsd > 0)).toMatchObject(
    rows.map(({ key, costUsd }) => ({ key, costUsd: expect.closeTo(costUsd, 9) })),
  )
})
