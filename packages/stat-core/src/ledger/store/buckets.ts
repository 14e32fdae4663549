import { BUCKET } from '../../time/calendar.ts'
import { MEASURE_KEYS } from '../../usage.ts'
import type { Connection } from '../database/driver.ts'
import { columnList, columnName } from './table.ts'

const DIMENSIONS = columnList(['model', 'requestedModel', 'branch', 'skill', 'bead', 'phase'])

/** The roll-up that reports read. Touched buckets are added up afresh, so they cannot drift from the requests. */
export class BucketStore {
  /** The sessions of the runs that were touched. */
  readonly sessions = new Set<string>()
  readonly #spans = new Map<number, { from: number; to: number }>()
  readonly #clear
  readonly #fill

  constructor(connection: Connection) {
    const span = 'run_id = ? and at >= ? and at < ?'
    this.#clear = connection.prepare(`delete from usage_buckets where ${span}`)
    this.#fill = connection.prepare(`
      insert into usage_buckets (run_id, at, ${DIMENSIONS}, ${columnList(MEASURE_KEYS)})
      select run_id, at - at % ${BUCKET}, ${DIMENSIONS}, ${MEASURE_KEYS.map((key) => `sum(${columnName(key)})`).join(', ')}
      from requests where ${span} group by 2, ${DIMENSIONS}`)
  }

  touch(sessionId: string, runId: number, at: number): void {
    const from = at - (at % BUCKET)
    const span = this.#spans.get(runId)
    if (span === undefined) {
      this.#spans.set(runId, { from, to: from + BUCKET })
      this.sessions.add(sessionId)
    } else {
      span.from = Math.min(span.from, from)
      span.to = Math.max(span.to, from + BUCKET)
    }
  }

  refresh(): void {
    for (const [runId, { from, to }] of this.#spans) {
      this.#clear.run(runId, from, to)
      this.#fill.run(runId, from, to)
    }
  }
}
