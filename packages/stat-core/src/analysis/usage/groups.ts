import { UNDATED } from '../../model/facts.ts'
import { mcpServerOf } from '../../model/tools.ts'
import { costOf, type Measures, sumMeasures } from '../../pricing/usage.ts'
import { compareText, getOrAdd, groupBy } from '../../support/collections.ts'
import { type Day, formatDay, mondayOf } from '../../time/calendar.ts'
import type { Dimensions } from '../history.ts'
import { PULL_REQUEST_DIMENSIONS, pullRequestIndexOf } from '../outcomes/pull-requests.ts'
import type { Scope } from '../scope.ts'
import type { Block } from './blocks.ts'
import type { Grouping } from './groupings.ts'

export type Group = Measures & { key: string | null }

/** It has a key for each grouping, and `key` is the first. */
type KeyedGroup = Group & { keys: (string | null)[] }

type CalendarUnit = 'day' | 'week' | 'month'
type TimeUnit = CalendarUnit | 'block'

export async function groupUsage(
  scope: Scope,
  groupings: readonly Grouping[],
  blocks: Block[] = [],
): Promise<KeyedGroup[]> {
  const timelines = new Map<Grouping, Timeline>()
  for (const unit of groupings.filter(isTime)) timelines.set(unit, await timelineOf(scope, unit, blocks))
  const pullRequests = groupings.includes('pr') ? await pullRequestIndexOf(scope.history) : null
  // Weeks, months and blocks overlap, so time is cut wherever any of them starts.
  const cuts = new Set([
    UNDATED,
    ...[...timelines.values()].flatMap(({ starts }) => starts),
    ...(pullRequests?.cuts ?? []),
  ])
  const [first = 'period', ...rest] = new Set(groupings.flatMap(dimensionsOf))
  const sums = await scope.history.sums(
    scope,
    [first, ...rest],
    [...cuts].sort((a, b) => a - b),
  )
  const parts = sums.map((sum) => {
    const keys = groupings.map((by) => {
      if (isTime(by)) return (timelines.get(by) as Timeline).keyAt(sum.period)
      if (by === 'pr') return pullRequests?.of(sum) ?? null
      return by === 'mcp-server' ? mcpServerOf(sum.mcpTool) : (sum[by] ?? null)
    })
    return { ...sum, key: keys[0] ?? null, keys }
  })
  return arrange(parts, groupings)
}

function dimensionsOf(by: Grouping): readonly (keyof Dimensions)[] {
  if (by === 'pr') return PULL_REQUEST_DIMENSIONS
  return [isTime(by) ? 'period' : by === 'mcp-server' ? 'mcpTool' : by]
}

export function regroup<TPart extends Measures>(parts: TPart[], keyOf: (part: TPart) => string | null): Group[] {
  return [...groupBy(parts, keyOf)].map(([key, members]) => ({ key, ...sumMeasures(members) })).sort(dearestFirst)
}

/** Orders by each grouping within the one before it, and adds up the parts that share every key. */
function arrange(parts: KeyedGroup[], groupings: readonly Grouping[], depth = 0): KeyedGroup[] {
  const by = groupings[depth]
  if (by === undefined) return [{ ...(parts[0] as KeyedGroup), ...sumMeasures(parts) }]
  return [...groupBy(parts, ({ keys }) => keys[depth] ?? null)]
    .map(([key, members]) => ({ key, members, ...sumMeasures(members) }))
    .sort(isTime(by) ? (a, b) => compareText(a.key, b.key) : dearestFirst)
    .flatMap(({ members }) => arrange(members, groupings, depth + 1))
}

function dearestFirst(a: Group, b: Group): number {
  return costOf(b) - costOf(a) || compareText(a.key, b.key)
}

function isTime(by: Grouping): by is TimeUnit {
  return by === 'day' || by === 'week' || by === 'month' || by === 'block'
}

interface Timeline {
  starts: number[]
  /** `null` before the first start, where only requests without a date lie. */
  keyAt(time: number): string | null
}

async function timelineOf(scope: Scope, unit: TimeUnit, blocks: Block[]): Promise<Timeline> {
  const starts = unit === 'block' ? blocks.map(({ start }) => start) : await calendarStarts(scope, unit)
  const keys = starts.map((start) =>
    unit === 'block' ? new Date(start).toISOString() : calendarKey(scope.calendar.dayAt(start), unit),
  )
  const found = new Map<number, string | null>()
  return {
    starts,
    keyAt: (time) => getOrAdd(found, time, () => keys[starts.findLastIndex((start) => start <= time)] ?? null),
  }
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
