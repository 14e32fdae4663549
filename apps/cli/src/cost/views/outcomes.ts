import type { OutcomeRow, OutcomesReport } from '@interkit/stat-core/ledger'
import { cost, NO_VALUE, percent, usd } from '../../print/format.ts'
import { plain } from '../../print/safe-text.ts'
import { type Column, table } from '../../print/table.ts'
import { bold } from '../../print/terminal.ts'
import { paragraph, wrap } from '../../print/text.ts'

const MEANINGS = {
  merged: 'Merged',
  direct: 'Made on the trunk',
  open: 'Not landed yet',
  abandoned: 'Never landed',
  unknown: 'Git does not tell',
} as const

const COLUMNS: Column<OutcomeRow>[] = [
  { title: 'Branch', cell: ({ branch }) => branch ?? '(none)', isText: true },
  {
    title: 'Pull request',
    cell: ({ pr }) => pr ?? NO_VALUE,
    brief: ({ pr }) => pr?.replace(/.*#/, '#') ?? NO_VALUE,
    isText: true,
  },
  { title: 'Last work', cell: ({ lastAt }) => lastAt?.slice(0, 10) ?? NO_VALUE, dropOrder: 1 },
  { title: 'Cost', cell: cost },
  { title: 'Outcome', cell: ({ outcome }) => outcome, isText: true, isWhole: true },
  { title: 'Why', cell: ({ evidence }) => evidence, isText: true, dropOrder: 2 },
]

export function outcomesView(report: OutcomesReport & { repository: string }, width: number): string[] {
  const { rows, byOutcome, costUsd, merged, costPerMergedUsd, repository } = report
  if (rows.length === 0)
    return paragraph(
      plain(`No session that matches ran inside ${repository}. If it has moved, name its old folder with --project.`),
      width,
    )
  const each =
    merged === 0 ? '' : ` Merged pull requests and branches: ${merged}, at ${bold(usd(costPerMergedUsd))} each.`
  const shares = Object.entries(MEANINGS).map(([outcome, name]) => ({
    name,
    amount: byOutcome[outcome as keyof typeof MEANINGS],
  }))
  const shareColumns: Column<(typeof shares)[number]>[] = [
    { title: 'What became of it', cell: ({ name }) => name, isText: true },
    { title: 'Cost', cell: ({ amount }) => usd(amount) },
    { title: '', cell: ({ amount }) => percent(amount / costUsd) },
  ]
  return [
    ...wrap(`${bold(cost(report))} was spent in ${plain(repository)}.${each}`, width),
    '',
    ...table(
      shareColumns,
      shares.filter(({ amount }) => amount > 0),
      { width },
    ),
    '',
    ...table(COLUMNS, rows, { width }),
  ]
}
