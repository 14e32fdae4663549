import type { InterspectExport } from '@interkit/adapters-claude/interverse'
import type { CostSignal, SignalRow } from '@interkit/stat-core/ledger'
import { count, integer, rateWithin, usd } from '../print/format.ts'
import { type Column, table } from '../print/table.ts'
import { dim, plain } from '../print/terminal.ts'
import { paragraph } from '../print/text.ts'
import { AGENT_COLUMN, spread } from '../views/agents.ts'
import { NO_SUBAGENT_RUNS } from '../views/notices.ts'

const dollars = (value: number | null, { isEstimated }: SignalRow) =>
  (isEstimated && value !== null ? '~' : '') + usd(value)

const SUMMARY: Column<SignalRow>[] = [
  AGENT_COLUMN,
  { title: 'Runs', cell: ({ runs }) => integer(runs) },
  { title: 'Per run', cell: (row) => dollars(row.costPerRunUsd, row) },
  { title: 'Beads', cell: ({ beads }) => integer(beads), dropOrder: 3 },
  { title: 'Per bead', cell: (row) => dollars(row.costPerBeadUsd, row), dropOrder: 1 },
  { title: 'Tool failures', cell: ({ failureRate }) => rateWithin(failureRate.value, failureRate), dropOrder: 2 },
]

export function signalView({ rows }: CostSignal, width: number): string[] {
  if (rows.length === 0) return [NO_SUBAGENT_RUNS]
  const total = (key: 'unpricedRuns' | 'incompleteRequests') => rows.reduce((sum, row) => sum + row[key], 0)
  const notes = [
    'Figures per run are of whole runs. Brackets hold 95% intervals, where there are enough runs for one.',
    total('unpricedRuns') > 0 && `Costs leave out ${count(total('unpricedRuns'), 'unpriced run')}.`,
    total('incompleteRequests') > 0 &&
      `The output of ${count(total('incompleteRequests'), 'request')} is a lower bound.`,
    rows.some(({ isEstimated }) => isEstimated) && 'A row with ~ rests on estimated cache rates.',
  ]
  return [
    ...table(SUMMARY, rows, { width }),
    '',
    ...table(
      spread('Cost per run', (row: SignalRow) => row.runCostUsd, usd),
      rows,
      { width },
    ),
    '',
    ...paragraph(notes.filter(Boolean).join(' '), width).map(dim),
  ]
}

export function interspectView(sent: InterspectExport, width: number): string[] {
  const { database, event, written, alreadyThere } = sent.interspect
  const outcome = `Wrote ${count(written, 'row')} to ${plain(database)}, which had ${alreadyThere} already. Routing stays as it is until interspect reads the event ${event}.`
  return [...signalView(sent, width), '', ...paragraph(outcome, width)]
}
