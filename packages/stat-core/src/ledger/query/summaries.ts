// Summaries are kept, so that a report reads only the sessions that changed or that its filter cuts through.

import { setImmediate as nextTurn } from 'node:timers/promises'
import { type Selection, type Summarised, type Summarisers, summarise } from '../../analysis/history.ts'
import { picksRequests } from '../../analysis/session/assemble.ts'
import { UNDATED } from '../../model/facts.ts'
import { runsOf, type Session } from '../../model/session.ts'
import { groupBy } from '../../support/collections.ts'
import { isInWindow } from '../../time/window.ts'
import type { Snapshot } from './select.ts'
import { checkFitsInMemory, inBatches, type ListedSession, listSessions } from './session-list.ts'
import { loadBatch } from './sessions.ts'

/** From a session's first request or call to its last. */
export interface Span {
  firstAt: number
  lastAt: number
}

export type KeptRow = [sessionId: string, analysis: string, firstAt: number, lastAt: number, summary: string]

export interface KeptSummaries {
  /** Only those that are current. */
  rowsOf(sessionIds: readonly string[], analyses: readonly string[]): Promise<KeptRow[]>
  add?(session: Session, summaries: object, selection: Selection): void
}

const SESSIONS_AT_ONCE = 500

export async function visitSummaries<TSummaries>(
  snapshot: Snapshot,
  selection: Selection,
  summarisers: Summarisers<TSummaries>,
  visit: (session: Summarised<TSummaries>) => void,
  { kept, changedAfter }: { kept?: KeptSummaries | undefined; changedAfter?: number },
): Promise<void> {
  const listed = await listSessions(snapshot, selection, changedAfter)
  const analyses = Object.keys(summarisers)
  checkFitsInMemory(listed, analyses.includes('trace') ? 'traced' : 'summarised')
  const due: ListedSession[] = []
  for await (const [some, keptRows] of withKeptRows(listed, analyses, picksRequests(selection) ? undefined : kept)) {
    const found = groupBy(keptRows, (row) => row[0])
    for (const session of some) {
      const { id, project } = session
      const rows = found.get(id)?.filter((row) => coversWhole(selection, id, { firstAt: row[2], lastAt: row[3] }))
      if (rows?.length !== analyses.length) due.push(session)
      else
        visit({ id, project, ...(Object.fromEntries(rows.map((row) => [row[1], JSON.parse(row[4])])) as TSummaries) })
    }
  }

  const batches = inBatches(due)
  for (const batch of batches) checkFitsInMemory(batch, 'whole')
  for (const batch of batches) {
    for (const session of await loadBatch(snapshot, selection, batch, { withCallIds: false })) {
      const summaries = summarise(session, summarisers, snapshot.book)
      kept?.add?.(session, summaries as object, selection)
      visit({ id: session.id, project: session.project, ...summaries })
    }
    // So that the caller's timers, as for showing progress, get their turn.
    await nextTurn()
  }
}

/** The next rows are asked for before these are used, so that a server works meanwhile. */
async function* withKeptRows(listed: readonly ListedSession[], analyses: readonly string[], kept?: KeptSummaries) {
  const sessionsFrom = (start: number) => listed.slice(start, start + SESSIONS_AT_ONCE)
  function ask(start: number): Promise<KeptRow[]> | undefined {
    const ids = sessionsFrom(start).map(({ id }) => id)
    const rows = ids.length === 0 ? undefined : kept?.rowsOf(ids, analyses)
    // It fails where it is awaited, and not before.
    rows?.catch(() => {})
    return rows
  }
  for (let start = 0, next = ask(0); start < listed.length; start += SESSIONS_AT_ONCE) {
    const rows = (await next) ?? []
    next = ask(start + SESSIONS_AT_ONCE)
    await nextTurn()
    yield [sessionsFrom(start), rows] as const
  }
}

export function coversWhole(selection: Selection, sessionId: string, { firstAt, lastAt }: Span): boolean {
  return (
    !picksRequests(selection) &&
    !selection.stays?.has(sessionId) &&
    isInWindow(selection, firstAt) &&
    isInWindow(selection, lastAt)
  )
}

export function spanOf(session: Session): Span {
  const span = { firstAt: Number.MAX_SAFE_INTEGER, lastAt: UNDATED }
  for (const list of runsOf(session).flatMap(({ turns, calls }) => [turns, calls])) {
    span.firstAt = Math.min(span.firstAt, list[0]?.at ?? span.firstAt)
    span.lastAt = Math.max(span.lastAt, list.at(-1)?.at ?? span.lastAt)
  }
  return span
}
