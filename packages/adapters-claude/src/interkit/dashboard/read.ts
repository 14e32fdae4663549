import type { Grouping } from '@interkit/stat-core'
import { checkOptions } from '@interkit/stat-core/internal'
import type { Filter, Ledger, ReportOptions, UsageReportRow } from '@interkit/stat-core/ledger'
import type { MetricStatus, TrackQueries } from '@interkit/track-core/store'
import * as v from 'valibot'
import type { Place } from '../../host/locations.ts'
import { optional, optionalBoolean } from '../../host/options.ts'
import { readBudgets } from '../budgets.ts'
import type { InterkitParts } from '../parts.ts'
import { subscriptionOf } from '../subscription.ts'
import { anonymize, type KnownNames } from './anonymize.ts'
import type { Dashboard, DashboardMetric, Omission, SessionTimeline } from './document.ts'
import { timelineOf } from './timeline.ts'

/** A report's filter, and whether the result is for sharing. */
export interface DashboardOptions extends Omit<ReportOptions, 'all'> {
  /** Replaces project, branch, bead and path names, and leaves out descriptions. */
  anonymize?: boolean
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
const MOST_OBSERVATIONS = 250
const DEMO_CONFIG = {
  subscriptionUsd: 20,
  subscriptionMaker: undefined,
  budgets: { session: { usd: 5 }, day: { usd: 15 }, month: { usd: 90 } },
}

/** The ledger checks the filter. */
const OptionsSchema = v.object({ anonymize: optionalBoolean, subscriptionUsd: optional(v.number()) })

export async function readDashboard(
  interkit: InterkitParts,
  options: DashboardOptions | undefined,
  place: Place,
): Promise<Dashboard> {
  const { ledger, track, source } = interkit
  const config = source === 'demo' ? { ...interkit.config, ...DEMO_CONFIG } : interkit.config
  const { anonymize: isAnonymous = false } = checkOptions(OptionsSchema, options)
  const { anonymize: _, subscriptionUsd, subscriptionMaker, ...filter } = options ?? {}

  const omitted: Omission[] = []
  function first<TRow>(list: Omission['list'], rows: TRow[]): TRow[] {
    if (rows.length > MOST[list]) omitted.push({ list, shown: MOST[list], total: rows.length })
    return rows.slice(0, MOST[list])
  }
  const usageBy = async (by: Grouping) => (await ledger.usage({ ...filter, by })).rows

  const { agentTypes, topProjects, topSessions, topFindings, fanout, ...report } = await ledger.report({
    ...filter,
    ...subscriptionOf({ subscriptionUsd, subscriptionMaker }, config),
    all: true,
  })
  const { overall, byAgent, bySession } = await ledger.fanout(filter)
  const waste = await ledger.waste(filter)
  const { totals, byTool, byClass } = await ledger.tools(filter)

  const sessions: SessionTimeline[] = []
  for (const row of first('sessions', await usageBy('session'))) {
    const own = bySession.find(({ key }) => key === row.key)
    const verdict = own === undefined ? null : { verdict: own.verdict, parallelism: own.parallelism }
    sessions.push({ ...(await readSession(ledger, row)), fanout: verdict })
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
    agents: await ledger.agents(filter),
    fanout: { overall, byAgent },
    sessions,
    waste: { ...waste, findings: first('findings', waste.findings) },
    tools: { totals, byTool: first('tools', byTool), byClass },
    metrics,
    omitted,
  }
  return isAnonymous ? anonymize(dashboard, await namesIn(ledger)) : dashboard
}

async function namesIn(ledger: Ledger): Promise<KnownNames> {
  const keysOf = async (by: Grouping) => (await ledger.usage({ by })).rows.flatMap(({ key }) => key ?? [])
  const machines = await ledger.machines()
  return {
    folders: await ledger.folders(),
    branch: await keysOf('branch'),
    bead: await keysOf('bead'),
    user: machines.map(({ user }) => user),
    machine: machines.map(({ machine }) => machine),
  }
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

/** A red metric is never the one that is cut. */
function worstFirst(metrics: MetricStatus[]): MetricStatus[] {
  const order = ['red', 'yellow', 'green', 'insufficient', 'untargeted']
  return metrics.toSorted((a, b) => order.indexOf(a.status) - order.indexOf(b.status))
}

async function readMetric(track: TrackQueries, status: MetricStatus, filter: Filter): Promise<DashboardMetric> {
  const { series, recent } = await track.metric(status.name, { ...filter, limit: MOST_OBSERVATIONS })
  return { ...status, series, recent: recent.map(({ observedAt, value }) => [Date.parse(observedAt), value]) }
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
