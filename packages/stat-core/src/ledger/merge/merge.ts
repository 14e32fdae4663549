import { resolve } from 'node:path'
import type { PriceBook } from '../../pricing/price-book.ts'
import { InterkitError } from '../../support/error.ts'
import { markBackupDue } from '../backups/schedule.ts'
import { noteStanding } from '../backups/standing.ts'
import { type Connection, inWriteTransaction } from '../database/driver.ts'
import { hasForgotten, hashOf, sessionKey } from '../forget/forgotten.ts'
import type { MergeHandler, ModuleStorage } from '../modules/module.ts'
import { adoptCheckouts } from '../projects/refresh.ts'
import {
  countHistory,
  type HistoryCounts,
  inPortions,
  LISTED,
  readFacts,
  readLoneResults,
  storedSessions,
} from '../store/read.ts'
import { revise } from '../store/settings.ts'
import { type Batch, ensureRules, storeBatches } from '../store/write.ts'
import { newsIn } from './news.ts'
import { readOtherLedger } from './other-ledger.ts'

/** What a merge took in. */
export interface MergeResult {
  source: string
  /** What the other ledger holds. */
  found: HistoryCounts
  /** How much more this one holds now. Modules add their own counts, such as `observations`. */
  added: HistoryCounts & Record<string, number>
  /** Sessions that the other ledger has forgotten and this one holds. They stay, since a merge removes nothing. */
  forgottenThere: string[]
  /** The modules whose rows were not taken: this ledger lacks them, or they have no way to merge. */
  modulesLeftOut: string[]
}

interface Target {
  database: string
  book: PriceBook
  beadPattern: string
  modules: readonly ModuleStorage[]
  inTurn<T>(work: (connection: Connection) => T): Promise<T>
}

/** All or nothing, in one transaction. The other ledger's rows become facts again, and are stored as a sync would. */
export async function merge(target: Target, path: string): Promise<MergeResult> {
  if (typeof path !== 'string' || path.trim() === '') {
    throw new InterkitError('INVALID_INPUT', "Give the path of the other ledger's file.")
  }
  const { book, beadPattern, modules, inTurn } = target
  const source = resolve(path)
  return readOtherLedger(source, target, async (other) => {
    const handlers = new Map<string, MergeHandler>()
    for (const { name, merge } of modules) if (merge && other.modules.includes(name)) handlers.set(name, await merge())
    const taken = await inTurn((connection) => {
      ensureRules(connection, book, beadPattern)
      return inWriteTransaction(connection, () => {
        noteStanding(connection, target.database, source, 'held')
        return takeIn(connection, other.connection, book, handlers.values())
      })
    })
    const modulesLeftOut = other.modules.filter((name) => !handlers.has(name))
    return { source, found: countHistory(other.connection), ...taken, modulesLeftOut }
  })
}

function takeIn(connection: Connection, other: Connection, book: PriceBook, handlers: Iterable<MergeHandler>) {
  const before = countHistory(connection)
  const changes = connection.prepare('select total_changes()').pluck()
  let isChanged = false
  function noting<T>(work: () => T): T {
    const earlier = changes.get()
    const result = work()
    isChanged ||= changes.get() !== earlier
    return result
  }
  const forgottenThere = noting(() => adoptForgotten(connection, other))
  storeBatches(
    connection,
    book,
    newBatches(connection, other, () => {
      isChanged = true
    }),
  )
  adoptCheckouts(connection, other)
  const added: MergeResult['added'] = { ...countHistory(connection) }
  // A better claim can move a fork's requests to their original, and so leave a session with none.
  for (const key of Object.keys(before) as (keyof HistoryCounts)[]) added[key] = Math.max(0, added[key] - before[key])

  const withRuns = connection.prepare(`select distinct session_id from runs where session_id ${LISTED}`).pluck()
  for (const handler of handlers) {
    const taken = noting(() => handler(connection, other))
    Object.assign(added, taken.added)
    revise(connection, withRuns.all(JSON.stringify([...taken.sessions])) as string[])
  }
  if (isChanged) markBackupDue(connection)
  return { added, forgottenThere }
}

/** What the other ledger forgot stays out of this one too, unless it is here already. Gives the sessions that are. */
function adoptForgotten(connection: Connection, other: Connection): string[] {
  if (!hasForgotten(other)) return []
  const held = new Map([...storedSessions(connection).keys()].map((id) => [hashOf(...sessionKey(id)), id]))
  const insert = connection.prepare('insert into forgotten (hash, session_hash) values (?, ?) on conflict do nothing')
  const stillHeld: string[] = []
  const rows = other.prepare('select hash, session_hash from forgotten').raw()
  for (const [hash, sessionHash] of rows.iterate() as Iterable<[string, string | null]>) {
    const id = held.get(sessionHash ?? '')
    if (id === undefined) insert.run(hash, sessionHash)
    else if (hash === sessionHash) stillHeld.push(id)
  }
  return stillHeld.sort()
}

function* newBatches(connection: Connection, other: Connection, onNews: () => void): Iterable<Batch> {
  const reads = inPortions(storedSessions(other)).map((ids) => (from: Connection) => readFacts(from, ids))
  for (const read of [...reads, readLoneResults]) {
    const { contexts, ...facts } = newsIn(read(other), read(connection))
    if ([contexts, ...Object.values(facts)].every(({ length }) => length === 0)) continue
    onNews()
    yield { facts, contexts, cursors: [] }
  }
}
