import type { Fanout } from '../../analysis/fanout/fanout.ts'
import type { Finding } from '../../analysis/waste/waste.ts'
import { promptTokens } from '../../model/tokens.ts'
import { toUsd } from '../../pricing/money.ts'
import { type Measures, sumMeasures, toUsage, type Usage } from '../../pricing/usage.ts'
import { quantile } from '../../statistics/quantile.ts'
import { compareText, groupBy, sumOf } from '../../support/collections.ts'
import { InterkitError } from '../../support/error.ts'
import { type DayCost, dailyCosts } from './days.ts'
import { highlightsIn } from './explanations.ts'
import { type Gaps, gapsIn } from './gaps.ts'
import { type Period, reportWindow } from './period.ts'
import { type RunUsage, runsIn, wholeRunsIn } from './runs.ts'
import { type Filter, type QueryContext, resolveScope } from './scope.ts'
import { groupUsage, regroup, toRow, type UsageReportRow } from './usage.ts'

/** What the overview covers. Without a window, it is the last 30 days with data. */
export interface ReportOptions extends Filter {
  /** What the user pays a month. */
  subscriptionUsd?: number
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

/** The work's cost at API prices, set against a subscription's fee for the same period. */
export interface Leverage {
  monthlyUsd: number
  /** The fee for the period's days, at 30 days a month. */
  proratedUsd: number
  /** API-equivalent cost over the prorated fee. */
  leverage: number
}

/** What the work in a period would cost at API prices. */
export interface CostReport extends Gaps {
  timezone: string
  /** `null` if nothing with a date matches. */
  period: Period | null
  totals: Usage
  sessions: number
  /** Every day of the period, idle ones too. */
  days: DayCost[]
  byTokenKind: TokenKindShare[]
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
}

const DAYS_A_MONTH = 30
const TOP = 5

export async function queryReport(
  context: QueryContext,
  { subscriptionUsd, all = false, ...filter }: ReportOptions,
): Promise<CostReport> {
  if (subscriptionUsd !== undefined && !(subscriptionUsd > 0 && Number.isFinite(subscriptionUsd))) {
    throw new InterkitError('INVALID_INPUT', 'The subscription must be a monthly fee in dollars, above 0.')
  }
  const asked = await resolveScope(context, filter)
  const window = await reportWindow(asked, all)
  // All history includes what has no believable date, as it does for `usage`.
  const scope = window === null || all ? asked : window.scope
  const { days, datedUsd } = window === null ? { days: [], datedUsd: 0 } : await dailyCosts(window)
  const runs = await runsIn(scope)
  const totals = sumMeasures(runs)
  // One session, one bead or part of a day has no pace.
  const hasPace = window !== null && window.period.days >= 1 && scope.sessionId === null && scope.bead === null
  const months = hasPace ? window.period.days / DAYS_A_MONTH : null
  const sessions = regroup(runs, (run) => run.sessionId)

  return {
    timezone: scope.calendar.timezone,
    period: window?.period ?? null,
    totals: toUsage(totals),
    ...(await gapsIn(scope, totals)),
    sessions: sessions.length,
    days,
    byTokenKind: tokenKinds(totals),
    byModel: (await groupUsage(scope, 'model')).map(toRow),
    byLane: regroup(runs, (run) => run.lane).map(toRow),
    agentTypes: agentTypes(runs, await wholeRunsIn(scope, 'subagent')),
    topProjects: regroup(runs, (run) => run.project)
      .slice(0, TOP)
      .map(toRow),
    topSessions: sessions.slice(0, TOP).map((session) => ({
      ...toRow(session),
      project: runs.find((run) => run.sessionId === session.key)?.project ?? null,
    })),
    ...(await highlightsIn(scope)),
    cacheHitRatio: promptTokens(totals) === 0 ? null : totals.cacheReadTokens / promptTokens(totals),
    projectedMonthUsd: months === null ? null : datedUsd / months,
    subscription:
      subscriptionUsd === undefined || months === null
        ? null
        : {
            monthlyUsd: subscriptionUsd,
            proratedUsd: subscriptionUsd * months,
            leverage: datedUsd / (subscriptionUsd * months),
          },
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
      const costs = wholeRuns
        .filter((run) => run.agent === key && run.unpricedRequests === 0)
        .map((run) => toUsd(run.cost))
        .sort((a, b) => a - b)
      return {
        key,
        runs: members.length,
        costUsd: toUsd(sumOf(members, (run) => run.cost)),
        unpricedRequests: sumOf(members, (run) => run.unpricedRequests),
        p50Usd: quantile(costs, 0.5),
        p90Usd: quantile(costs, 0.9),
        p95Usd: quantile(costs, 0.95),
      }
    })
    .sort((a, b) => b.costUsd - a.costUsd || compareText(a.key, b.key))
}
