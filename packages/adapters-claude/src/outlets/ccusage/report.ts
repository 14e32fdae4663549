import {
  compareText,
  createCalendar,
  DAY,
  formatDay,
  groupBy,
  type RequestShare,
  resolveWindow,
} from '@interkit/stat-core/internal'
import type { OpenedInterkit } from '../../interkit/interkit.ts'
import { blocksOf, type CcusageBlock, withTokenLimit } from './blocks.ts'
import { agentOf, type Names, namesAmong } from './names.ts'
import { type CcusageOptions, checkCcusageOptions, type Section, WEEKDAYS } from './options.ts'
import { type CcusageRow, iso, modelOf, rowOf, sumsOf, type Totals, tokensOf, totalsOf } from './rows.ts'

/** ccusage's JSON. Which keys it has depends on the report. */
export interface CcusageReport extends Partial<Record<Section | 'sessions', CcusageRow[]>> {
  projects?: Record<string, CcusageRow[]>
  blocks?: CcusageBlock[]
  totals?: Totals
  sessionId?: string
  totalCost?: number
  totalTokens?: number
  entries?: (ReturnType<typeof tokensOf> & { timestamp: string; model: string; costUSD: number })[]
}

type Period = Exclude<Section, 'session'>

interface Query extends CcusageOptions, Names {
  periodOf(period: Period, time: number): string
  isInWindow(time: number): boolean
}

const PERIOD_KEYS = { daily: 'date', weekly: 'week', monthly: 'month' } as const
const RECENT_DAYS = 3

/**
 * What ccusage 20 prints with `--json`, from what the ledger holds, so sync first. `null` for an `id` that no session has.
 *
 * @example
 * const report = await ccusageReport(interkit, { report: 'daily', claude: true, last: 7 })
 */
export async function ccusageReport({ ledger }: OpenedInterkit, given: CcusageOptions): Promise<CcusageReport | null> {
  const options = checkCcusageOptions(given)
  const { report, claude, id, project } = options
  const now = Date.now()
  const { timezone } = await ledger.usage({ by: 'lane', timezone: options.timezone, since: new Date(now) })
  const hasNames = report === 'session' || options.sections || options.instances || project !== undefined
  const query: Query = {
    ...options,
    ...namesAmong(hasNames ? await ledger.transcriptPaths() : []),
    ...timesOf(options, timezone, now),
  }
  const source = claude || report === 'blocks' ? 'claude-code' : undefined
  const all = datedAsByCcusage(await ledger.requests({ source }))
  if (report === 'blocks') return { blocks: blocksIn(all, query, now) }
  if (id !== undefined)
    return oneSession(
      all.filter((one) => id === one.sessionId || id === query.sessionOf(one)),
      id,
    )

  const requests = all.filter(
    (one) => query.isInWindow(one.at) && (project ?? query.projectOf(one)) === query.projectOf(one),
  )
  if (claude) return { ...claudeRows(requests, report, query), totals: totalsOf(requests) }
  // Here a session counts whole, on the day that it ended.
  const sessions = [...groupBy(all, query.sessionOf)].filter(([, own]) => query.isInWindow(own.at(-1)?.at ?? 0))
  const rowsOf = (section: Section) =>
    section === 'session' ? sessionsOfAll(sessions, query) : periodsOfAll(requests, section, query)
  return {
    ...Object.fromEntries([report, ...(options.sections ?? [])].map((section) => [section, rowsOf(section)])),
    totals: totalsOf(report === 'session' ? sessions.flatMap(([, own]) => own) : requests),
  }
}

/** It takes a reply's first line with the final count. In Claude Code's main thread, that is as a rule the first of all. */
function datedAsByCcusage(requests: RequestShare[]): RequestShare[] {
  for (const one of requests) if (one.source === 'claude-code' && one.agentId === '') one.at = one.startedAt || one.at
  return requests.filter(({ at }) => at > 0).sort((a, b) => a.at - b.at)
}

