// A ledger keeps each session's summaries, so that a report reads only the sessions that changed or that its filter
// cuts through. They are a cache: any row may be deleted at any time.

import {
  type Selection,
  SUMMARY_VERSION,
  type Summarised,
  type Summarisers,
  summarise,
} from '../../analysis/history.ts'
import { picksRequests } from '../../analysis/session/assemble.ts'
import { UNDATED } from '../../model/facts.ts'
import { runsOf, type Session } from '../../model/session.ts'
import type { PriceBook } from '../../pricing/price-book.ts'
import { errorCode } from '../../support/error.ts'
import { isInWindow } from '../../time/window.ts'
import { type Connection, inWriteTransaction, LOCK_TIMEOUT_MS } from '../database/driver.ts'
import { Table } from '../store/table.ts'
import type { Snapshot } from './select.ts'
import { checkFitsInMemory, inBatches, type ListedSession, listSessions } from './session-list.ts'
import { loadBatch } from './sessions.ts'

/** From a session's first request or call to its last. */
interface Span {
  firstAt: number
  lastAt: number
}

interface SummaryRow extends Span {
  sessionId: string
  analysis: string
  revision: number
  rules: string
  summary: string
}

const KEYS = ['sessionId', 'analysis', 'revision', 'rules', 'firstAt', 'lastAt', 'summary'] as const

/** For one query. It reads inside the query's snapshot, and `save` writes when that is over. */
export class SummaryCache {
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
    this.#current = this.#table.where('analysis = ? and session_id = ? and revision = ? and rules = ?')
    this.#revision = connection
      .prepare('select coalesce(max(revision), 0) from session_changes where session_id = ?')
      .pluck()
  }

  /** `undefined` unless all of them are there, and hold for this selection. */
  get(sessionId: string, analyses: readonly string[], selection: Selection): object | undefined {
    const revision = this.#revision.get(sessionId) as number
    const rows = analyses.flatMap((analysis) => this.#current(analysis, sessionId, revision, this.#rules))
    if (rows.length < analyses.length || !rows.every((row) => coversWhole(selection, row))) return undefined
    return Object.fromEntries(rows.map(({ analysis, summary }) => [analysis, JSON.parse(summary)]))
  }

  add(session: Session, summaries: object, selection: Selection): void {
    const span = spanOf(session)
    if (!coversWhole(selection, { sessionId: session.id, ...span })) return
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

export async function loadSummaries<TSummaries>(
  snapshot: Snapshot,
  selection: Selection,
  summarisers: Summarisers<TSummaries>,
  cache: SummaryCache | undefined,
  changedAfter?: number,
): Promise<Summarised<TSummaries>[]> {
  const listed = await listSessions(snapshot, selection, changedAfter)
  checkFitsInMemory(listed, 'summarised')
  const found: Summarised<TSummaries>[] = []
  const due: ListedSession[] = []
  for (const session of listed) {
    const kept = cache?.get(session.id, Object.keys(summarisers), selection)
    if (kept === undefined) due.push(session)
    else found.push({ id: session.id, project: session.project, ...(kept as TSummaries) })
  }

  const batches = inBatches(due)
  for (const batch of batches) checkFitsInMemory(batch, 'whole')
  for (const batch of batches) {
    for (const session of await loadBatch(snapshot, selection, batch, { withCallIds: false })) {
      const summaries = summarise(session, summarisers, snapshot.book)
      cache?.add(session, summaries as object, selection)
      found.push({ id: session.id, project: session.project, ...summaries })
    }
  }
  return found
}

function coversWhole(selection: Selection, { sessionId, firstAt, lastAt }: Span & { sessionId: string }): boolean {
  return (
    !picksRequests(selection) &&
    !selection.stays?.has(sessionId) &&
    isInWindow(selection, firstAt) &&
    isInWindow(selection, lastAt)
  )
}

function spanOf(session: Session): Span {
  const span = { firstAt: Number.MAX_SAFE_INTEGER, lastAt: UNDATED }
  for (const list of runsOf(session).flatMap(({ turns, calls }) => [turns, calls])) {
    span.firstAt = Math.min(span.firstAt, list[0]?.at ?? span.firstAt)
    span.lastAt = Math.max(span.lastAt, list.at(-1)?.at ?? span.lastAt)
  }
  return span
}
