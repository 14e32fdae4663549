import type { CostPerCommit } from '@interkit/adapters-claude'
import type { CostReport, Finding } from '@interkit/stat-core/ledger'
import { cost, count, percent, usd } from '../../print/format.ts'
import { plain } from '../../print/safe-text.ts'
import { type Column, table } from '../../print/table.ts'
import { bold, dim } from '../../print/terminal.ts'
import { wrap } from '../../print/text.ts'
import { VERDICTS } from '../../wording/fanout.ts'

export type PerCommit = CostPerCommit | { problem: string }

/** The overview's share of `waste`, `fanout` and the cost per commit. */
export function highlightsView(
  { topFindings, fanout }: CostReport,
  perCommit: PerCommit | undefined,
  width: number,
): string[] {
  const columns: Column<Finding>[] = [
    { title: 'Waste (see `interkit waste`)', cell: ({ title }) => title, isText: true },
    { title: 'Estimate', cell: ({ estimatedUsd }) => usd(estimatedUsd) },
    { title: '', cell: ({ shareOfCost }) => percent(shareOfCost).padStart(4), dropOrder: 1 },
  ]
  const lines = [
    ...(fanout.runs === 0 ? [] : [`Fan-out: ${bold(VERDICTS[fanout.verdict].full)} ${dim('(see `interkit fanout`)')}`]),
    ...(perCommit === undefined ? [] : [`Per commit: ${perCommitText(perCommit)}`]),
  ]
  return [
    ...(topFindings.length === 0 ? [] : ['', ...table(columns, topFindings, { width, fill: true })]),
    ...(lines.length === 0 ? [] : ['', ...lines.flatMap((line) => wrap(line, width, 2))]),
  ]
}

function perCommitText(perCommit: PerCommit): string {
  if ('problem' in perCommit) return plain(perCommit.problem)
  const { commits, costPerCommitUsd, method } = perCommit
  const figure = costPerCommitUsd === null ? 'none landed' : bold(cost({ ...perCommit, costUsd: costPerCommitUsd }))
  return `${figure}, from ${cost(perCommit)} and ${count(commits, 'commit')} (${plain(method)})`
}
