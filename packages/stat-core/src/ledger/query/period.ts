import { DAY, type Day, formatDay } from '../../time/calendar.ts'
import { UNDATED } from '../../transcript/facts.ts'
import type { Scope } from './scope.ts'
import { usageIn } from './select.ts'

/** The days that a report covers, both ends included. */
export interface Period {
  since: string
  until: string
  /** Fractional if the window starts or ends within a day. */
  days: number
}

export interface ReportWindow {
  scope: Scope
  firstDay: Day
  lastDay: Day
  period: Period
}

const DEFAULT_DAYS = 30

/**
 * Closes a scope's open ends. With no start, it is the 30 days that end on the last day with data,
 * or fewer if history is shorter. `null` if there is no data to close it on.
 */
export async function reportWindow(scope: Scope, now: number): Promise<ReportWindow | null> {
  const { calendar } = scope
  const { first, last } = await usageIn(scope)
    .where('usage.at', '>', UNDATED)
    .select(({ fn }) => [fn.min<number | null>('usage.at').as('first'), fn.max<number | null>('usage.at').as('last')])
    .executeTakeFirstOrThrow()
  if (first === null || last === null) return null

  // Days that have not come yet would thin out every daily figure.
  const latestDay = calendar.dayAt(scope.from === null && scope.to === null ? last : Math.max(now, last))
  const to = Math.min(scope.to ?? Number.POSITIVE_INFINITY, calendar.startOf(latestDay + 1))
  const defaultTo = scope.from === null ? Math.min(to, calendar.startOf(calendar.dayAt(last) + 1)) : to
  const lastDay = calendar.dayAt(defaultTo - 1)
  const from = scope.from ?? calendar.startOf(Math.max(calendar.dayAt(first), lastDay - DEFAULT_DAYS + 1))
  const firstDay = calendar.dayAt(from)
  const cutOff = from - calendar.startOf(firstDay) + (calendar.startOf(lastDay + 1) - defaultTo)
  return {
    scope: { ...scope, from, to: defaultTo },
    firstDay,
    lastDay,
    period: { since: formatDay(firstDay), until: formatDay(lastDay), days: lastDay - firstDay + 1 - cutOff / DAY },
  }
}
