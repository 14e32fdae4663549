import type { Facts } from '../../model/facts.ts'
import { mergeCompactions, mergeOmissions, mergePrompts } from '../../model/merge.ts'
import type { ContextEntry, PinnedContext } from '../../model/work.ts'
import type { PriceBook } from '../../pricing/price-book.ts'
import { type Connection, inWriteTransaction } from '../database/driver.ts'
import { Forgotten, hasForgotten } from '../forget/forgotten.ts'
import { Sieve } from '../forget/sieve.ts'
import type { Cursor } from '../scan/cursor.ts'
import { BeadStore } from './beads.ts'
import { BucketStore } from './buckets.ts'
import { ClientTotalStore } from './client-totals.ts'
import { CursorStore } from './cursors.ts'
import { limitWriter } from './limits.ts'
import { applyMoves } from './moves.ts'
import { RequestStore } from './requests.ts'
import { COMPACTIONS, OMISSIONS, ownedWriter, PROMPTS, RunStore } from './runs.ts'
import { readSetting, revise, writeSetting } from './settings.ts'
import { ToolCallStore } from './tool-calls.ts'

/** What was found in some files, and how far they were read. */
export interface Batch {
  facts: Facts
  cursors: Cursor[]
  contexts?: ContextEntry[]
}

interface Rules {
  /** A new one, for all history. */
  beadPattern?: string
  /** Whether history follows a book other than its own. */
  reprices?: boolean
}

/** No book's fingerprint, so whichever comes next prices everything. */
const MIXED_PRICES = 'mixed'

/**
 * Commits facts, cursors and all that derives from them together. Whenever a process dies,
 * the database is whole and its cursors point at the first unread byte.
 */
export function writeBatches(connection: Connection, book: PriceBook, batches: Iterable<Batch>, rules?: Rules): void {
  inWriteTransaction(connection, () => storeBatches(connection, book, batches, rules))
}

/** As `writeBatches`, inside the caller's transaction. */
export function storeBatches(
  connection: Connection,
  book: PriceBook,
  batches: Iterable<Batch>,
  { beadPattern, reprices = true }: Rules = {},
): void {
  if (beadPattern !== undefined) writeSetting(connection, 'bead-pattern', beadPattern)
  const runs = new RunStore(connection)
  const buckets = new BucketStore(connection)
  const requests = new RequestStore(connection, book, runs, buckets)
  const toolCalls = new ToolCallStore(connection, runs)
  const addCompactions = ownedWriter(connection, runs, COMPACTIONS, mergeCompactions)
  const addPrompts = ownedWriter(connection, runs, PROMPTS, mergePrompts)
  const addOmissions = ownedWriter(connection, runs, OMISSIONS, mergeOmissions)
  const addLimit = limitWriter(connection)
  const clientTotals = new ClientTotalStore(connection, book)
  const forgotten = hasForgotten(connection) ? new Forgotten(connection) : null
  const sieve = forgotten && new Sieve(connection, forgotten)
  const cursors = new CursorStore(connection, forgotten)
  const beads = new BeadStore(connection, buckets)
  if (beadPattern !== undefined) beads.touchAll()

  if (!isPricedBy(connection, book)) {
    if (reprices) {
      requests.reprice()
      clientTotals.touchAll()
    }
    writeSetting(connection, 'prices', reprices ? book.fingerprint : MIXED_PRICES)
  }

  for (const { facts: found, cursors: read, contexts = [] } of batches) {
    const facts = sieve?.sift(found) ?? found
    for (const session of facts.sessions) runs.addSession(session)
    for (const run of facts.runs) runs.addRun(run)
    requests.addAll(facts.requests)
    toolCalls.addAll(facts.toolCalls)
    addPrompts(facts.prompts)
    addOmissions(facts.omissions)
    for (const limit of facts.limits) addLimit(limit)
    for (const pullRequest of facts.pullRequests) runs.addPullRequest(pullRequest)
    for (const worktree of facts.worktrees) runs.addWorktree(worktree)
    addCompactions(facts.compactions)
    for (const state of facts.clientTotals) clientTotals.add(state)
    for (const context of contexts) if (!forgotten?.hasSession(context.sessionId)) beads.add(context)
    for (const cursor of read) cursors.save(cursor)
    writeSetting(connection, 'changed-at', new Date().toISOString())
  }

  requests.foldCutReplies()
  toolCalls.touchDispatchedRuns()
  applyMoves(connection, buckets, runs.touched)
  beads.refresh(runs.touched)
  buckets.refresh()
  const reconciled = clientTotals.refresh(buckets.sessions)
  revise(connection, new Set([...runs.touched, ...buckets.sessions, ...reconciled]))
}

/** Replaces the pinned contexts of some sessions, inside the caller's transaction. */
export function pinContexts(connection: Connection, bySession: ReadonlyMap<string, readonly PinnedContext[]>): void {
  const buckets = new BucketStore(connection)
  const beads = new BeadStore(connection, buckets)
  for (const [sessionId, pins] of bySession) beads.pin(sessionId, pins)
  beads.refresh(new Set())
  buckets.refresh()
  if (buckets.sessions.size > 0) revise(connection, buckets.sessions)
}

/** Applies a changed price table, or pattern for beads, to all history. */
export function ensureRules(connection: Connection, book: PriceBook, beadPattern: string): void {
  if (beadPattern !== (readSetting(connection, 'bead-pattern') ?? '')) {
    inWriteTransaction(connection, () => storeBatches(connection, book, [], { beadPattern }))
  }
  if (!isPricedBy(connection, book)) writeBatches(connection, book, [])
}

function isPricedBy(connection: Connection, book: PriceBook): boolean {
  return readSetting(connection, 'prices') === book.fingerprint
}
