// A row called "min" may be a task or a summary. Where its place says one and its value the other, nobody can tell.

import { groupBy, sumOf } from '@interkit/stat-core/internal'
import { quantile } from '@interkit/stat-core/statistics'
import { type Row, refuseLine } from './rows.ts'

type Valued = Pick<Row, 'line' | 'word'> & { value: number }
type Statistic = (sorted: number[]) => number | null | undefined

const sum = (values: number[]) => sumOf(values, (value) => value)
const mean = (values: number[]) => sum(values) / values.length
const min: Statistic = (sorted) => sorted[0]
const max: Statistic = (sorted) => sorted.at(-1)
const STATISTICS = new Map<string | undefined, Statistic>(
  Object.entries({
    ...{ sum, mean, average: mean, avg: mean, min, minimum: min, max, maximum: max },
    median: (sorted: number[]) => quantile(sorted, 0.5),
    count: ({ length }: number[]) => length,
  }),
)

/** Both lists are in order of lines. */
export function refuseDoubtfulRows(summaries: readonly Valued[], results: readonly Valued[]): void {
  refuseFalseSummary(summaries, results)
  refuseHiddenSummary(results)
}

/** A summary is of its own block, or of all the results. */
function refuseFalseSummary(summaries: readonly Valued[], results: readonly Valued[]): void {
  const all = sortedValues(results)
  let [block, start]: [number[], number] = [[], 0]
  for (const { word, line, value } of summaries) {
    let end = start
    while ((results[end]?.line ?? line) < line) end++
    if (end > start) [block, start] = [sortedValues(results.slice(start, end)), end]
    const statistic = STATISTICS.get(word)
    if (statistic && !Number.isNaN(value) && ![block, all].some((values) => roundsTo(statistic(values), value)))
      refuseLine(
        line,
        `"${word}" could be a task or a summary, and ${value} is not the ${word} of the results. Move a task above the last other result, or delete a summary.`,
      )
  }
}

/** One that has no name, or stands above a row of a footer that is not known. A pass or a failure fits by chance. */
function refuseHiddenSummary(results: readonly Valued[]): void {
  for (const [word, [row, ...namesakes]] of groupBy(results, (result) => result.word)) {
    const isBareLast = word === undefined && row === results.at(-1)
    const names = isBareLast ? ['sum', 'average'] : STATISTICS.has(word) ? [word] : []
    if (row === undefined || names.length === 0 || namesakes.length > 0 || [0, 1].includes(row.value)) continue
    const above = sortedValues(results.filter(({ line }) => line < row.line))
    const name = names.find((one) => above.length > 1 && roundsTo(STATISTICS.get(one)?.(above), row.value))
    if (name !== undefined)
      refuseLine(
        row.line,
        `${row.value} is the ${name} of the rows above. Delete the summary's rows or, if this is a result, move it to the top.`,
      )
  }
}

function sortedValues(rows: readonly Valued[]): number[] {
  return rows.map(({ value }) => value).sort((a, b) => a - b)
}

/** To as many decimals as `written` has. */
function roundsTo(exact: number | null | undefined, written: number): boolean {
  const decimals = String(written).split('.')[1]?.length ?? 0
  return exact != null && Math.abs(exact - written) <= Math.max(0.5 * 10 ** -decimals, 1e-9 * Math.abs(written)) + 1e-12
}
