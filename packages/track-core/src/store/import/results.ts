// What the rows of a file say, as observations.

import { createHash } from 'node:crypto'
import { InterkitError } from '@interkit/stat-core'
import { squeeze } from '@interkit/stat-core/internal'
import { type Observation, type ObservationEntry, toEntry } from '../../record/observation.ts'
import { type DecimalMark, decimalMarkIn, isAbsent, readValue, valueIn } from './numbers.ts'
import { type Row, readTable, refuseLine } from './rows.ts'
import { doubtAmong } from './summaries.ts'
import { type DateOrder, dateOrderIn, timeReader } from './times.ts'

/** The names that a column may have, in order of preference. */
const COLUMNS = {
  metric: ['metric', 'metricname'],
  value: ['value', 'result', 'score'],
  time: ['observedat', 'at', 'timestamp', 'datetime', 'createdat', 'date', 'time'],
  session: ['sessionid', 'session'],
  bead: ['beadid', 'bead'],
  id: ['id'],
  context: ['context'],
}

/** How to read a file whose columns or spellings do not say. */
export interface ReadingOptions {
  /** The metric of rows that name none. */
  metric?: string
  /** The column of the values. By default the one named after `metric`, else `value`, `result` or `score`. */
  column?: string
  /** For dates such as 01/02/2026, where no other row shows it. */
  dateOrder?: DateOrder
  /** For numbers such as 1,234, where no other row shows it. */
  decimal?: DecimalMark
}

export interface Results {
  found: { line: number; entry: ObservationEntry }[]
  withoutValue: number
  withoutTime: number
  summaryLines: number[]
}

type Fields = Partial<Record<keyof typeof COLUMNS, unknown>> & Omit<Row, 'cells'> & { labels: Row['cells'] }

export function readResults(text: string, options: ReadingOptions, timezone: string, now: number): Results {
  const { metric, column } = options
  const value = (column === undefined ? [metric ?? [], COLUMNS.value].flat() : [column]).map(squeeze)
  const table = readTable(text, (name) => value.includes(squeeze(name)))
  const all = (table?.rows ?? []).map((row) => fieldsOf(row, { ...COLUMNS, value }))
  const rows = all.filter((row) => !isAbsent(row.value))
  if (table === null || rows.length === 0) {
    const problem = table === null ? `No column is called "${column ?? 'value'}"` : 'No row has a value'
    throw new InterkitError('INVALID_INPUT', `${problem}. Name the column of the values with the "column" option.`)
  }

  const mark = options.decimal ?? decimalMarkIn(rows.map((row) => row.value))
  const readTime = timeReader(timezone, options.dateOrder ?? dateOrderIn(rows.map(({ time }) => time)))
  const isTimed = rows.some(({ time }) => !isAbsent(time))
  const observations = rows.map(({ line, ...row }): Observation => {
    if (isTimed && isAbsent(row.time)) refuseLine(line, 'It has no time, though other rows do. Give it one.')
    return {
      metric:
        textOf(row.metric) ??
        metric ??
        refuseLine(line, 'It names no metric. Add a "metric" column, or give the "metric" option.'),
      value: readValue(row.value, line, mark, table.mayUseDecimalComma),
      observedAt: isTimed ? new Date(readTime(row.time, line)) : undefined,
      sessionId: textOf(row.session),
      beadId: textOf(row.bead),
      context: contextOf(row, line),
      id: textOf(row.id) ?? undefined,
    }
  })

  // Without times, equal rows of two files are different results, so the whole file is part of each id.
  const idOf = idMaker(isTimed ? '' : digest(JSON.stringify(observations)))
  const found = observations.map((observation, index) => {
    const { line } = rows[index] as Fields
    try {
      const { id = idOf(observation), observedAt = new Date(now) } = observation
      return { line, entry: toEntry({ ...observation, id, observedAt }) }
    } catch (cause) {
      return refuseLine(line, (cause as Error).message)
    }
  })
  const summaries = table.summaries.map((row) => {
    const cell = String(fieldsOf(row, { ...COLUMNS, value }).value ?? '')
    return { ...row, value: valueIn(cell, mark ?? decimalMarkIn([cell]) ?? 'point') }
  })
  const doubt = doubtAmong(
    summaries,
    found.map(({ line, entry }, index) => ({ line, word: rows[index]?.word, value: entry.value })),
  )
  if (doubt !== undefined) refuseLine(...doubt)
  const summaryLines = summaries.map(({ line }) => line)
  return { found, summaryLines, withoutValue: all.length - rows.length, withoutTime: isTimed ? 0 : rows.length }
}

/**
 * A file may be sorted by task or by result, which would look like a change. So rows of one time are mixed, the same way
 * on every import. The first stays first, since its labels are the base of a comparison.
 */
export function inStoringOrder(entries: readonly ObservationEntry[]): ObservationEntry[] {
  return entries
    .map((entry, index) => ({ entry, lot: index === 0 ? -1 : Number.parseInt(digest(entry.id).slice(0, 12), 16) }))
    .sort((a, b) => a.entry.at - b.entry.at || a.lot - b.lot)
    .map(({ entry }) => entry)
}

/** Every cell that is not a field is a label. */
function fieldsOf({ cells, ...place }: Row, columns: typeof COLUMNS): Fields {
  const keys = new Map(Object.keys(cells).map((key) => [squeeze(key), key]))
  const take = (name: string) => {
    const cell = cells[keys.get(name) ?? '']
    keys.delete(name)
    return cell
  }
  const fields: Omit<Fields, 'labels'> = place
  for (const field of ['value', 'metric', 'time', 'session', 'bead', 'id', 'context'] as const) {
    // `time` may as well be how long a run took.
    const name = columns[field].find(
      (name) => keys.has(name) && !(name === 'time' && field === 'time' && isDuration(cells[keys.get(name) ?? ''])),
    )
    if (name !== undefined) fields[field] = take(name)
    if (name === 'date' && /^\d\d?:\d\d/.test(String(cells[keys.get('time') ?? '']))) fields.time += ` ${take('time')}`
  }
  return { ...fields, labels: Object.fromEntries([...keys.values()].map((key) => [key, cells[key]])) }
}

function isDuration(cell: unknown): boolean {
  return /^\d{1,7}(?:[.,]\d+)?\s*(?:ms|s|min)?$/.test(String(cell))
}

function contextOf({ context, labels }: Omit<Fields, 'line'>, line: number): object | null {
  let given = context
  try {
    if (typeof context === 'string' && context.startsWith('{')) given = JSON.parse(context)
  } catch {
    refuseLine(line, `Its context is not valid JSON. Write it as {"variant":"b"}.`)
  }
  const own = typeof given === 'object' || given === undefined ? given : { context }
  const entries = Object.entries({ ...labels, ...own }).sort(([a], [b]) => (a < b ? -1 : 1))
  return entries.length === 0 ? null : Object.fromEntries(entries)
}

function textOf(cell: unknown): string | null {
  return cell == null ? null : String(cell).trim() || null
}

/** The same row gets the same id from any spelling of its file. Equal rows in one file are numbered. */
function idMaker(salt: string): (observation: Observation) => string {
  const seen = new Map<string, number>()
  return (observation) => {
    const id = digest(salt + JSON.stringify(observation))
    const earlier = seen.get(id) ?? 0
    seen.set(id, earlier + 1)
    return earlier === 0 ? id : `${id}-${earlier}`
  }
}

function digest(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 16)
}
