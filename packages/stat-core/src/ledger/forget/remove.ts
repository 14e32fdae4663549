import { inheritedTotal, lineagesOf } from '../../analysis/reconcile/lineage.ts'
import type { ClientTotalFact } from '../../model/facts.ts'
import type { PriceBook } from '../../pricing/price-book.ts'
import { groupBy } from '../../support/collections.ts'
import type { Connection } from '../database/driver.ts'
import { dropUnused } from '../projects/refresh.ts'
import { ClientTotalStore } from '../store/client-totals.ts'
import { CursorStore } from '../store/cursors.ts'
import { inPortions, LISTED, OF_SESSIONS, OF_THEIR_RUNS, readFacts } from '../store/read.ts'
import { revise, writeSetting } from '../store/settings.ts'
import type { ChosenSession } from './choose.ts'
import { type Forgotten, sessionKey } from './forgotten.ts'
import { Sieve } from './sieve.ts'

const BY_RUN = ['requests', 'usage_buckets', 'tool_calls', 'prompts', 'omissions', 'compactions']
const OF_TOTALS = ['cost_states', 'lineage_links', 'unattributed']
const BY_SESSION = ['runs', 'contexts', 'pinned_contexts', 'pull_requests', 'worktrees', 'summaries', 'session_changes']

/**
 * Removes sessions from the ledger's own tables and remembers them, inside the caller's transaction.
 * Gives the forks that stay, but lose the client's totals.
 */
export function removeSessions(
  connection: Connection,
  book: PriceBook,
  forgotten: Forgotten,
  sessions: readonly ChosenSession[],
): string[] {
  const remove = (tables: string[], condition: string, ids: Iterable<string>) => {
    for (const table of tables)
      connection.prepare(`delete from ${table} where ${condition}`).run(JSON.stringify([...ids]))
  }
  const ids = new Set(sessions.map(({ id }) => id))
  for (const id of ids) forgotten.add([sessionKey(id)], id)
  const sieve = new Sieve(connection, forgotten)

  const clientTotals = new ClientTotalStore(connection, book)
  const related = clientTotals.statesAround([...ids])
  const heirs = heirsOf(ids, related)
  for (const total of related) if (heirs.has(total.sessionId)) sieve.forgetTotal(total)
  remove(OF_TOTALS, OF_SESSIONS, heirs)

  for (const portion of inPortions(sessions.map(({ id, requests }) => [id, requests]))) {
    const facts = readFacts(connection, portion)
    remove(BY_RUN, OF_THEIR_RUNS, portion)
    remove(BY_SESSION, OF_SESSIONS, portion)
    remove(['sessions'], `id ${LISTED}`, portion)
    // They are no longer stored, so the sieve remembers each.
    sieve.sift(facts)
  }
  dropUnused(connection)
  // These name no session, and may hold a forgotten one's error text or path.
  connection.exec('delete from tool_calls where run_id is null')
  writeSetting(connection, 'unreadable', '[]')

  const cursors = new CursorStore(connection, forgotten)
  for (const cursor of cursors.inClear()) cursors.save(cursor)

  const relatives = related.map(({ sessionId }) => sessionId).filter((id) => !ids.has(id))
  revise(connection, new Set([...relatives, ...clientTotals.refresh(relatives), ...undispatched(connection)]))
  return [...heirs].filter((id) => !ids.has(id)).sort()
}

/** The sessions, and those whose totals carry one of theirs on. */
function heirsOf(sessionIds: ReadonlySet<string>, totals: readonly ClientTotalFact[]): Set<string> {
  const heirs = new Set(sessionIds)
  for (const lineage of lineagesOf(totals)) {
    // A lineage has its smallest totals first, so a parent's come before its fork's.
    for (const own of groupBy(lineage, ({ sessionId, startTime }) => `${sessionId} ${startTime}`).values()) {
      const [first] = own as [ClientTotalFact]
      const parents = [
        inheritedTotal(first, lineage)?.sessionId ?? [],
        own.flatMap(({ ancestors }) => ancestors),
      ].flat()
      if (parents.some((id) => heirs.has(id))) heirs.add(first.sessionId)
    }
  }
  return heirs
}

/** A run takes its type from its dispatching call, which may have been a forgotten session's. */
function undispatched(connection: Connection): string[] {
  return connection
    .prepare(
      'select distinct session_id from runs where dispatch_id not in (select id from tool_calls) and dispatch_id is not null',
    )
    .pluck()
    .all() as string[]
}
