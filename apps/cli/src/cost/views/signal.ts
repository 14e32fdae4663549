import type { InterspectExport } from '@interkit/adapters-claude/interverse'
import type { CostSignal, SignalRow } from '@interkit/stat-core/ledger'
import { NO_SUBAGENT_RUNS } from '../../command/notices.ts'
import { count, integer, rateWithin, usd } from '../../print/format.ts'
import { plain } from '../../print/safe-text.ts'
import { type Column, table } from '../../print/table.ts'
import { paragraph } from '../../print/text.ts'
import { AGENT_COLUMN, runNotes, spread } from './agents.ts'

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
  const unpriced = rows.reduce((sum, row) => sum + row.unpricedRuns, 0)
  const notes = [
    unpriced > 0 && `Costs leave out ${count(unpriced, 'unpriced run')}.`,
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
    ...runNotes(rows, notes, width),
  ]
}

export function interspectView(sent: InterspectExport, width: number): string[] {
  const { database, event, written, alreadyThere } = sent.interspect
  const outcome = `Wrote ${count(written, 'row')} to ${plain(database)}, which had ${alreadyThere} already. Routing stays as it is until interspect reads the event ${event}.`
  return [...signalView(sent, width), '', ...paragraph(outcome, width)]
}
