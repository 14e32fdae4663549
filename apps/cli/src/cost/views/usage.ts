import type { Grouping, Tokens } from '@interkit/stat-core'
import type { OpenBlock, SessionLabel, UsageReport } from '@interkit/stat-core/ledger'
import { DEMO_LABEL, NOTHING_MATCHES } from '../../command/notices.ts'
import { compact, cost, duration, integer, localTime, shortId, shortNames, usd } from '../../print/format.ts'
import { csvLine } from '../../print/safe-text.ts'
import { type Column, table } from '../../print/table.ts'
import { print, terminalWidth, warn } from '../../print/terminal.ts'
import { wrap } from '../../print/text.ts'
import { gapSentences } from '../../wording/gaps.ts'
import { DEMO_NOTICE } from '../../wording/report.ts'
import { gapsView } from './gaps.ts'

type Row = Omit<UsageReport['rows'][number], 'key'>

const WIDE = 160

const CSV_KEYS = [
  'requests',
  'inputTokens',
  'outputTokens',
  'cacheWrite5mTokens',
  'cacheWrite1hTokens',
  'cacheReadTokens',
  'webSearches',
  'costUsd',
  'unpricedRequests',
  'incompleteRequests',
] as const

export function printUsageCsv(report: UsageReport, { demo }: { demo?: boolean }): void {
  const rows = report.rows.map((row) => csvLine([...row.keys, ...CSV_KEYS.map((key) => row[key])]))
  // Programs read a single grouping's column as `key`.
  const names = report.groupings.length === 1 ? ['key'] : report.groupings
  print([csvLine([...names, ...CSV_KEYS]), ...rows])
  if (demo) warn(DEMO_NOTICE)
  for (const sentence of gapSentences(report)) warn(`Left out: ${sentence}`)
}

export function printUsageTable(report: UsageReport, { demo }: { demo?: boolean }, sessions: SessionLabel[]): void {
  const width = terminalWidth()
  const total = { keys: ['Total'], ...report.totals }
  const names = sessionNames(sessions, report.timezone)
  const rows = report.rows.map((row) => ({ ...row, keys: labelsOf(row, report, names) }))
  print([
    ...(demo ? [DEMO_LABEL] : []),
    ...(rows.length === 0 ? wrap(NOTHING_MATCHES, width) : table(columns(report), rows, { width, total })),
    ...(report.openBlock ? ['', ...wrap(openBlockSentence(report.openBlock, report.timezone), width)] : []),
    ...gapsView(report, width),
  ])
}

function labelsOf({ keys }: Row, { groupings, timezone }: UsageReport, sessions: Map<string, string>): string[] {
  return keys.map((key, index) => {
    if (key === null) return '(none)'
    if (groupings[index] === 'session') return sessions.get(key) ?? key
    return groupings[index] === 'block' ? localTime(key, timezone) : key
  })
}

function sessionNames(sessions: SessionLabel[], timezone: string): Map<string, string> {
  const nameOf = shortNames(sessions.map(({ project }) => project))
  return new Map(
    sessions.map(({ sessionId, startedAt, project, title }) => [
      sessionId,
      [
        shortId(sessionId),
        startedAt && localTime(startedAt, timezone).slice(0, 10),
        nameOf(project),
        title && `· ${title}`,
      ]
        .filter(Boolean)
        .join(' '),
    ]),
  )
}

function titleOf(by: Grouping): string {
  if (by.startsWith('tag:')) return by.slice('tag:'.length)
  const titles: Record<string, string> = { week: 'Week of', pr: 'Pull request', 'mcp-server': 'MCP server' }
  return titles[by] ?? by.charAt(0).toUpperCase() + by.slice(1)
}

function columns({ groupings }: UsageReport): Column<Row>[] {
  const tokens = (title: string, key: keyof Tokens, dropOrder: number): Column<Row> => ({
    title,
    cell: (row) => integer(row[key]),
    brief: (row) => compact(row[key]),
    dropOrder,
  })
  const kinds = [
    tokens('Input', 'inputTokens', 6),
    tokens('Output', 'outputTokens', 2),
    tokens('Write 5m', 'cacheWrite5mTokens', 5),
    tokens('Write 1h', 'cacheWrite1hTokens', 4),
    tokens('Cache read', 'cacheReadTokens', 3),
  ]
  return [
    ...groupings.map((by, index) => ({ title: titleOf(by), cell: (row: Row) => row.keys[index] ?? '', isText: true })),
    { title: 'Requests', cell: (row) => integer(row.requests), dropOrder: 1 },
    // A session's title needs the room more.
    ...(groupings.includes('session') && terminalWidth() < WIDE ? [] : kinds),
    { title: 'Cost', cell: cost },
  ]
}

function openBlockSentence(block: OpenBlock, timezone: string): string {
  const ends = `The open block ends at ${localTime(block.end, timezone).slice(-5)}, in ${duration(block.minutesLeft * 60_000)}.`
  if (block.tokensPerMinute === null) return `${ends} It is too young for a burn rate.`
  if (block.costUsdPerHour === null)
    return `${ends} It burns ${compact(block.tokensPerMinute)} tokens a minute, some without a price.`
  const rate = `${usd(block.costUsdPerHour)} an hour (${compact(block.tokensPerMinute)} tokens a minute)`
  return `${ends} It burns ${rate}, and would reach about ${usd(block.projectedCostUsd)}.`
}
