// A machine's ledger keeps summaries as its reports make them. They are a cache: any row may be deleted at any time.

import { type Selection, SUMMARY_VERSION } from '../../analysis/history.ts'
import type { Session } from '../../model/session.ts'
import type { PriceBook } from '../../pricing/price-book.ts'
import { errorCode } from '../../support/error.ts'
import { type Connection, inWriteTransaction, LOCK_TIMEOUT_MS } from '../database/driver.ts'
import { Table } from '../store/table.ts'
import { coversWhole, type KeptRow, type KeptSummaries, type Span, spanOf } from './summaries.ts'

interface SummaryRow extends Span {
  sessionId: string
  analysis: string
  revision: number
  rules: string
  summary: string
}

const KEYS = ['sessionId', 'analysis', 'revision', 'rules', 'firstAt', 'lastAt', 'summary'] as const

/** For one query. It reads inside the query's snapshot, and `save` writes when that is over. */
export class SummaryCache implements KeptSummaries {
  readonly #connection: Connection
  readonly #rules: string
  readonly #made: SummaryRow[] = []
  readonly #table
  readonly #current
  readonly #revision

  constructor(connection: Connection, book: PriceBook) {
    this.#connection = connection
    this.#rules = `${SUMMARY_VERSION} ${book.fingerprint}`
    this.#table = new Table<SummaryRow>(connection, 'summaries', KEYS)
    this.#current = connection
      .prepare(`
        select kept.session_id, analysis, first_at, last_at, summary
        from json_each(?) as session cross join json_each(?) as wanted
        cross join summaries as kept on analysis = wanted.value and kept.session_id = session.value
        where rules = ? and revision = coalesce((select revision from session_changes where session_id = session.value), 0)`)
      .raw()
    this.#revision = connection
      .prepare('select coalesce(max(revision), 0) from session_changes where session_id = ?')
      .pluck()
  }

  async rowsOf(sessionIds: readonly string[], analyses: readonly string[]): Promise<KeptRow[]> {
    return this.#current.all(JSON.stringify(sessionIds), JSON.stringify(analyses), this.#rules) as KeptRow[]
  }

  add(session: Session, summaries: object, selection: Selection): void {
    const span = spanOf(session)
    if (!coversWhole(selection, session.id, span)) return
    const key = { sessionId: session.id, revision: this.#revision.get(session.id) as number, rules: this.#rules }
    for (const [analysis, summary] of Object.entries(summaries)) {
      this.#made.push({ ...key, ...span, analysis, summary: JSON.stringify(summary) })
    }
  }

  /** Gives up at once if another program is writing, or if the disk is read-only or full. */
  save(): void {
    if (this.#made.length === 0) return
    this.#connection.pragma('busy_timeout = 0')
    try {
      inWriteTransaction(this.#connection, () => {
        for (const row of this.#made) this.#table.replace(KEYS.map((key) => row[key]))
      })
    } catch (cause) {
      if (!/^SQLITE_(?:BUSY|READONLY|FULL|IOERR)/.test(errorCode(cause))) throw cause
    } finally {
      this.#connection.pragma(`busy_timeout = ${LOCK_TIMEOUT_MS}`)
    }
  }
}
