import type { CarriedCost, SessionNode, SessionReport } from '@interkit/stat-core/ledger'
import { chartWithAxis } from '../../print/chart.ts'
import {
  compact,
  cost,
  count,
  duration,
  integer,
  localTime,
  NO_VALUE,
  percent,
  shortModel,
  usd,
} from '../../print/format.ts'
import { plain } from '../../print/safe-text.ts'
import { type Column, table } from '../../print/table.ts'
import { bold, dim } from '../../print/terminal.ts'
import { paragraph, shorten, wrap } from '../../print/text.ts'
import { carriedName } from '../../wording/session.ts'
import { gapsView } from './gaps.ts'

interface Row {
  node: SessionNode
  label: string
}

const CHART = { width: 76, height: 4 }

const COLUMNS: Column<Row>[] = [
  { title: 'Agent', cell: ({ label }) => label, isText: true },
  {
    title: 'Model',
    cell: ({ node: { models } }) => shortModel(models[0] ?? NO_VALUE) + (models.length > 1 ? '+' : ''),
    dropOrder: 2,
  },
  {
    title: 'Time',
    cell: ({ node }) => (node.durationMs === null ? NO_VALUE : duration(node.durationMs)),
    dropOrder: 3,
  },
  { title: 'Requests', cell: ({ node }) => integer(node.requests), dropOrder: 5 },
  { title: 'Peak', cell: ({ node }) => compact(node.peakContextTokens), dropOrder: 4 },
  { title: 'Own', cell: ({ node }) => cost(node) },
  {
    title: 'Subtree',
    cell: ({ node }) => cost({ costUsd: node.subtreeCostUsd, unpricedRequests: node.subtreeUnpricedRequests }),
    dropOrder: 1,
  },
]

const LISTED_PARTS = 8
const CARRIED_COLUMNS: Column<CarriedCost>[] = [
  { title: 'What filled the context', cell: carriedName, isText: true },
  { title: 'Tokens added', cell: ({ tokens }) => compact(tokens), dropOrder: 1 },
  { title: 'Cost to carry', cell: ({ costUsd }) => usd(costUsd) },
  { title: '', cell: ({ share }) => percent(share), dropOrder: 2 },
]

export function sessionView(report: SessionReport, width: number): string[] {
  const { root, totals } = report
  const started = root.startedAt === null ? '' : `, started ${localTime(root.startedAt, report.timezone)}`
  return [
    ...wrap(`${bold(cost(totals))} in session ${plain(report.sessionId)}`, width),
    ...(report.title === null ? [] : [shorten(plain(report.title), width)]),
    ...paragraph(`${plain(report.project ?? 'No project')}${started}`, width),
    '',
    ...table(COLUMNS, rowsOf(root, '', ''), { width }),
    ...contextChart(root, width),
    ...(report.carried.length === 0
      ? []
      : ['', ...table(CARRIED_COLUMNS, report.carried.slice(0, LISTED_PARTS), { width })]),
    ...gapsView(report, width),
  ]
}

function rowsOf(node: SessionNode, branch: string, indent: string): Row[] {
  const label = branch + node.agent + (node.description === null ? '' : `: ${node.description}`)
  const children = node.children.flatMap((child, index) =>
    index === node.children.length - 1
      ? rowsOf(child, `${indent}└ `, `${indent}  `)
      : rowsOf(child, `${indent}├ `, `${indent}│ `),
  )
  return [{ node, label }, ...children]
}

function contextChart({ context, compactions, peakContextTokens }: SessionNode, width: number): string[] {
  if (context.length < 2 || peakContextTokens === 0) return []
  const sizes = context.map(({ tokens }) => tokens)
  const size = { ...CHART, width: Math.min(CHART.width, width) }
  const { rows, lines, indent, valuesPerBar, barWidth } = chartWithAxis(sizes, compact(peakContextTokens), size)

  const marks = Array.from(rows[0] ?? '', () => ' ')
  for (const { at } of compactions) {
    const before = context.findLastIndex((request) => at !== null && request.at !== null && request.at <= at)
    if (before >= 0) marks[Math.floor(before / valuesPerBar) * barWidth] = '▲'
  }
  const markLine = marks.join('').trimEnd()
  return [
    '',
    ...wrap(
      `Context of the main thread, by request${markLine === '' ? '' : `; ▲ ${count(compactions.length, 'compaction')}`}`,
      width,
    ).map(dim),
    ...lines,
    ...(markLine === '' ? [] : [indent + markLine]),
  ]
}
