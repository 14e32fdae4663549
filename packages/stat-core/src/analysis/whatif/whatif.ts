import { toUsd } from '../../pricing/money.ts'
import { summarize } from '../../statistics/summary.ts'
import { groupBy, sumOf } from '../../support/collections.ts'
import { InterkitError } from '../../support/error.ts'
import { DAY } from '../../time/calendar.ts'
import { DAYS_A_MONTH, daysSpanning, type Scope, setsPace, summariesIn } from '../scope.ts'
import { assumptionsOf, type Change, reaches, settingOf, titleOf } from './changes.ts'
import { changesIn, type WhatifOptions } from './options.ts'
import { Replayer } from './replayer.ts'
import { searchChanges } from './search.ts'
import { type Trace, traceOf } from './trace.ts'

/** One change, and what it would have saved. A loss is negative. */
export type Lever = Change & {
  title: string
  /** On top of the levers before it, so that they add up to the whole. */
  savedUsd: number
  /** With no other change. */
  aloneUsd: number
  /**
   * `savedUsd` for 30 days at the same pace, with a range for its assumptions and for how sessions vary.
   * `null` for one session, bead or branch, and under a day.
   */
  monthly: { savedUsd: number; lowUsd: number; highUsd: number } | null
  mayAffectQuality: boolean
  assumptions: string[]
  /** What to add to Claude Code's `settings.json`, or `null` where no setting does it. */
  setting: Record<string, unknown> | null
}

/** What the same work would have cost under other settings. */
export interface WhatifReport {
  actualUsd: number
  /** The replay with nothing changed, by list prices alone: a check on the method. */
  replayedUsd: number
  /** `actualUsd` less what the levers save. */
  scenarioUsd: number
  levers: Lever[]
  /** If asked for, the dollars that each choice of levers saves. Bit n of a place says whether lever n is chosen. */
  combinationsUsd?: number[]
  /** Whether the levers were searched for, and not given. */
  isSearch: boolean
  /** From the first request to the last, or the filter's days. */
  days: number
  /** From the first request to the last, whatever the filter. The monthly figures count the other days as idle. */
  spannedDays: number
  /** They have no dollars to replay. */
  unpricedRequests: number
}

/** Nine in ten of a normal distribution lie within this many deviations. */
const DEVIATIONS = 1.645

export async function whatifIn(scope: Scope, options?: WhatifOptions): Promise<WhatifReport> {
  const given = changesIn(options, scope.book)
  const traces = await tracesIn(scope)
  for (const change of given) checkReaches(change, traces)
  const replayer = new Replayer(traces, scope.book)
  const source = dearestSource(traces)
  const isSearch = given.length === 0
  const changes = isSearch ? searchChanges(replayer, source, scope.book) : given
  const { days, spannedDays } = daysOf(scope, traces)
  const hasPace = traces.length > 1 && setsPace(scope, days)

  const under = (some: Change[], doubted?: Change) =>
    replayer.under(some, { doubted, source: isSearch ? source : undefined })
  const levers = changes.map((change, index): Lever => {
    const upTo = changes.slice(0, index + 1)
    const [before, after] = [under(upTo.slice(0, -1)), under(upTo)]
    const gains = after.saved.map((amount, session) => amount - (before.saved[session] as number))
    const saved = sumOf(gains, Number)
    const doubt = sumOf(after.saved, Number) - sumOf(under(upTo, change).saved, Number)
    const reach = Math.hypot(doubt, DEVIATIONS * Math.sqrt(gains.length * (summarize(gains).variance ?? 0)))
    const perMonth = (amount: number) => toUsd((amount * DAYS_A_MONTH) / days)
    return {
      ...change,
      title: titleOf(change),
      savedUsd: toUsd(saved),
      aloneUsd: toUsd(sumOf(under([change]).saved, Number)),
      monthly: hasPace
        ? { savedUsd: perMonth(saved), lowUsd: perMonth(saved - reach), highUsd: perMonth(saved + reach) }
        : null,
      mayAffectQuality: change.key !== 'cache',
      assumptions: assumptionsOf(change, replayer.learnt, after),
      setting: settingOf(change, source),
    }
  })
  const actual = sumOf(traces, ({ cost }) => cost)
  return {
    actualUsd: toUsd(actual),
    replayedUsd: toUsd(actual + replayer.drift),
    scenarioUsd: toUsd(actual) - sumOf(levers, ({ savedUsd }) => savedUsd),
    levers,
    ...(options?.combinations && {
      combinationsUsd: Array.from({ length: 2 ** changes.length }, (_, bits) =>
        toUsd(sumOf(under(changes.filter((_, index) => bits & (1 << index))).saved, Number)),
      ),
    }),
    isSearch,
    days,
    spannedDays,
    unpricedRequests: sumOf(traces, ({ unpriced }) => unpriced),
  }
}

export async function tracesIn(scope: Scope): Promise<Trace[]> {
  return (await summariesIn(scope, { trace: traceOf })).map(({ trace }) => trace)
}

/** The safest that brings at least half of what any does. */
export function bestOf(levers: readonly Lever[]): Lever | null {
  const most = Math.max(...levers.map(({ aloneUsd }) => aloneUsd))
  return levers.find(({ aloneUsd }) => aloneUsd >= most / 2) ?? null
}

function checkReaches(change: Change, traces: readonly Trace[]): void {
  const runs = traces.flatMap((trace) => trace.runs)
  if (/^(?:all|main|subagents)$/.test(change.for) || runs.some((run) => reaches(change, run))) return
  const types = new Set(runs.filter(({ isSettable, isMain }) => isSettable && !isMain).map(({ agent }) => agent))
  const choices = ['main', 'subagents', ...[...types].sort()].join(', ')
  throw new InterkitError(
    'INVALID_INPUT',
    `No subagent is of the type "${change.for}". Give the "for" option one of ${choices}.`,
  )
}

function dearestSource(traces: readonly Trace[]): string {
  const costs = [...groupBy(traces, ({ source }) => source)].map(([source, own]) => ({
    source,
    cost: sumOf(own, ({ cost }) => cost),
  }))
  return costs.sort((a, b) => b.cost - a.cost)[0]?.source ?? ''
}

/** Whole days, as a report counts them. */
function daysOf(scope: Scope, traces: readonly Trace[]): Pick<WhatifReport, 'days' | 'spannedDays'> {
  const { from, to, calendar, now } = scope
  const dated = traces.filter(({ firstAt }) => firstAt > 0)
  if (dated.length === 0) return { days: 0, spannedDays: 0 }
  const first = dated.reduce((first, { firstAt }) => Math.min(first, firstAt), Number.POSITIVE_INFINITY)
  const last = dated.reduce((last, { lastAt }) => Math.max(last, lastAt), 0)
  const endOf = (time: number) => calendar.startOf(calendar.dayAt(time) + 1)
  const end = (from ?? to) === null ? endOf(last) : Math.min(to ?? Number.POSITIVE_INFINITY, endOf(Math.max(now, last)))
  const days = (end - (from ?? calendar.startOf(calendar.dayAt(first)))) / DAY
  return { days, spannedDays: daysSpanning(scope, first, last) }
}
