// The rows of a table that are totals and statistics, and no results. A task may be called "min" too.

import { groupBy, sumOf } from '@interkit/stat-core/internal'
import { quantile } from '@interkit/stat-core/statistics'

interface Valued {
  line: number
  word?: string | undefined
  value: number
}

type Doubt = [line: number, problem: string]
type Statistic = (sorted: number[]) => number | null | undefined

export const TOTAL = /^(?:grand |sub)?totals?$/
/** Programs differ in its formula, so its value is not checked. */
const DEVIATION = /^(?:std?\.? ?dev|std|standard deviation)$/
const TALLY = /^(?:passed|failed|passes|failures|(?:pass|success|failure) rate)$/
/** As in "Total cost" or "Mean score". */
const SUMS_UP = /\b(?:totals?|sum|overall|average|avg|mean)\b/

const REMEDY =
  'If the row is a summary, delete it and the rest of the footer. If it is a result, move it to just below the header.'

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

const isStatistic = (word: string) => STATISTICS.has(word) || DEVIATION.test(word)

/** By each row's word, with `undefined` between blocks. A statistic's word must only ever end a block, and once. */
export function summariesAmong(words: readonly (string | undefined)[]): Set<number> {
  const [found, ofResults] = [new Map<number, string>(), new Set<string>()]
  let below: string[] | null = []
  for (let index = words.length - 1; index >= 0; index--) {
    const word = words[index]
    if (word === undefined || isTotal(word, words[index - 1])) below = []
    else if (isStatistic(word) && below?.includes(word) === false) below.push(word)
    else {
      below = null
      ofResults.add(word)
    }
    if (word !== undefined) found.set(index, word)
  }
  return new Set([...found].flatMap(([index, word]) => (ofResults.has(word) ? [] : index)).reverse())
}

/** A spreadsheet also puts "a Total" or "a Average" below the rows of a, and "Grand Average" below all. */
function isTotal(word: string, above: string | undefined): boolean {
  const [, group, name = ''] = /^(.+) (\w+)$/.exec(word) ?? []
  return TOTAL.test(word) || ((group === 'grand' || group === above) && (name === 'total' || isStatistic(name)))
}

/** A row whose place says one thing and whose value the other. Both lists are in order of lines. */
export function doubtAmong(summaries: readonly Valued[], results: readonly Valued[]): Doubt | undefined {
  return (
    falseSummary(summaries, results) ??
    hiddenSummary(results) ??
    belowLastTotal(summaries, results) ??
    tallyAmong(results)
  )
}

/** Such as "Pass rate" below "Total". */
function belowLastTotal(summaries: readonly Valued[], results: readonly Valued[]): Doubt | undefined {
  const total = summaries.findLast(({ word = '' }) => !isStatistic(word))
  const index = total === undefined ? -1 : results.findIndex(({ line }) => line > total.line)
  if (index <= 0) return undefined
  const remedy = 'If it is part of the footer, delete it. If it is a result, delete the totals.'
  return [(results[index] as Valued).line, `The row stands below the last total, in line ${total?.line}. ${remedy}`]
}

/** A count or share of the passes and failures that are all the other rows. */
function tallyAmong(results: readonly Valued[]): Doubt | undefined {
  const row = results.find(({ word = '' }) => TALLY.test(word))
  const others = results.filter(({ word = '' }) => !TALLY.test(word))
  if (row === undefined || others.length === 0 || !others.every(({ value }) => value === 0 || value === 1))
    return undefined
  return [
    row.line,
    `"${row.word}" may sum up the other rows. If so, delete it and the rest of the footer. If not, rename it.`,
  ]
}

/** A summary is of its own block, or of all the results. */
function falseSummary(summaries: readonly Valued[], results: readonly Valued[]): Doubt | undefined {
  let all: number[] | undefined
  let [block, start]: [number[], number] = [[], 0]
  for (const { word, line, value } of summaries) {
    let end = start
    while ((results[end]?.line ?? line) < line) end++
    if (end > start) [block, start] = [sortedValues(results.slice(start, end)), end]
    const statistic = STATISTICS.get(word)
    if (statistic === undefined || Number.isNaN(value) || roundsTo(statistic(block), value)) continue
    all ??= sortedValues(results)
    if (!roundsTo(statistic(all), value))
      return [line, `The row is called "${word}", but ${value} is not the ${word} of the other rows. ${REMEDY}`]
  }
}

/** One that has no name or a longer one, or stands above a row of a footer that is not known. A pass or a failure fits by chance. */
function hiddenSummary(results: readonly Valued[]): Doubt | undefined {
  for (const [word, [row, namesake]] of groupBy(results, (result) => result.word)) {
    const isBareLast = word === undefined && row === results.at(-1)
    const names = STATISTICS.has(word) ? [word] : isBareLast || SUMS_UP.test(word ?? '') ? ['sum', 'average'] : []
    if (row === undefined || names.length === 0 || namesake !== undefined || [0, 1].includes(row.value)) continue
    const above = sortedValues(results.filter(({ line }) => line < row.line))
    const name = names.find((one) => above.length > 1 && roundsTo(STATISTICS.get(one)?.(above), row.value))
    if (name !== undefined) return [row.line, `${row.value} is the ${name} of the rows above. ${REMEDY}`]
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
