import type { Fanout, FanoutReport } from '@interkit/stat-core/ledger'
import { NO_SUBAGENT_RUNS } from '../../command/notices.ts'
import { cost, duration, integer, labelSessions, NO_VALUE, percent, times } from '../../print/format.ts'
import { type Column, table } from '../../print/table.ts'
import { bold, dim } from '../../print/terminal.ts'
import { paragraph, wrap } from '../../print/text.ts'
import { fanoutMeasures, INLINE_NOTE, VERDICTS } from '../../wording/fanout.ts'

type Row = Fanout & { key: string }

const LISTED_SESSIONS = 8

export function fanoutView({ overall, byAgent, bySession }: FanoutReport, width: number): string[] {
  if (overall.runs === 0) return [NO_SUBAGENT_RUNS]
  const sessions = labelSessions(bySession.slice(0, LISTED_SESSIONS))
  const more =
    bySession.length > LISTED_SESSIONS
      ? ` --json has all ${integer(bySession.length)} sessions, and each verdict's reasons.`
      : " --json has each verdict's reasons."
  return [
    ...wrap(`Fan-out: ${bold(VERDICTS[overall.verdict].full)}`, width),
    ...paragraph(overall.reasons.join(' '), width),
    '',
    ...fanoutMeasures(overall).flatMap(([name, text]) => wrap(`${dim(`${name}:`)} ${text}`, Math.min(width, 100), 2)),
    '',
    ...table(columns('Agent'), byAgent, { width }),
    '',
    ...table(columns('Session'), sessions, { width }),
    '',
    ...paragraph(INLINE_NOTE + more, width).map(dim),
  ]
}

function columns(title: string): Column<Row>[] {
  return [
    { title, cell: ({ key }) => key, isText: true },
    { title: 'Runs', cell: ({ runs }) => integer(runs), dropOrder: 3 },
    {
      title: 'Cost',
      cell: ({ subagentCostUsd, unpricedRequests }) => cost({ costUsd: subagentCostUsd, unpricedRequests }),
    },
    {
      title: '× inline',
      cell: (row) => times(row.isolation.timesInline),
      dropOrder: 1,
    },
    { title: '× main', cell: ({ multiplier }) => times(multiplier), dropOrder: 4 },
    { title: 'At once', cell: ({ parallelism }) => parallelism.ratio?.toFixed(1) ?? NO_VALUE, dropOrder: 2 },
    { title: 'Saved', cell: ({ parallelism }) => duration(parallelism.timeSavedMs), dropOrder: 5 },
    { title: 'Files read twice', cell: ({ independence }) => integer(independence.sharedReads), dropOrder: 8 },
    { title: 'Edited twice', cell: ({ independence }) => integer(independence.sharedWrites), dropOrder: 6 },
    { title: 'Context', cell: ({ context }) => percent(context.subagents.p95Share), dropOrder: 7 },
    {
      title: 'Verdict',
      cell: ({ verdict }) => VERDICTS[verdict].full,
      brief: ({ verdict }) => VERDICTS[verdict].short,
    },
  ]
}
