import type { CcusageBlock, CcusageReport, CcusageRow } from '@interkit/adapters-claude/ccusage'
import { compact, integer, localTime, percent, shortModel, usd } from '../print/format.ts'
import { type Column, table } from '../print/table.ts'
import { terminalWidth } from '../print/terminal.ts'

export interface TableFlags {
  breakdown?: boolean
  compact?: boolean
  cost: boolean
  projectAliases?: string
  timezone?: string
}

type Line = Pick<CcusageRow, 'inputTokens' | 'outputTokens' | 'cacheCreationTokens' | 'cacheReadTokens'> & {
  name: string
  models: string[]
  cost: number
}

const COMPACT_WIDTH = 80

export function ccusageView(report: CcusageReport | null, flags: TableFlags): string[] {
  if (report === null) return ['No session has that id.']
  const lines = linesOf(report, flags)
  if (lines.length === 0) return ['No requests match.']
  const { totals } = report
  const total = totals && { ...totals, name: 'Total', models: [], cost: totals.totalCost }
  const width = Math.min(terminalWidth(), flags.compact ? COMPACT_WIDTH : Number.POSITIVE_INFINITY)
  const open = report.blocks?.find(({ projection }) => projection !== null)
  return [...table(columns(flags), lines, { width, total }), ...(open ? ['', projectionOf(open, flags)] : [])]
}

function linesOf({ entries, blocks, projects, ...report }: CcusageReport, flags: TableFlags): Line[] {
  const time = (iso: string) => localTime(iso, flags.timezone)
  if (entries)
    return entries.map((one) => ({ ...one, name: time(one.timestamp), models: [one.model], cost: one.costUSD }))
  if (blocks) {
    return blocks
      .filter(({ isGap }) => !isGap)
      .map(({ startTime, isActive, models, costUSD, tokenCounts: tokens }) => ({
        ...{ name: time(startTime) + (isActive ? ' (open)' : ''), models, cost: costUSD, ...tokens },
        ...{ cacheCreationTokens: tokens.cacheCreationInputTokens, cacheReadTokens: tokens.cacheReadInputTokens },
      }))
  }
  const aliases = new Map(
    flags.projectAliases?.split(',').map((pair) => pair.split('=', 2).map((part) => part.trim()) as [string, string]),
  )
  const rows = Object.values(projects ?? report)
    .filter(Array.isArray)
    .flat() as CcusageRow[]
  return rows.flatMap((row) => {
    const label = row.date ?? row.week ?? row.month ?? row.period ?? row.sessionId
    const project = projects && row.project !== undefined ? `${aliases.get(row.project) ?? row.project} ` : ''
    const byModel = row.modelBreakdowns.map((one) => ({ ...one, name: '', models: [one.modelName] }))
    return [
      { ...row, name: project + label, models: row.modelsUsed, cost: row.totalCost },
      ...(flags.breakdown ? byModel : []),
    ]
  })
}

function columns({ cost }: TableFlags): Column<Line>[] {
  const tokens = (title: string, of: (line: Line) => number, dropOrder?: number): Column<Line> => ({
    title,
    cell: (line) => integer(of(line)),
    brief: (line) => compact(of(line)),
    dropOrder,
  })
  return [
    { title: '', cell: ({ name }) => name, isText: true },
    { title: 'Models', cell: ({ models }) => models.map(shortModel).join(', '), isText: true },
    tokens('Input', (line) => line.inputTokens, 2),
    tokens('Output', (line) => line.outputTokens, 1),
    tokens('Cache write', (line) => line.cacheCreationTokens, 4),
    tokens('Cache read', (line) => line.cacheReadTokens, 3),
    tokens('Tokens', (line) => line.inputTokens + line.outputTokens + line.cacheCreationTokens + line.cacheReadTokens),
    ...(cost ? [{ title: 'Cost', cell: (line: Line) => usd(line.cost) }] : []),
  ]
}

function projectionOf({ projection, tokenLimitStatus: limit }: CcusageBlock, { cost }: TableFlags): string {
  const { totalTokens, totalCost, remainingMinutes } = projection as NonNullable<typeof projection>
  const extras = [cost && usd(totalCost), limit && `${percent(limit.percentUsed / 100)} of the limit`].filter(Boolean)
  return `The open block ends in ${remainingMinutes} minutes. By ccusage's formula, it would reach ${[`${compact(totalTokens)} tokens`, ...extras].join(', ')}.`
}
