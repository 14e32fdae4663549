import type { DayCost } from '@interkit/stat-core/ledger'

const DAY = 86_400_000
const MOST_BARS = 100

export type Step = 'day' | 'week' | 'month'

export interface Bar {
  key: string
  /** Midnights in UTC that stand for the report's own days. */
  from: number
  to: number
  costUsd: number
  byModel: Map<string, number>
}

/** Days, or weeks or months where there would be too many to see. */
export function barsOf(days: readonly DayCost[]): { step: Step; bars: Bar[] } {
  const step = days.length <= MOST_BARS ? 'day' : days.length <= MOST_BARS * 7 ? 'week' : 'month'
  const bars = new Map<string, Bar>()
  for (const day of days) {
    const span = spanOf(day.key, step)
    const bar = bars.get(span.key) ?? { ...span, costUsd: 0, byModel: new Map() }
    bar.costUsd += day.costUsd
    for (const { key, costUsd } of day.byModel) bar.byModel.set(key, (bar.byModel.get(key) ?? 0) + costUsd)
    bars.set(span.key, bar)
  }
  return { step, bars: [...bars.values()] }
}

function spanOf(day: string, step: Step): Pick<Bar, 'key' | 'from' | 'to'> {
  const date = new Date(day)
  if (step === 'month') {
    const key = day.slice(0, 7)
    return { key, from: Date.parse(key), to: Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + 1) }
  }
  const from = date.getTime() - (step === 'week' ? (date.getUTCDay() + 6) % 7 : 0) * DAY
  return { key: new Date(from).toISOString().slice(0, 10), from, to: from + (step === 'week' ? 7 : 1) * DAY }
}
