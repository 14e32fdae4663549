import { makerOf } from '@interkit/stat-core'
import type { AgentTypeCost, CostReport, UsageReportRow } from '@interkit/stat-core/ledger'
import { NOTHING_MATCHES } from '../../command/notices.ts'
import { chartWithAxis } from '../../print/chart.ts'
import {
  compact,
  cost,
  count,
  integer,
  isUnpriced,
  labelSessions,
  percent,
  shortModel,
  shortNames,
  times,
  usd,
} from '../../print/format.ts'
import { plain } from '../../print/safe-text.ts'
import { type Column, table } from '../../print/table.ts'
import { bold, dim, terminalWidth } from '../../print/terminal.ts'
import { pad, sideBySide, wrap } from '../../print/text.ts'
import { idleDaysNotice, leverageNotice, periodText, TOKEN_KINDS } from '../../wording/report.ts'
import { gapsView } from './gaps.ts'
import { highlightsView, type PerCommit } from './highlights.ts'

const FULL_WIDTH = 80
const TWO_PANELS_FROM = 76
const GUTTER = 4
const LISTED_MODELS = 4
const LISTED_AGENT_TYPES = 4
const LISTED_CONSUMERS = 3

type Costed = Pick<UsageReportRow, 'key' | 'costUsd' | 'unpricedRequests'>

export function reportView(report: CostReport, perCommit?: PerCommit): string[] {
  const width = Math.min(FULL_WIDTH, terminalWidth())
  if (report.totals.requests === 0 && report.byModel.length === 0)
    return [...wrap(NOTHING_MATCHES, width), ...gapsView(report, width)]

  const panelWidth = width >= TWO_PANELS_FROM ? Math.floor((width - GUTTER) / 2) : width
  const pair = (left: string[], right: string[]) =>
    panelWidth < width ? sideBySide(left, right, width - panelWidth) : [...left, '', ...right]
  const shares = (title: string, rows: Costed[]) =>
    table<Costed>([{ title, cell: (row) => row.key ?? '', isText: true }, ...costColumns(report)], rows, {
      width: panelWidth,
      fill: true,
    })

  const models = withRest(report.byModel, LISTED_MODELS).map((row) => ({ ...row, key: shortModel(row.key ?? '') }))
  const lanes = report.byLane.map((row) => ({ ...row, key: row.key === 'main' ? 'Main thread' : 'Subagents' }))
  const { topProjects, topSessions } = report
  const nameOf = shortNames([...topProjects.map(({ key }) => key), ...topSessions.map(({ project }) => project)])
  const projects = topProjects.slice(0, LISTED_CONSUMERS).map((row) => ({ ...row, key: nameOf(row.key) }))
  const sessions = labelSessions(topSessions.slice(0, LISTED_CONSUMERS), nameOf)

  return [
    ...headline(report, width),
    ...spaced(trendView(report.days, width)),
    ...spaced(pair(tokenKinds(report, panelWidth), shares('Model', models))),
    ...spaced(pair(shares('Top projects', projects), shares('Top sessions', sessions))),
    ...spaced(table(agentColumns(report), agentRows(report, lanes), { width, fill: true })),
    ...highlightsView(report, perCommit, width),
    ...gapsView(report, width),
    ...spaced(bestChangeView(report, width)),
  ]
}

