import { UNDATED } from '../../model/facts.ts'
import { BUCKET, type Calendar, createCalendar, DAY } from '../../time/calendar.ts'
import type { LedgerContext } from '../query/history.ts'
import { tableInFormatOne } from '../team/format-1.ts'
import type { ViewSql } from './contract.ts'

const EARLIEST = Date.UTC(2000, 0)
/** No zone has changed its clocks twice within this. */
const STEADY = 14 * DAY

/** Writes the views for one statement. They are never stored, so they need no migration and no right to write. */
export class ViewWriter implements ViewSql {
  /** Common table expressions, and the parameters that they take. */
  readonly definitions: string[] = []
  readonly parameters: string[] = []
  readonly #context: LedgerContext
  readonly #parametersBefore: number
  #offsets: [from: number, offset: number][] | undefined

  constructor(context: LedgerContext, parametersBefore: number) {
    this.#context = context
    this.#parametersBefore = parametersBefore
  }

  /** The SQL for the engine in use. */
  either = (sqlite: string, postgres: string): string => (this.#context.engine === 'sqlite' ? sqlite : postgres)

  table = (name: string): string =>
    this.#context.isFormatOne ? tableInFormatOne(name) : `${this.either('main', 'interkit')}.${name}`

  number = (expression: string): string => `cast(${expression} as ${this.either('real', 'numeric')})`

  /** PostgreSQL rounds a quotient, and a product is exact. */
  dollars = (nanodollars: string): string => `${this.number(nanodollars)} ${this.either('/ 1e9', '* 0.000000001')}`

  time = (expression: string): string =>
    this.#format(expression, '0', '%Y-%m-%dT%H:%M:%fZ', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')

  day = (expression: string): string => {
    const { timezone, now } = this.#context
    this.#offsets ??= offsetsUntil(now + 2 * 365 * DAY, createCalendar(timezone))
    const cases = this.#offsets.map(([from, offset]) => `when ${expression} >= ${from} then ${offset}`)
    return this.#format(expression, `case ${cases.join(' ')} end`, '%Y-%m-%d', 'YYYY-MM-DD')
  }

  /** Brings in what only JavaScript can work out, as a table of texts. It travels as one parameter. */
  lookUp(name: string, columns: readonly string[], rows: readonly string[][]): void {
    const position = this.#parametersBefore + this.parameters.push(JSON.stringify(rows))
    const cells = columns.map((column, index) => `${this.text(`value ->> ${index}`)} as ${column}`)
    const list = this.either('json_each(?)', `json_array_elements($${position}::json)`)
    this.definitions.push(`${name} as materialized (select ${cells} from ${list})`)
  }

  /** It sorts by byte, as stored text does. */
  text = (expression: string): string => `cast(${expression} as text)${this.either('', ' collate "C"')}`

  #format(time: string, offset: string, sqlite: string, postgres: string): string {
    const text = this.either(
      `strftime('${sqlite}', (${time} + ${offset}) / 1000.0, 'unixepoch')`,
      `to_char(timestamp 'epoch' + (${time} + ${offset}) * interval '1 millisecond', '${postgres}')`,
    )
    return this.text(`case when ${time} > ${UNDATED} then ${text} end`)
  }
}

/** SQLite knows no time zones, so each change of the clocks is spelt out. The latest comes first. */
function offsetsUntil(end: number, { offsetAt }: Calendar): [from: number, offset: number][] {
  const offsets: [number, number][] = [[UNDATED, offsetAt(EARLIEST)]]
  for (let start = EARLIEST; start < end; start += STEADY) {
    const offset = offsetAt(start + STEADY)
    if (offset === offsetAt(start)) continue
    let [before, after] = [start, start + STEADY]
    while (after - before > BUCKET) {
      const middle = before + Math.floor((after - before) / BUCKET / 2) * BUCKET
      if (offsetAt(middle) === offset) after = middle
      else before = middle
    }
    offsets.unshift([after, offset])
  }
  return offsets
}
