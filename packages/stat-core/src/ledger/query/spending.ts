import { sql } from 'kysely'
import type { Spend, SpendHistory, SpendRow } from '../../analysis/budgets/spend.ts'
import { toUsd } from '../../pricing/money.ts'
import { costOf, type Measures } from '../../pricing/usage.ts'
import { groupBy } from '../../support/collections.ts'
import { DAY, formatDay } from '../../time/calendar.ts'
import { type QueryContext, resolveScope } from './scope.ts'
import { periodStart, summedMeasures, usageIn } from './select.ts'

type Summed = Measures & { sessionId: string; bead: string | null; dayStart: number }

/** With the day that it is, as `2026-06-01`. */
export interface Spending extends SpendHistory {
  today: string
}

export async function querySpending(context: QueryContext): Promise<Spending> {
  const scope = await resolveScope(context, {})
  const { calendar, now } = scope
  const today = calendar.dayAt(now)
  const first = today + 1 - new Date(today * DAY).getUTCDate()
  const starts = Array.from({ length: today - first + 2 }, (_, index) => calendar.startOf(first + index))
  const from = calendar.startOf(first)

  const rows = await usageIn({ ...scope, from }, { withRuns: true })
    .select(['run.sessionId', 'usage.bead', sql`${periodStart(starts)}`.as('dayStart'), ...summedMeasures()])
    .groupBy(['run.sessionId', 'usage.bead', sql.ref('dayStart')])
    .execute()
  const earlier = await usageIn(scope)
    .where('usage.at', '<', from)
    .where('usage.bead', 'is not', null)
    .select(['usage.bead', ...summedMeasures()])
    .groupBy('usage.bead')
    .execute()

  const rowOf = (row: Summed): SpendRow => ({
    day: formatDay(calendar.dayAt(row.dayStart)),
    bead: row.bead,
    ...spendOf(row),
  })
  return {
    today: formatDay(today),
    from: formatDay(first),
    sessions: [...groupBy(rows as Summed[], ({ sessionId }) => sessionId)].map(([id, own]) => [id, own.map(rowOf)]),
    earlierBeads: (earlier as (Measures & { bead: string })[]).map((row) => [row.bead, spendOf(row)]),
  }
}

function spendOf(measures: Measures): Spend {
  const { inputTokens, outputTokens, unpricedRequests } = measures
  return { costUsd: toUsd(costOf(measures)), tokens: inputTokens + outputTokens, unpricedRequests }
}