function timesOf({ report, claude, startOfWeek, last, since, until }: CcusageOptions, timezone: string, now: number) {
  const calendar = createCalendar(timezone)
  const firstWeekday = WEEKDAYS.indexOf(startOfWeek ?? (claude ? 'sunday' : 'monday'))
  function startOf(period: Period, day: number, periodsBack = 0): number {
    const date = new Date(day * DAY)
    if (period === 'daily') return day - periodsBack
    if (period === 'weekly') return day - ((date.getUTCDay() - firstWeekday + 7) % 7) - 7 * periodsBack
    return Date.UTC(date.getUTCFullYear(), date.getUTCMonth() - periodsBack) / DAY
  }
  const first = last && formatDay(Math.max(0, startOf(report as Period, calendar.dayAt(now), last - 1)))
  const { from, to } = resolveWindow({ since: first || since, until }, calendar, now)
  const known = new Map<string, string>()
  return {
    isInWindow: (time: number) => time >= (from ?? time) && (to === null || time < to),
    periodOf(period: Period, time: number): string {
      const day = calendar.dayAt(time)
      const name = known.get(period + day) ?? formatDay(startOf(period, day)).slice(0, period === 'monthly' ? 7 : 10)
      known.set(period + day, name)
      return name
    },
  }
}

function inOrder<T>(ascending: T[], { order }: Query): T[] {
  return order === 'desc' ? ascending.reverse() : ascending
}

const dearestFirst = (a: CcusageRow, b: CcusageRow) => b.totalCost - a.totalCost

function byPeriod(requests: RequestShare[], period: Period, query: Query): [string, RequestShare[]][] {
  return inOrder([...groupBy(requests, ({ at }) => query.periodOf(period, at))], query)
}

function claudeRows(requests: RequestShare[], report: Section, query: Query): CcusageReport {
  if (report === 'session') {
    const sessions = [...groupBy(requests, ({ sessionId }) => sessionId)].map(([sessionId, own]) => {
      const [first, last] = [own[0], own.at(-1)] as [RequestShare, RequestShare]
      const labels = { projectPath: query.projectOf(first), firstActivity: iso(first.at), lastActivity: iso(last.at) }
      return { sessionId, ...labels, ...rowOf(own) }
    })
    return { sessions: sessions.sort(dearestFirst) }
  }
  const rowsOf = (some: RequestShare[], project?: string) =>
    byPeriod(some, report, query).map(([key, own]) => ({ [PERIOD_KEYS[report]]: key, project, ...rowOf(own) }))
  if (!query.instances || requests.length === 0) return { [report]: rowsOf(requests, query.project) }
  const projects = [...groupBy(requests, query.projectOf)].map(([project, own]) => [project, rowsOf(own, project)])
  return { projects: Object.fromEntries(projects) }
}

function periodsOfAll(requests: RequestShare[], report: Period, query: Query): CcusageRow[] {
  return byPeriod(requests, report, query).map(([period, own]) => {
    const byAgent = [...groupBy(own, agentOf)].sort(([a], [b]) => compareText(a, b))
    return {
      ...{ period, agent: 'all', metadata: { agents: byAgent.map(([agent]) => agent) } },
      ...sortedRowOf(own),
      ...(query.byAgent && { agents: byAgent.map(([agent, its]) => ({ agent, ...sortedRowOf(its) })) }),
    }
  })
}

function sortedRowOf(requests: RequestShare[]): CcusageRow {
  const row = rowOf(requests)
  return { ...row, modelsUsed: row.modelsUsed.sort() }
}

function sessionsOfAll(sessions: [string, RequestShare[]][], { order }: Query): CcusageRow[] {
  const rows = sessions.map(([period, own]) => {
    const last = own.at(-1) as RequestShare
    return { period, agent: agentOf(last), metadata: { lastActivity: iso(last.at) }, ...rowOf(own) }
  })
  return rows.sort(order === 'asc' ? (a, b) => dearestFirst(b, a) : dearestFirst)
}

function oneSession(requests: RequestShare[], sessionId: string): CcusageReport | null {
  if (requests.length === 0) return null
  const { totalCost, totalTokens } = sumsOf(requests)
  const entries = requests.map((one) => ({
    timestamp: iso(one.at),
    model: modelOf(one),
    ...tokensOf([one]),
    costUSD: one.costUsd,
  }))
  return { sessionId, totalCost, totalTokens, entries }
}

function blocksIn(requests: RequestShare[], query: Query, now: number): CcusageBlock[] {
  const blocks = blocksOf(requests, query.sessionLength ?? 5, now).filter(({ startTime, isActive }) => {
    const start = Date.parse(startTime)
    return query.isInWindow(start) && (isActive || !(query.active || (query.recent && start < now - RECENT_DAYS * DAY)))
  })
  return inOrder(withTokenLimit(blocks, query.tokenLimit), query)
}
