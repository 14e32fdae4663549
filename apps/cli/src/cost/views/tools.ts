import type { FailureClassRow, FailureRate, ToolCall, ToolsReport } from '@interkit/stat-core/ledger'
import { cost, count, integer, labelSessions, NO_VALUE, rateWithin, shortId } from '../../print/format.ts'
import { type Column, table } from '../../print/table.ts'
import { dim } from '../../print/terminal.ts'
import { paragraph } from '../../print/text.ts'

const LISTED_TOOLS = 8
const LISTED_SESSIONS = 3
const NO_CALLS = 'No tool calls match.'

const CAUSES = { discovery: 'no such tool', sequencing: 'used wrongly or too soon', scale: 'too many tools' }

const CLASSES: Column<FailureClassRow>[] = [
  { title: 'Class', cell: ({ key }) => key, isText: true },
  { title: 'Kind', cell: ({ kind, category }) => (category ? CAUSES[category] : kind), isText: true, dropOrder: 2 },
  { title: 'Errors', cell: (row) => integer(row.count) },
  { title: 'Of all calls', cell: ({ rate, interval }) => rateWithin(rate, interval), dropOrder: 3 },
  { title: 'Requests', cell: ({ recoveryRequests }) => integer(recoveryRequests), dropOrder: 1 },
  {
    title: 'Recovery',
    cell: (row) =>
      row.recoveryRequests === 0 ? NO_VALUE : cost({ ...row, costUsd: row.recoveryCostUsd }).replace(/^\$/, '~$'),
  },
]

const CALLS: Column<ToolCall>[] = [
  { title: 'Session', cell: ({ sessionId }) => shortId(sessionId), dropOrder: 1 },
  { title: '#', cell: ({ sequence }) => String(sequence) },
  { title: 'Tool', cell: ({ tool }) => tool, isText: true },
  { title: 'After', cell: ({ precedingTool }) => precedingTool ?? NO_VALUE, isText: true, dropOrder: 3 },
  {
    title: 'Outcome',
    cell: ({ outcome, failureClass, isRetry }) => (failureClass ?? outcome) + (isRetry ? ', retry' : ''),
    isText: true,
  },
  {
    title: 'Error or file',
    cell: ({ errorText, filePath }) => errorText?.replace(/\s+/g, ' ').slice(0, 100) ?? filePath ?? '',
    isText: true,
    dropOrder: 2,
  },
]

export function toolsView(
  { totals, byTool, byClass, byCategory, bySession, byDistinctTools }: ToolsReport,
  width: number,
): string[] {
  if (totals.calls === 0) return [NO_CALLS]
  const sessions = labelSessions(bySession.filter(({ faults }) => faults > 0).slice(0, LISTED_SESSIONS))
  const kinds = `${count(totals.faults, 'fault')}, ${count(totals.refusals, 'refusal')}, ${count(totals.cancellations, 'cancellation')}`
  const categories = byCategory
    .filter((row) => row.count > 0)
    .map((row) => `${row.key === null ? 'anything else' : CAUSES[row.key]} ${integer(row.count)}`)
    .join(', ')
  const section = <TRow>(columns: Column<TRow>[], rows: TRow[]) =>
    rows.length === 0 ? [] : ['', ...table(columns, rows, { width })]
  return [
    ...paragraph(
      `${count(totals.calls, 'call')}, ${count(totals.errors, 'error')}: ${kinds}. Fault rate ${rateWithin(totals.faultRate, totals.interval)}.`,
      width,
    ),
    ...section(rateColumns('Tool'), byTool.slice(0, LISTED_TOOLS)),
    ...section(CLASSES, byClass),
    ...section(rateColumns('Sessions with most faults'), sessions),
    ...section(rateColumns('Distinct tools in a session'), byDistinctTools),
    '',
    ...paragraph(
      `${categories && `Faults by cause: ${categories}. `}Brackets hold 95% intervals. Recovery is an estimate: the requests from an error to its retry. --json lists every tool and session.`,
      width,
    ).map(dim),
  ]
}

export function toolCallsView({ calls }: { calls: ToolCall[] }, width: number): string[] {
  return calls.length === 0 ? [NO_CALLS] : table(CALLS, calls, { width })
}

function rateColumns(title: string): Column<FailureRate & { key: string }>[] {
  return [
    { title, cell: ({ key }) => key, isText: true },
    { title: 'Calls', cell: ({ calls }) => integer(calls) },
    { title: 'Faults', cell: ({ faults }) => integer(faults) },
    { title: 'Fault rate', cell: ({ faultRate, interval }) => rateWithin(faultRate, interval), dropOrder: 1 },
    { title: 'Retries', cell: ({ retries }) => integer(retries), dropOrder: 2 },
  ]
}
