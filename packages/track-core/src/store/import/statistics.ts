// A row called "min" at the end of a block may be a task. Its value tells.

import { sumOf } from '@interkit/stat-core/internal'
import { quantile } from '@interkit/stat-core/statistics'
import { refuseLine } from './rows.ts'

interface Numbered {
  line: number
  value: number
}

/** Allows for rounding to two digits. */
const TOLERANCE = 0.05

const sum = (values: number[]) => sumOf(values, (value) => value)
const mean = (values: number[]) => sum(values) / values.length
const STATISTICS: Record<string, (sorted: number[]) => number | null | undefined> = {
  sum,
  mean,
  average: mean,
  avg: mean,
  median: (sorted) => quantile(sorted, 0.5),
  count: ({ length }) => length,
  min: (sorted) => sorted[0],
  max: (sorted) => sorted.at(-1),
}

/** Refuses a summary that is not what its name says, of its own block or of all the results. Both lists are in order of lines. */
export function checkStatistics(
  summaries: readonly (Numbered & { name: string })[],
  results: readonly Numbered[],
): void {
  const sorted = (rows: readonly Numbered[]) => rows.map(({ value }) => value).sort((a, b) => a - b)
  const all = sorted(results)
  let [block, start]: [number[], number] = [[], 0]
  for (const { name, line, value } of summaries) {
    let end = start
    while ((results[end]?.line ?? line) < line) end++
    if (end > start) [block, start] = [sorted(results.slice(start, end)), end]
    const statistic = STATISTICS[name]
    if (statistic === undefined || Number.isNaN(value)) continue
    const fits = (values: number[]) =>
      Math.abs((statistic(values) ?? Number.NaN) - value) <= TOLERANCE * Math.abs(value)
    if (!fits(block) && !fits(all))
      refuseLine(
        line,
        `"${name}" could be a task or a summary, and ${value} is not the ${name} of the results. Move a task above the last other result, or delete a summary.`,
      )
  }
}
