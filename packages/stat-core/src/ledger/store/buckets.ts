import { MEASURE_KEYS } from '../../pricing/usage.ts'
import { BUCKET } from '../../time/calendar.ts'
import type { Connection } from '../database/driver.ts'
import { BUCKET_OF_REQUEST } from '../projects/whereabouts.ts'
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
    const span = 'run_id = span.value ->> 0 and at >= span.value ->> 1 and at < span.value ->> 2'
    this.#clear = connection.prepare(
      `delete from usage_buckets where rowid in (select usage_buckets.rowid from json_each(?) as span cross join usage_buckets on ${span})`,
    )
    this.#fill = connection.prepare(`
      insert into usage_buckets (run_id, at, ${DIMENSIONS}, ${columnList(MEASURE_KEYS)})
      select run_id, ${BUCKET_OF_REQUEST}, ${DIMENSIONS}, ${MEASURE_KEYS.map((key) => `sum(${columnName(key)})`).join(', ')}
      from json_each(?) as span cross join requests on ${span} group by 1, 2, ${DIMENSIONS}`)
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
    const spans = JSON.stringify([...this.#spans].map(([runId, { from, to }]) => [runId, from, to]))
    this.#clear.run(spans)
    this.#fill.run(spans)
  }
}
