import { toUsd } from '../../pricing/money.ts'
import { costOf } from '../../pricing/usage.ts'
import { compareText, groupBy, sumOf } from '../../support/collections.ts'
import { DAY, type Day, formatDay } from '../../time/calendar.ts'
import { latestBelievable } from '../gaps.ts'
import { EVERYTHING } from '../history.ts'
import { daysSpanning, type Scope } from '../scope.ts'
import { calendarStarts } from '../usage/groups.ts'

/** The days that a report covers, both ends included. */
export interface Period {
  since: string
  until: string
  /** The same as instants. `to` itself is left out. */
  from: string
  to: string
  /** Fractional if the window starts or ends within a day. */
  days: number
}

export interface ReportWindow {
  scope: Scope
  firstDay: Day
  lastDay: Day
  period: Period
  spannedDays: number
}

const DEFAULT_DAYS = 30

/**
 * Closes a scope's open ends. By default it is the 30 days that end on the last day with data, or fewer if the
 * whole history of its sources is younger. With `all`, it starts at the first day with data. It never runs into the future. `null` if there is no data to close it on.
 */
export async function reportWindow(scope: Scope, all: boolean): Promise<ReportWindow | null> {
  const { calendar, now, history } = scope
  const used = await history.usedBuckets(scope)
  const last = used.findLast((bucket) => bucket < latestBelievable(scope))
  const [first] = all ? used : await history.usedBuckets({ ...EVERYTHING, sources: scope.sources })
  if (first === undefined || last === undefined) return null

  const isDefault = scope.from === null && scope.to === null
  const to = Math.min(
    scope.to ?? Number.POSITIVE_INFINITY,
    calendar.startOf(calendar.dayAt(isDefault ? last : Math.max(now, last)) + 1),
  )
  const lastDay = calendar.dayAt(to - 1)
  const earliestDay = all ? Number.NEGATIVE_INFINITY : lastDay - DEFAULT_DAYS + 1
  const from = scope.from ?? calendar.startOf(Math.max(calendar.dayAt(first), earliestDay))
  const firstDay = calendar.dayAt(from)
  const cutOff = from - calendar.startOf(firstDay) + (calendar.startOf(lastDay + 1) - to)
  const firstInside = used.find((bucket) => bucket >= calendar.startOf(firstDay) && bucket <= last)
  return {
    scope: { ...scope, from, to },
    spannedDays: firstInside === undefined ? 0 : daysSpanning(scope, firstInside, last),
    firstDay,
    lastDay,
    period: {
      since: formatDay(firstDay),
      until: formatDay(lastDay),
      from: new Date(from).toISOString(),
      to: new Date(to).toISOString(),
      days: lastDay - firstDay + 1 - cutOff / DAY,
    },
  }
}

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
  const rows = await scope.history.sums(scope, ['period', 'model'], await calendarStarts(scope, 'day'))
  const byDay = groupBy(rows, ({ period }) => scope.calendar.dayAt(period))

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
