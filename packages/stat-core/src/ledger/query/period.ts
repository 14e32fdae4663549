import { UNDATED } from '../../model/facts.ts'
import { DAY, type Day, formatDay } from '../../time/calendar.ts'
import { type Scope, unfiltered } from './scope.ts'
import { usageIn } from './select.ts'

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
}

const DEFAULT_DAYS = 30

/**
 * Closes a scope's open ends. By default it is the 30 days that end on the last day with data, or fewer if the
 * whole ledger is younger. With `all`, it starts at the first day with data. It never runs into the future. `null` if there is no data to close it on.
 */
export async function reportWindow(scope: Scope, all: boolean): Promise<ReportWindow | null> {
  const { calendar, now } = scope
  const { last } = await extent(scope)
  const { first } = await extent(all ? scope : unfiltered(scope))
  if (first === null || last === null) return null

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
  return {
    scope: { ...scope, from, to },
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

/** Requests that no window holds, because they have no time or one in the future. */
export async function misdatedIn(scope: Scope): Promise<number> {
  if (scope.from === null && scope.to === null) return 0
  const future = Math.max(latestBelievable(scope), scope.to ?? Number.MAX_SAFE_INTEGER)
  const { requests } = await usageIn({ ...scope, from: null, to: null })
    .where((eb) => eb('usage.at', '=', UNDATED).or('usage.at', '>=', future))
    .select(({ fn }) => fn.sum<number | null>('usage.requests').as('requests'))
    .executeTakeFirstOrThrow()
  return requests ?? 0
}

/** Allows for another machine's clock. */
function latestBelievable({ now }: Scope): number {
  return now + DAY
}

function extent(scope: Scope): Promise<{ first: number | null; last: number | null }> {
  return usageIn(scope)
    .where('usage.at', '>', UNDATED)
    .where('usage.at', '<', latestBelievable(scope))
    .select(({ fn }) => [fn.min<number | null>('usage.at').as('first'), fn.max<number | null>('usage.at').as('last')])
    .executeTakeFirstOrThrow()
}
