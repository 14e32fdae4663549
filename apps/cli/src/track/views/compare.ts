import type { ComparedGroup, Comparison, PassRates } from '@interkit/track-core/store'
import { count, integer } from '../../print/format.ts'
import { plain } from '../../print/safe-text.ts'
import { type Column, table } from '../../print/table.ts'
import { bad, bold, caution, dim, good, terminalWidth } from '../../print/terminal.ts'
import { paragraph } from '../../print/text.ts'
import { figure, range } from '../../wording/metrics.ts'
import { PASS_RATE_COLUMNS } from './figures.ts'

const VERDICT_STYLES = { better: good, worse: bad, undecided: caution }

export function compareView(
  { metric, statistic, direction, base, changes, leftOut }: Comparison,
  { at, by }: { at?: string; by?: string },
): string[] {
  const width = terminalWidth()
  const groups = [base, ...changes.map(({ group }) => group)]
  const keyColumn: Column<{ key: string }> = { title: plain(by ?? at ?? ''), cell: ({ key }) => key, isText: true }
  const columns: Column<ComparedGroup>[] = [
    keyColumn,
    { title: 'Observations', cell: ({ observations }) => integer(observations), dropOrder: 1 },
    { title: 'Samples', cell: ({ samples }) => integer(samples) },
    { title: 'Estimate', cell: ({ estimate }) => figure(estimate) },
    { title: 'Interval', cell: ({ interval }) => range(interval) },
  ]
  const passRates = groups.flatMap(({ key, passRates }) => passRates.map((rates) => ({ key, ...rates })))

  return [
    `${bold(plain(metric))}  ${dim(`${statistic}, ${direction} is better`)}`,
    '',
    ...table(columns, groups, { width }),
    ...changes.flatMap(({ group, verdict, difference, interval, reason }) => {
      const change = difference === null ? '' : `The difference is ${difference > 0 ? '+' : ''}${figure(difference)}`
      const within = interval.lower === null && interval.upper === null ? '' : ` (${range(interval, 0)})`
      return [
        '',
        `${VERDICT_STYLES[verdict](verdict)}: ${plain(group.key)} against ${plain(base.key)}`,
        ...paragraph(change === '' ? reason : `${change}${within}. ${reason}`, width, 2),
      ]
    }),
    ...(passRates.length === 0
      ? []
      : ['', ...table<PassRates & { key: string }>([keyColumn, ...PASS_RATE_COLUMNS], passRates, { width })]),
    ...(leftOut === 0
      ? []
      : ['', ...paragraph(plain(`Left out: ${count(leftOut, 'observation')} without "${by}".`), width)]),
  ]
}
