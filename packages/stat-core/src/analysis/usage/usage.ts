import * as v from 'valibot'
import { UNDATED } from '../../model/facts.ts'
import { costOf, type Measures, sumMeasures, toUsage, type Usage } from '../../pricing/usage.ts'
import { compareText, getOrAdd, groupBy } from '../../support/collections.ts'
import { InterkitError } from '../../support/error.ts'
import { checkOptions } from '../../support/options.ts'
import { type Day, formatDay, mondayOf } from '../../time/calendar.ts'
import { isDated } from '../../time/timestamps.ts'
import { type Gaps, gapsIn } from '../gaps.ts'
import { type Coverage, coverageOf, type Filter, type Scope } from '../scope.ts'
import { PLAN_MAKER, paidBy, requestsBeyond } from '../subscription.ts'
import { GROUPINGS, type Grouping, TEAM_GROUPINGS } from './groupings.ts'
import { allBlockStarts, type OpenBlock, openBlockAmong } from './open-block.ts'

/** Which requests to add up, and what to group them by. */
export interface UsageOptions extends Filter {
  /** By default, `day`. */
  by?: Grouping
}

/** One group's usage. The key is `null` for requests that belong to none. */
export interface UsageReportRow extends Usage {
  /** A day, a week's Monday, a month, a block's start or a name. `null` is none. */
  key: string | null
}

/** Tokens and dollars by group. The rows always add up to `totals`. */
export interface UsageReport extends Gaps, Coverage {
  by: Grouping
  timezone: string
  /** They add up to `totals`. Times ascend; names go dearest first. */
  rows: UsageReportRow[]
  totals: Usage
  /** Only by block. */
  openBlock?: OpenBlock | null
  /** Only by block: those that no Claude plan pays for, which the rows and `totals` leave out. */
  requestsOutsidePlan?: number
}

type Group = Measures & { key: string | null }

type CalendarUnit = 'day' | 'week' | 'month'

export async function usageIn(asked: Scope, options?: UsageOptions): Promise<UsageReport> {
  const by = (checkOptions(v.object({ by: v.nullish(v.string()) }), options).by ?? 'day') as Grouping
  const known = [...GROUPINGS, ...TEAM_GROUPINGS]
  if (!known.includes(by)) {
    throw new InterkitError('INVALID_INPUT', `Usage cannot be grouped by "${by}". Use one of ${known.join(', ')}.`)
  }
  const scope = by === 'block' ? await paidBy(PLAN_MAKER, asked) : asked
  const groups = await groupUsage(scope, by)
  const totals = sumMeasures(groups)
  return {
    by,
    timezone: scope.calendar.timezone,
    ...(await coverageOf(scope)),
    rows: groups.map(toRow),
    totals: toUsage(totals),
    ...(await gapsIn(scope, totals)),
    ...(by === 'block' && {
      openBlock: await openBlockAmong(groups, scope),
      requestsOutsidePlan: await requestsBeyond(totals.requests, asked),
    }),
  }
}

export function toRow(group: Group): UsageReportRow {
  return { key: group.key, ...toUsage(group) }
}

function dearestFirst(a: Group, b: Group): number {
  return costOf(b) - costOf(a) || compareText(a.key, b.key)
}

export async function groupUsage(scope: Scope, by: Grouping): Promise<Group[]> {
  const { history, calendar } = scope
  if ((by === 'user' || by === 'machine') && !history.isTeam) {
    throw new InterkitError(
      'INVALID_INPUT',
      `Only a team's database knows each request's ${by}. Name one with the "db" option.`,
    )
  }
  if (by !== 'day' && by !== 'week' && by !== 'month' && by !== 'block') {
    return (await history.sums(scope, [by])).map((sum) => ({ ...sum, key: sum[by] })).sort(dearestFirst)
  }
  const starts = by === 'block' ? await allBlockStarts(scope) : await calendarStarts(scope, by)
  const keyAt = (start: number) =>
    by === 'block' ? new Date(start).toISOString() : calendarKey(calendar.dayAt(start), by)
  return (await history.sums(scope, ['period'], [UNDATED, ...starts]))
    .map((sum) => ({ ...sum, key: isDated(sum.period) ? keyAt(sum.period) : null }))
    .sort((a, b) => compareText(a.key, b.key))
}

export function regroup<TPart extends Measures>(parts: TPart[], keyOf: (part: TPart) => string | null): Group[] {
  return [...groupBy(parts, keyOf)].map(([key, members]) => ({ key, ...sumMeasures(members) })).sort(dearestFirst)
}

/** The first used bucket of each day, week or month. */
export async function calendarStarts(scope: Scope, by: CalendarUnit): Promise<number[]> {
  const starts = new Map<string, number>()
  let lastDay: Day | null = null
  for (const bucket of await scope.history.usedBuckets(scope)) {
    const day = scope.calendar.dayAt(bucket)
    if (day !== lastDay) getOrAdd(starts, calendarKey(day, by), () => bucket)
    lastDay = day
  }
  return [...starts.values()]
}

function calendarKey(day: Day, by: CalendarUnit): string {
  return formatDay(by === 'week' ? mondayOf(day) : day).slice(0, by === 'month' ? 7 : 10)
}