function bestChangeView({ bestChange, totals, period }: CostReport, width: number): string[] {
  if (bestChange === null) return []
  const window = period === null ? '' : ` --since ${period.since} --until ${period.until}`
  const { title, aloneUsd } = bestChange
  const saving = `It would have saved ${bold(usd(aloneUsd))} (${percent(aloneUsd / totals.costUsd)}).`
  return wrap(`Best change: ${bold(plain(title))}. ${saving} ${dim(`(see \`interkit whatif${window}\`)`)}`, width, 2)
}

function spaced(section: string[]): string[] {
  return section.length === 0 ? [] : ['', ...section]
}

function headline(report: CostReport, width: number): string[] {
  const { totals, period, projectedMonthUsd } = report
  const isPriced = !isUnpriced(totals)
  const when = `${period === null ? '' : `, ${periodText(period)}`} ${dim(`(${report.timezone})`)}`
  const lines = [
    `${bold(isPriced ? cost(totals) : 'Unknown cost')} at API prices${when}`,
    `${count(totals.requests, 'request')} in ${count(report.sessions, 'session')} · ${percent(report.cacheHitRatio)} cache hits`,
  ]
  if (report.bySource.length > 1)
    lines.push(report.bySource.map((row) => `${plain(row.key ?? '')} ${cost(row)}`).join(' · '))
  if (isPriced && projectedMonthUsd !== null) {
    // No subscription pays for a program's own calls.
    const fee = report.subscription === null && report.sources.join() === 'api' ? '' : ` · ${leverageText(report)}`
    lines.push(
      `About ${cost({ ...totals, costUsd: projectedMonthUsd })} a month at this pace${fee}`,
      ...leverageNotice(report.subscription),
      ...idleDaysNotice(report.spannedDays, report.days.length),
    )
  }
  return lines.flatMap((line) => wrap(line, width))
}

function leverageText({ subscription, byModel }: CostReport): string {
  if (subscription === null) {
    // The named plans are Claude's.
    const makers = byModel.flatMap(({ key }) => makerOf(key ?? '') ?? [])
    const [maker] = makers.includes('anthropic') ? [] : makers
    return dim(
      `add ${maker ? `--subscription <usd> --subscription-maker ${maker}` : '--plan'} to compare with your fee`,
    )
  }
  const leverage = times(subscription.leverage) + (subscription.unpricedRequests > 0 ? '+' : '')
  return `${bold(leverage)} your subscription (${usd(subscription.proratedUsd)} prorated)`
}

function costColumns({ totals }: CostReport): Column<Omit<Costed, 'key'>>[] {
  return [
    { title: 'Cost', cell: cost },
    {
      title: '',
      cell: (row) => percent(isUnpriced(row) ? null : row.costUsd / totals.costUsd).padStart(4),
      dropOrder: 1,
    },
  ]
}

function tokenKinds(report: CostReport, width: number): string[] {
  const { unpricedRequests } = report.totals
  const rows = report.byTokenKind.filter((kind) => kind.quantity > 0).map((kind) => ({ ...kind, unpricedRequests }))
  const columns: Column<(typeof rows)[number]>[] = [
    { title: 'Token kind', cell: (row) => TOKEN_KINDS[row.key], isText: true },
    { title: 'Tokens', cell: (row) => compact(row.quantity), dropOrder: 2 },
    ...costColumns(report),
  ]
  return table(columns, rows, { width, fill: true })
}

/** The first rows, and one more for all the others. */
function withRest<TRow extends Costed>(rows: TRow[], limit: number): (TRow | Costed)[] {
  const rest = rows.slice(limit)
  if (rest.length < 2) return rows
  const sum = (key: 'costUsd' | 'unpricedRequests') => rest.reduce((total, row) => total + row[key], 0)
  return [
    ...rows.slice(0, limit),
    { key: `${rest.length} more`, costUsd: sum('costUsd'), unpricedRequests: sum('unpricedRequests') },
  ]
}

type AgentRow = Costed & Partial<Omit<AgentTypeCost, 'key'>>

function agentRows({ agentTypes }: CostReport, lanes: Costed[]): AgentRow[] {
  const runs = agentTypes.reduce((total, type) => total + type.runs, 0)
  return [
    ...lanes.filter((lane) => lane.key !== 'Subagents'),
    ...lanes.filter((lane) => lane.key === 'Subagents').map((lane) => ({ ...lane, runs })),
    ...withRest(agentTypes, LISTED_AGENT_TYPES).map((type) => ({ ...type, key: `  ${type.key}` })),
  ]
}

function agentColumns(report: CostReport): Column<AgentRow>[] {
  const percentile = (title: string, key: 'p50Usd' | 'p90Usd' | 'p95Usd', dropOrder: number): Column<AgentRow> => ({
    title,
    cell: (row) => (row[key] === undefined ? '' : usd(row[key])),
    dropOrder,
  })
  const perRun: Column<AgentRow>[] = [
    { title: 'Runs', cell: (row) => (row.runs === undefined ? '' : integer(row.runs)) },
    percentile('p50/run', 'p50Usd', 2),
    percentile('p90/run', 'p90Usd', 4),
    percentile('p95/run', 'p95Usd', 3),
  ]
  return [
    { title: 'Agent', cell: (row) => row.key ?? '', isText: true },
    ...(report.agentTypes.length > 0 ? perRun : []),
    ...costColumns(report),
  ]
}

const HEIGHT = 3

/** Cost per day as bars, with the dearest day's cost as the scale. */
function trendView(days: CostReport['days'], width: number): string[] {
  const costs = days.map((day) => day.costUsd)
  const peak = costs.reduce((highest, value) => Math.max(highest, value), 0)
  if (days.length < 2 || peak === 0) return []

  const { rows, lines, indent, valuesPerBar } = chartWithAxis(costs, usd(peak), { width, height: HEIGHT })
  const chartWidth = rows[0]?.length ?? 0
  const [first = '', last = ''] = [days[0]?.key.slice(5), days.at(-1)?.key.slice(5)]
  const unit = valuesPerBar === 1 ? 'cost per day' : `each bar is ${valuesPerBar} days, at their highest daily cost`
  const room = chartWidth - first.length - last.length - 1
  const middle = room >= unit.length + 4 ? pad(unit, Math.floor((room + unit.length) / 2), 'right') : ''
  return [...lines, dim(`${indent}${first}${pad(middle, Math.max(1, room))}${last}`)]
}
