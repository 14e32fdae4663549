import type { AgentRow, AgentsReport, Percentiles } from '@interkit/stat-core/ledger'
import { NO_SUBAGENT_RUNS } from '../../command/notices.ts'
import {
  compact,
  cost,
  count,
  duration,
  integer,
  NO_VALUE,
  rateWithin,
  shortId,
  shortModel,
  usd,
} from '../../print/format.ts'
import { type Column, table } from '../../print/table.ts'
import { dim } from '../../print/terminal.ts'
import { paragraph } from '../../print/text.ts'

type Run = AgentsReport['dearestRuns'][number]
type Named = Pick<AgentRow, 'agent' | 'model'>

const time = (milliseconds: number | null) => (milliseconds === null ? NO_VALUE : duration(milliseconds))
export const AGENT_COLUMN: Column<Named> = {
  title: 'Agent',
  cell: ({ agent, model }) => (model === null ? agent : `${agent} on ${shortModel(model)}`),
  isText: true,
}

const SUMMARY: Column<AgentRow>[] = [
  { title: '#', cell: ({ rank }) => String(rank ?? NO_VALUE) },
  AGENT_COLUMN,
  { title: 'Runs', cell: ({ runs }) => integer(runs) },
  { title: 'Per run', cell: ({ costPerRunUsd }) => usd(costPerRunUsd) },
  {
    title: 'Cost',
    cell: ({ costUsd, unpricedRuns }) => cost({ costUsd, unpricedRequests: unpricedRuns }),
    dropOrder: 1,
  },
  { title: 'p50 time', cell: ({ medianDurationMs }) => time(medianDurationMs), dropOrder: 2 },
  { title: 'Tool errors', cell: ({ toolErrorRate }) => rateWithin(toolErrorRate.value, toolErrorRate), dropOrder: 3 },
]

const DEAREST: Column<Run>[] = [
  {
    title: 'Dearest runs',
    cell: ({ agent, description }) => (description === null ? agent : `${agent}: ${description}`),
    isText: true,
  },
  { title: 'Session', cell: ({ sessionId }) => shortId(sessionId), dropOrder: 1 },
  { title: 'Model', cell: ({ model }) => shortModel(model), dropOrder: 2 },
  { title: 'Time', cell: ({ durationMs }) => time(durationMs), dropOrder: 3 },
  { title: 'Cost', cell: cost },
]

export function agentsView({ rows, dearestRuns, fewestRunsToRank }: AgentsReport, width: number): string[] {
  if (rows.length === 0) return [NO_SUBAGENT_RUNS]
  const unranked =
    rows.some(({ rank }) => rank === null) && `Types with under ${fewestRunsToRank} priced runs have too few to rank.`
  return [
    ...table(SUMMARY, rows, { width }),
    '',
    ...table(
      spread('Cost per run', (row: AgentRow) => row.runCostUsd, usd),
      rows,
      { width },
    ),
    '',
    ...table(
      spread('Tokens per run', (row: AgentRow) => row.runTokens, compact),
      rows,
      { width },
    ),
    '',
    ...table(DEAREST, dearestRuns, { width }),
    '',
    ...runNotes(rows, [unranked], width),
  ]
}

/** What stands under any table of figures per run, around the table's `own` notes. */
export function runNotes(
  rows: readonly { incompleteRequests: number }[],
  own: (string | false)[],
  width: number,
): string[] {
  const incomplete = rows.reduce((sum, row) => sum + row.incompleteRequests, 0)
  const notes = [
    'Figures per run are of whole runs. Brackets hold 95% intervals, where there are enough runs for one.',
    ...own,
    incomplete > 0 && `The output of ${count(incomplete, 'request')} is a lower bound.`,
  ]
  return paragraph(notes.filter(Boolean).join(' '), width).map(dim)
}

/** An agent's name under `title`, and its percentiles with their intervals. */
export function spread<TRow extends Named>(
  title: string,
  pick: (row: TRow) => Percentiles,
  format: (value: number) => string,
): Column<TRow>[] {
  const column = (key: keyof Percentiles, dropOrder?: number): Column<TRow> => ({
    title: key,
    cell(row) {
      const { value, lower, upper } = pick(row)[key]
      if (value === null) return NO_VALUE
      return lower === null || upper === null
        ? format(value)
        : `${format(value)} (${format(lower)}–${format(upper)})`.replace(/(?<=[(–])\$/g, '')
    },
    dropOrder,
  })
  return [{ ...AGENT_COLUMN, title }, column('p50'), column('p90', 2), column('p95', 1)]
}
