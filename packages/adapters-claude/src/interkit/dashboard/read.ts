import { type Grouping, InterkitError } from '@interkit/stat-core'
import { checkOptions } from '@interkit/stat-core/internal'
import type { Filter, Ledger, ReportOptions, UsageReportRow } from '@interkit/stat-core/ledger'
import * as v from 'valibot'
import type { Place } from '../../host/locations.ts'
import { optional, optionalBoolean } from '../../host/options.ts'
import { readBudgets } from '../budgets.ts'
import type { Interkit } from '../parts.ts'
import { subscriptionOf } from '../subscription.ts'
import { anonymize } from './anonymize.ts'
import type { Dashboard, DashboardMetric, Omission, SessionTimeline } from './document.ts'
import { dearestCases, detailsOf } from './explorer.ts'
import { readMetric, worstFirst } from './metrics.ts'
import { timelineOf } from './timeline.ts'

/** A report's filter, and whether the result is for sharing. */
export interface DashboardOptions extends Omit<ReportOptions, 'all'> {
  /** Replaces every label but known built-in names, and leaves out descriptions. */
  anonymize?: boolean
  /** Includes the start of the 500 dearest prompts, and their sessions' titles. */
  prompts?: boolean
}

/** These keep the page small enough to send. */
const MOST = {
  projects: 200,
  branches: 200,
  beads: 200,
  users: 500,
  machines: 500,
  sessions: 10,
  findings: 30,
  tools: 200,
  metrics: 80,
}
const PROMPT_TEXTS = 500
const CASES_SHOWN = 3
const DEMO_CONFIG = {
  subscriptionUsd: 20,
  subscriptionMaker: undefined,
  budgets: { session: { usd: 5 }, day: { usd: 15 }, month: { usd: 90 } },
}

/** The ledger checks the filter. */
const OptionsSchema = v.object({
  anonymize: optionalBoolean,
  prompts: optionalBoolean,
  subscriptionUsd: optional(v.number()),
})

export async function readDashboard(
  interkit: Interkit,
  options: DashboardOptions | undefined,
  place: Place,
): Promise<Dashboard> {
  const { ledger, track, source } = interkit
  const config = source === 'demo' ? { ...interkit.config, ...DEMO_CONFIG } : interkit.config
  const { anonymize: isAnonymous = false, prompts } = checkOptions(OptionsSchema, options)
  if (isAnonymous && prompts)
    throw new InterkitError('INVALID_INPUT', 'Prompts cannot be made anonymous. Leave out the "prompts" option.')
  const { anonymize: _, prompts: __, subscriptionUsd, subscriptionMaker, ...filter } = options ?? {}

  const omitted: Omission[] = []
  function first<TRow>(list: Omission['list'], rows: TRow[]): TRow[] {
    if (rows.length > MOST[list]) omitted.push({ list, shown: MOST[list], total: rows.length })
    return rows.slice(0, MOST[list])
  }
  const usageBy = async (by: Grouping) => (await ledger.usage({ ...filter, by })).rows

  const overview = await ledger.overview({
    ...filter,
    ...subscriptionOf({ subscriptionUsd, subscriptionMaker }, config),
    promptTexts: prompts ? PROMPT_TEXTS : 0,
  })
  const { agents, waste, cube, whatif } = overview
  const { agentTypes, topProjects, topSessions, topFindings, fanout, ...report } = overview.report
  const { overall, byAgent, bySession } = overview.fanout
  const { totals, byTool, byClass } = overview.tools
  const findings = first('findings', waste.findings)

  const sessionRows = await usageBy('session')
  const dearest = first('sessions', sessionRows)
  const withDearRuns = sessionRows
    .slice(dearest.length)
    .filter(({ key }) => agents.dearestRuns.some(({ sessionId }) => sessionId === key))
  const timelines: SessionTimeline[] = []
  for (const row of [...dearest, ...withDearRuns]) {
    const own = bySession.find(({ key }) => key === row.key)
    const verdict = own === undefined ? null : { verdict: own.verdict, parallelism: own.parallelism }
    timelines.push({ ...(await readSession(ledger, row)), fanout: verdict })
  }
  const metrics: DashboardMetric[] = []
  for (const status of first('metrics', worstFirst((await track.status(filter)).metrics))) {
    metrics.push(await readMetric(track, status, filter))
  }

  const dashboard: Dashboard = {
    generatedAt: new Date().toISOString(),
    filter: Object.fromEntries(
      Object.entries(filter).flatMap(([name, value]) => (value == null ? [] : [[name, shownFilter(value)]])),
    ),
    anonymized: isAnonymous,
    report,
    projects: first('projects', await usageBy('project')),
    branches: first('branches', await usageBy('branch')),
    beads: first('beads', await usageBy('bead')),
    team:
      source === 'team'
        ? {
            users: first('users', await usageBy('user')),
            machines: first('machines', await usageBy('machine')),
            lacksDetails: (await ledger.machines()).some(({ hasDetails }) => !hasDetails),
          }
        : null,
    budgets:
      source === 'team'
        ? []
        : (await readBudgets({ ...interkit, config }, {}, source === 'demo' ? { env: {} } : place)).budgets,
    agents,
    fanout: { overall, byAgent },
    sessions: timelines.slice(0, dearest.length),
    waste: { ...waste, findings: findings.map((one) => ({ ...one, evidence: one.evidence.slice(0, CASES_SHOWN) })) },
    tools: { totals, byTool: first('tools', byTool), byClass },
    metrics,
    explorer: {
      cube,
      whatif,
      details: detailsOf(
        overview,
        sessionRows.flatMap(({ key }) => key ?? []),
      ),
      timelines: timelines.slice(dearest.length),
      cases: dearestCases(findings),
    },
    omitted,
  }
  return isAnonymous ? anonymize(dashboard) : dashboard
}

async function readSession(
  ledger: Ledger,
  { key, costUsd, requests, unpricedRequests }: UsageReportRow,
): Promise<Omit<SessionTimeline, 'fanout'>> {
  const session = await ledger.session({ session: key ?? undefined })
  const { sessionId, project, totals } = session
  const whole = { costUsd: totals.costUsd, unpricedRequests: totals.unpricedRequests }
  return { sessionId, project, costUsd, requests, unpricedRequests, whole, ...timelineOf(session) }
}

function shownFilter(value: NonNullable<Filter[keyof Filter]>): string {
  if (value instanceof Date) return value.toISOString()
  const isTags = typeof value === 'object' && !Array.isArray(value)
  return isTags
    ? Object.entries(value)
        .map((tag) => tag.join('='))
        .join(', ')
    : String(value)
}
