import type { Fanout, FanoutReport, FanoutVerdict } from '@interkit/stat-core/ledger'
import {
  compact,
  cost,
  count,
  duration,
  integer,
  NO_VALUE,
  percent,
  sessionLabel,
  times,
  usd,
} from '../print/format.ts'
import { type Column, table } from '../print/table.ts'
import { bold, dim } from '../print/terminal.ts'
import { paragraph, wrap } from '../print/text.ts'
import { NO_SUBAGENT_RUNS } from './notices.ts'

type Row = Fanout & { key: string }

const LISTED_SESSIONS = 8

export const VERDICTS: Record<FanoutVerdict, { full: string; short: string }> = {
  'pays-through-parallelism': { full: 'pays through parallelism', short: 'parallelism' },
  'pays-through-isolation': { full: 'pays through isolation', short: 'isolation' },
  'better-inline': { full: 'better inline', short: 'better inline' },
  'too-little-data': { full: 'too little data', short: 'too few' },
}

export function fanoutView({ overall, byAgent, bySession }: FanoutReport, width: number): string[] {
  if (overall.runs === 0) return [NO_SUBAGENT_RUNS]
  const sessions = bySession
    .slice(0, LISTED_SESSIONS)
    .map((row) => ({ ...row, key: sessionLabel(row.key, row.project) }))
  const more =
    bySession.length > LISTED_SESSIONS
      ? ` --json has all ${integer(bySession.length)} sessions, and each verdict's reasons.`
      : " --json has each verdict's reasons."
  return [
    ...wrap(`Fan-out: ${bold(VERDICTS[overall.verdict].full)}`, width),
    ...paragraph(overall.reasons.join(' '), width),
    '',
    ...measures(overall).flatMap((line) => wrap(line, Math.min(width, 100), 2)),
    '',
    ...table(columns('Agent'), byAgent, { width }),
    '',
    ...table(columns('Session'), sessions, { width }),
    '',
    ...paragraph(`× inline is the cost over an estimate of the same work done by the parent.${more}`, width).map(dim),
  ]
}

function measures({ runs, sessions, multiplier, parallelism, independence, isolation, context }: Fanout): string[] {
  const use = ({ p95Tokens, p95Share }: Fanout['context']['main']) =>
    p95Tokens === null ? NO_VALUE : `${compact(p95Tokens)} (${percent(p95Share)} of the window)`
  const keptOut = `${compact(isolation.keptOutTokens)} tokens kept out; ${usd(isolation.costUsd)} against about ${usd(isolation.estimatedInlineUsd)} inline`
  return [
    `${dim('Multiplier:')} ${times(multiplier)} the main threads' cost, from ${count(runs, 'run')} in ${count(sessions, 'session')}`,
    `${dim('Parallelism:')} ${duration(parallelism.workingMs)} of work in ${duration(parallelism.wallMs)}, at most ${parallelism.peakConcurrency} at once`,
    `${dim('Independence:')} siblings shared ${integer(independence.sharedReads)} of ${integer(independence.filesRead)} files read, ${integer(independence.sharedWrites)} of ${integer(independence.filesWritten)} written`,
    `${dim('Isolation:')} ${isolation.runs === 0 ? 'no estimate' : keptOut}`,
    `${dim('Context p95:')} main ${use(context.main)}, subagents ${use(context.subagents)}`,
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
      cell: ({ isolation }) =>
        times(isolation.estimatedInlineUsd > 0 ? isolation.costUsd / isolation.estimatedInlineUsd : null),
      dropOrder: 1,
    },
    { title: '× main', cell: ({ multiplier }) => times(multiplier), dropOrder: 4 },
    { title: 'At once', cell: ({ parallelism }) => parallelism.ratio?.toFixed(1) ?? NO_VALUE, dropOrder: 2 },
    { title: 'Saved', cell: ({ parallelism }) => duration(parallelism.timeSavedMs), dropOrder: 5 },
    {
      title: 'Shared r/w',
      cell: ({ independence }) => `${independence.sharedReads}/${independence.sharedWrites}`,
      dropOrder: 6,
    },
    { title: 'Context', cell: ({ context }) => percent(context.subagents.p95Share), dropOrder: 7 },
    {
      title: 'Verdict',
      cell: ({ verdict }) => VERDICTS[verdict].full,
      brief: ({ verdict }) => VERDICTS[verdict].short,
    },
  ]
}
