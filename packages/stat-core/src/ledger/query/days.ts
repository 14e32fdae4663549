import { sql } from 'kysely'
import { toUsd } from '../../pricing/money.ts'
import { costOf, type Measures } from '../../pricing/usage.ts'
import { compareText, groupBy, sumOf } from '../../support/collections.ts'
import { formatDay } from '../../time/calendar.ts'
import type { ReportWindow } from './period.ts'
import { periodStart, summedMeasures, usageIn } from './select.ts'
import { calendarStarts } from './usage.ts'

/** What one day cost. */
export interface DayCost {
  key: string
  costUsd: number
  /** By name. They add up to `costUsd`. */
  byModel: { key: string; costUsd: number }[]
}

/** Every day of the window, idle ones too, and their sum. */
export async function dailyCosts({
  scope,
  firstDay,
  lastDay,
}: ReportWindow): Promise<{ days: DayCost[]; datedUsd: number }> {
  const rows = (await usageIn(scope)
    .select([sql`${periodStart(await calendarStarts(scope, 'day'))}`.as('start'), 'usage.model', ...summedMeasures()])
    .groupBy([sql.ref('start'), 'usage.model'])
    .execute()) as (Measures & { start: number; model: string })[]
  const byDay = groupBy(rows, ({ start }) => scope.calendar.dayAt(start))

  const days = Array.from({ length: lastDay - firstDay + 1 }, (_, index): DayCost => {
    const models = (byDay.get(firstDay + index) ?? []).sort((a, b) => compareText(a.model, b.model))
    return {
      key: formatDay(firstDay + index),
      costUsd: toUsd(sumOf(models, costOf)),
      byModel: models.map((row) => ({ key: row.model, costUsd: toUsd(costOf(row)) })),
    }
  })
  return { days, datedUsd: toUsd(sumOf(rows, costOf)) }
}
