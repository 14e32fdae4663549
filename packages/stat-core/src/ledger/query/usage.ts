import { sql } from 'kysely'
import { GROUPINGS, type Grouping, TEAM_GROUPINGS } from '../../analysis/groupings.ts'
import { UNDATED } from '../../model/facts.ts'
import { costOf, type Measures, sumMeasures, toUsage, type Usage } from '../../pricing/usage.ts'
import { compareText, getOrAdd, groupBy } from '../../support/collections.ts'
import { InterkitError } from '../../support/error.ts'
import { BLOCK, type Day, formatDay, mondayOf } from '../../time/calendar.ts'
import { type Gaps, gapsIn } from './gaps.ts'
import { allBlockStarts, describeOpenBlock, type OpenBlock } from './open-block.ts'
import { type Filter, type QueryContext, resolveScope, type Scope } from './scope.ts'
import { periodStart, sumBy, usageIn, usedBuckets } from './select.ts'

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
export interface UsageReport extends Gaps {
  by: Grouping
  timezone: string
  /** They add up to `totals`. Times ascend; names go dearest first. */
  rows: UsageReportRow[]
  totals: Usage
  /** Only by block. */
  openBlock?: OpenBlock | null
}

export type Group = Measures & { key: string | null }

const COLUMNS = {
  session: 'run.sessionId',
  project: 'run.project',
  lane: 'run.lane',
  agent: 'run.agent',
  branch: 'usage.branch',
  model: 'usage.model',
  skill: 'usage.skill',
  bead: 'usage.bead',
  phase: 'usage.phase',
} as const

export async function queryUsage(context: QueryContext, { by = 'day', ...filter }: UsageOptions): Promise<UsageReport> {
  const known = [...GROUPINGS, ...TEAM_GROUPINGS]
  if (!known.includes(by)) {
    throw new InterkitError('INVALID_INPUT', `Usage cannot be grouped by "${by}". Use one of ${known.join(', ')}.`)
  }
  const scope = await resolveScope(context, filter)
  const groups = await groupUsage(scope, by)
  const totals = sumMeasures(groups)
  return {
    by,
    timezone: scope.calendar.timezone,
    rows: groups.map(toRow),
    totals: toUsage(totals),
    ...(await gapsIn(scope, totals)),
    ...(by === 'block' && { openBlock: await findOpenBlock(scope, groups, context.now) }),
  }
}

export function toRow(group: Group): UsageReportRow {
  return { key: group.key, ...toUsage(group) }
}

function dearestFirst(a: Group, b: Group): number {
  return costOf(b) - costOf(a) || compareText(a.key, b.key)
}

export async function groupUsage(scope: Scope, by: Grouping): Promise<Group[]> {
  if (by === 'user' || by === 'machine') return groupByOrigin(scope, by)
  if (by !== 'day' && by !== 'week' && by !== 'month' && by !== 'block') {
    const column = COLUMNS[by]
    return (await sumBy(scope, sql.ref<string | null>(column), { withRuns: column.startsWith('run.') })).sort(
      dearestFirst,
    )
  }
  const starts = by === 'block' ? await allBlockStarts(scope) : await calendarStarts(scope, by)
  const keyAt = (start: number) =>
    by === 'block' ? new Date(start).toISOString() : calendarKey(scope.calendar.dayAt(start), by)
  const periods = await sumBy(scope, periodStart([UNDATED, ...starts]))
  return periods
    .map((period) => ({ ...period, key: period.key === UNDATED ? null : keyAt(period.key) }))
    .sort((a, b) => compareText(a.key, b.key))
}

async function groupByOrigin(scope: Scope, by: 'user' | 'machine'): Promise<Group[]> {
  if (scope.engine === 'sqlite') {
    throw new InterkitError('INVALID_INPUT', `Only a team's database knows each request's ${by}. Add --db.`)
  }
  const origins = await scope.db.selectFrom('origins').select(['id', 'userName as user', 'machine']).execute()
  const names = new Map(origins.map((origin) => [origin.id, origin[by]]))
  const sums = await sumBy(scope, sql.ref<number>('usage.originId'))
  return regroup(sums, ({ key }) => names.get(key) ?? null)
}

export function regroup<TPart extends Measures>(parts: TPart[], keyOf: (part: TPart) => string | null): Group[] {
  return [...groupBy(parts, keyOf)].map(([key, members]) => ({ key, ...sumMeasures(members) })).sort(dearestFirst)
}

/** The first used bucket of each day, week or month. */
export async function calendarStarts(scope: Scope, by: 'day' | 'week' | 'month'): Promise<number[]> {
  const buckets = await usedBuckets(usageIn(scope).where('usage.at', '>', UNDATED))
  const starts = new Map<string, number>()
  let lastDay: Day | null = null
  for (const bucket of buckets) {
    const day = scope.calendar.dayAt(bucket)
    if (day !== lastDay) getOrAdd(starts, calendarKey(day, by), () => bucket)
    lastDay = day
  }
  return [...starts.values()]
}

function calendarKey(day: Day, by: 'day' | 'week' | 'month'): string {
  return formatDay(by === 'week' ? mondayOf(day) : day).slice(0, by === 'month' ? 7 : 10)
}

async function findOpenBlock(scope: Scope, blocks: Group[], now: number): Promise<OpenBlock | null> {
  for (const block of blocks) {
    const start = Date.parse(block.key ?? '')
    if (start <= now && now < start + BLOCK) return describeOpenBlock(scope, start, block, now)
  }
  return null
}
