import type { Interval } from '@interkit/stat-core/statistics'
import type { ComparedGroup, Comparison, MetricChange, PassRates } from '@interkit/track-core/store'
import { count, integer } from '../../print/format.ts'
import { plain } from '../../print/safe-text.ts'
import { type Column, table } from '../../print/table.ts'
import { bad, bold, caution, dim, good, terminalWidth } from '../../print/terminal.ts'
import { paragraph } from '../../print/text.ts'
import { figure, range, rangeOf } from '../../wording/metrics.ts'
import { PASS_RATE_COLUMNS } from './figures.ts'

const VERDICT_STYLES = { better: good, worse: bad, undecided: caution }
const TASKS: Column<ComparedGroup> = { title: 'Tasks', cell: ({ tasks }) => integer(tasks), dropOrder: 1 }
const PROMPTS: Column<ComparedGroup> = { title: 'Prompts', cell: ({ prompts }) => integer(prompts ?? 0) }

export function compareView(
  { metric, statistic, direction, base, changes, leftOut, problem }: Comparison,
  { at, by }: { at?: string; by?: string },
): string[] {
  const width = terminalWidth()
  const groups = [base, ...changes.map(({ group }) => group)]
  const keyColumn: Column<{ key: string }> = { title: plain(by ?? at ?? ''), cell: ({ key }) => key, isText: true }
  const columns: Column<ComparedGroup>[] = [
    keyColumn,
    { title: 'Observations', cell: ({ observations }) => integer(observations), dropOrder: 2 },
    { title: 'Samples', cell: ({ samples }) => integer(samples) },
    ...(base.tasks === 0 ? [] : [TASKS]),
    ...(groups.some(({ prompts }) => prompts === null) ? [] : [PROMPTS]),
    { title: 'Total', cell: ({ total }) => figure(total) },
    { title: 'Estimate', cell: ({ estimate }) => figure(estimate) },
    { title: 'Interval', cell: ({ interval }) => range(interval), dropOrder: 3 },
  ]
  const passRates = groups.flatMap(({ key, passRates }) => passRates.map((rates) => ({ key, ...rates })))

  return [
    `${bold(plain(metric))}  ${dim(`${statistic}, ${direction} is better`)}`,
    '',
    ...table(columns, groups, { width }),
    ...(problem === null ? [] : ['', ...paragraph(plain(problem), width)]),
    ...changes.flatMap((change) => [
      '',
      `${VERDICT_STYLES[change.verdict](change.verdict)}: ${plain(by === undefined ? 'after the change, compared with before' : `${change.group.key} compared with ${base.key}`)}`,
      ...[sizeOf(change), change.reason, pairingOf(change)].flatMap((text) => (text ? paragraph(text, width, 2) : [])),
    ]),
    ...(passRates.length === 0
      ? []
      : ['', ...table<PassRates & { key: string }>([keyColumn, ...PASS_RATE_COLUMNS], passRates, { width })]),
    ...(leftOut === 0
      ? []
      : ['', ...paragraph(plain(`Left out: ${count(leftOut, 'observation')} without "${by}".`), width)]),
  ]
}

function sizeOf({ difference, interval, percent, percentInterval }: MetricChange): string | null {
  if (difference === null) return null
  const within = (ends: Interval, show: (end: number) => string) =>
    ends.lower === null && ends.upper === null ? '' : ` (${rangeOf(ends, show)})`
  const signed = (value: number) => `${value > 0 ? '+' : ''}${figure(value)}`
  const inPercent = (value: number) =>
    `${signed(Math.abs(value) < 10 ? Number(value.toPrecision(2)) : Math.round(value))}%`
  const relative = percent === null ? '' : `, which is ${inPercent(percent)}${within(percentInterval, inPercent)}`
  return `The difference is ${signed(difference)}${within(interval, (end) => figure(end))}${relative}.`
}

function pairingOf({ pairedTasks, unpaired }: MetricChange): string | null {
  if (!pairedTasks) return null
  const rest = unpaired === 0 ? '' : ` That leaves out ${count(unpaired, 'observation')} with no task on both sides.`
  return `Paired by task, over ${count(pairedTasks, 'task')}.${rest}`
}
