import * as v from 'valibot'
import { cacheHitRatioOf } from '../../model/tokens.ts'
import { MAKERS, type Maker } from '../../pricing/makers.ts'
import { toUsd } from '../../pricing/money.ts'
import { costOf, type Measures, sumMeasures, toUsage, type Usage } from '../../pricing/usage.ts'
import { quantile } from '../../statistics/quantile.ts'
import { compareText, groupBy, sumOf } from '../../support/collections.ts'
import { checkOptions } from '../../support/options.ts'
import { pricedCostsOf } from '../agents.ts'
import { type Fanout, overallFanoutIn } from '../fanout/fanout.ts'
import { coverageAndGapsIn, type Gaps } from '../gaps.ts'
import type { RunUsage } from '../history.ts'
import { type Coverage, DAYS_A_MONTH, type Filter, type Scope, setsPace } from '../scope.ts'
import { type Leverage, leverageIn, PLAN_MAKER } from '../subscription.ts'
import { groupUsage, regroup } from '../usage/groups.ts'
import { toRow, type UsageReportRow } from '../usage/usage.ts'
import { type Finding, wasteIn } from '../waste/waste.ts'
import { bestOf, type Lever, whatifIn } from '../whatif/whatif.ts'
import { type DayCost, dailyCosts, type Period, reportWindow } from './period.ts'

/** What the overview covers. Without a window, it is the last 30 days with data. */
export interface ReportOptions extends Filter {
  /** What the user pays a month. */
  subscriptionUsd?: number
  /** Whose models that fee pays for. By default, `anthropic`. */
  subscriptionMaker?: Maker
  /** Without `since`, starts at the first day with data, in place of 30 days back. */
  all?: boolean
}

/** One kind of token, or web searches: how many, and what they cost. */
export interface TokenKindShare {
  key: 'cacheRead' | 'cacheWrite1h' | 'cacheWrite5m' | 'output' | 'input' | 'webSearch'
  /** Tokens, or searches. */
  quantity: number
  costUsd: number
}

/** What one type of subagent cost in all, with percentiles of its cost per run. */
export interface AgentTypeCost {
  key: string
  runs: number
  costUsd: number
  unpricedRequests: number
  /** Of the cost of whole runs, also those that the window cuts. Runs with unpriced requests are left out. `null` if there are none. */
  p50Usd: number | null
  p90Usd: number | null
  p95Usd: number | null
}

/** What the work in a period would cost at API prices. */
export interface CostReport extends Gaps, Coverage {
  timezone: string
  /** `null` if nothing with a date matches. */
  period: Period | null
  totals: Usage
  sessions: number
  /** Every day of the period, idle ones too. */
  days: DayCost[]
  /** From the period's first request to its last. The monthly figures count the other days as idle. */
  spannedDays: number
  byTokenKind: TokenKindShare[]
  bySource: UsageReportRow[]
  byModel: UsageReportRow[]
  byLane: UsageReportRow[]
  /** Subagents only, dearest first. */
  agentTypes: AgentTypeCost[]
  topProjects: UsageReportRow[]
  topSessions: (UsageReportRow & { project: string | null })[]
  /** Cache reads over all prompt tokens. */
  cacheHitRatio: number | null
  /** The period's cost per day, idle days included, times 30. An estimate, and `null` where there is no pace. */
  projectedMonthUsd: number | null
  subscription: Leverage | null
  /** The three dearest findings of `waste`. */
  topFindings: Finding[]
  fanout: Fanout
  /** Of those that `whatif` finds in the period, the safest that brings at least half of what any does. */
  bestChange: Lever | null
}

type Highlights = Pick<CostReport, 'topFindings' | 'fanout' | 'bestChange'>

const TOP = 5
const TOP_FINDINGS = 3

