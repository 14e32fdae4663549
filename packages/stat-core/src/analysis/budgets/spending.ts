import { UNDATED } from '../../model/facts.ts'
import { toUsd } from '../../pricing/money.ts'
import { costOf, type Measures } from '../../pricing/usage.ts'
import { groupBy } from '../../support/collections.ts'
import { DAY, formatDay, mondayOf } from '../../time/calendar.ts'
import type { Sum } from '../history.ts'
import type { Scope } from '../scope.ts'
import { budgetedTokens, type Spend, type SpendHistory, type SpendRow } from './spend.ts'

/** With the day that it is, as `2026-06-01`. */
export interface Spending extends SpendHistory {
  today: string
}

export async function spendingIn(scope: Scope): Promise<Spending> {
  const { history, calendar, now } = scope
  const today = calendar.dayAt(now)
  const first = Math.min(mondayOf(today), today + 1 - new Date(today * DAY).getUTCDate())
  const starts = Array.from({ length: today - first + 2 }, (_, index) => calendar.startOf(first + index))
  const from = calendar.startOf(first)

  const rows = await history.sums({ ...scope, from, to: null }, ['session', 'bead', 'period'], starts)
  const earlier = await history.sums({ ...scope, from: null, to: null }, ['bead', 'period'], [UNDATED, from])

  const rowOf = (row: Sum<'bead' | 'period'>): SpendRow => ({
    day: formatDay(calendar.dayAt(row.period)),
    bead: row.bead,
    ...spendOf(row),
  })
  return {
    today: formatDay(today),
    from: formatDay(first),
    sessions: [...groupBy(rows, ({ session }) => session)].map(([id, own]) => [id, own.map(rowOf)]),
    earlierBeads: earlier.flatMap((row) => (row.bead !== null && row.period < from ? [[row.bead, spendOf(row)]] : [])),
  }
}

function spendOf(measures: Measures): Spend {
  return {
    costUsd: toUsd(costOf(measures)),
    tokens: budgetedTokens(measures),
    unpricedRequests: measures.unpricedRequests,
  }
}