function optionsSchema() {
  const isFee = (usd: number) => usd > 0 && Number.isFinite(usd)
  return v.object({
    subscriptionUsd: v.optional(v.pipe(v.number(), v.check(isFee, 'must be a monthly fee in dollars, above 0'))),
    subscriptionMaker: v.nullish(v.picklist(MAKERS, `must be one of ${MAKERS.join(', ')}`), PLAN_MAKER),
    all: v.nullish(v.boolean(), false),
  })
}

export async function reportOn(asked: Scope, options?: ReportOptions, highlights?: Highlights): Promise<CostReport> {
  const { subscriptionUsd, subscriptionMaker, all } = checkOptions(optionsSchema(), options)
  const window = await reportWindow(asked, all)
  // All history includes what has no believable date, as it does for `usage`.
  const scope = window === null || all ? asked : window.scope
  const { days, datedUsd } = window === null ? { days: [], datedUsd: 0 } : await dailyCosts(window)
  const runs = await scope.history.runs(scope)
  const totals = sumMeasures(runs)
  const hasPace = window !== null && setsPace(scope, window.period.days)
  const months = hasPace ? window.period.days / DAYS_A_MONTH : null
  const sessions = regroup(runs, (run) => run.session)

  return {
    timezone: scope.calendar.timezone,
    period: window?.period ?? null,
    totals: toUsage(totals),
    ...(await coverageAndGapsIn(scope, totals)),
    sessions: sessions.length,
    days,
    spannedDays: window?.spannedDays ?? 0,
    byTokenKind: tokenKinds(totals),
    bySource: regroup(runs, (run) => run.source).map(toRow),
    byModel: (await groupUsage(scope, ['model'])).map(toRow),
    byLane: regroup(runs, (run) => run.lane).map(toRow),
    agentTypes: agentTypes(runs, await scope.history.runs({ ...scope, lane: 'subagent', wholeRuns: true })),
    topProjects: (await groupUsage(scope, ['project'])).slice(0, TOP).map(toRow),
    topSessions: sessions.slice(0, TOP).map((session) => ({
      ...toRow(session),
      project: runs.find((run) => run.session === session.key)?.project ?? null,
    })),
    ...(highlights ?? (await highlightsIn(scope))),
    cacheHitRatio: cacheHitRatioOf(totals),
    projectedMonthUsd: months === null ? null : datedUsd / months,
    subscription:
      subscriptionUsd === undefined || window === null || months === null
        ? null
        : await leverageIn(window.scope, months, subscriptionUsd, subscriptionMaker),
  }
}

async function highlightsIn(scope: Scope): Promise<Highlights> {
  return {
    topFindings: (await wasteIn(scope)).findings.slice(0, TOP_FINDINGS),
    bestChange: bestOf((await whatifIn(scope)).levers),
    fanout: await overallFanoutIn(scope),
  }
}

function tokenKinds(totals: Measures): TokenKindShare[] {
  const kinds = (['cacheRead', 'cacheWrite1h', 'cacheWrite5m', 'output', 'input'] as const).map((key) => ({
    key,
    quantity: totals[`${key}Tokens`],
    costUsd: toUsd(totals[`${key}Cost`]),
  }))
  return [...kinds, { key: 'webSearch', quantity: totals.webSearches, costUsd: toUsd(totals.webSearchCost) }]
}

function agentTypes(runs: RunUsage[], wholeRuns: RunUsage[]): AgentTypeCost[] {
  const subagents = runs.filter((run) => run.lane === 'subagent')
  return [...groupBy(subagents, (run) => run.agent)]
    .map(([key, members]) => {
      const costs = pricedCostsOf(wholeRuns.filter((run) => run.agent === key))
      return {
        key,
        runs: members.length,
        costUsd: toUsd(sumOf(members, costOf)),
        unpricedRequests: sumOf(members, (run) => run.unpricedRequests),
        p50Usd: quantile(costs, 0.5),
        p90Usd: quantile(costs, 0.9),
        p95Usd: quantile(costs, 0.95),
      }
    })
    .sort((a, b) => b.costUsd - a.costUsd || compareText(a.key, b.key))
}
