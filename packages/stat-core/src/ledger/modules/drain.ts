import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs'
import { basename, join } from 'node:path'
import { newEntryId } from '../../journal/append.ts'
import { CONTEXT_TOPIC, LIMIT_TOPIC, TOOL_CALL_TOPIC, USAGE_TOPIC } from '../../journal/home.ts'
import { readLog } from '../../journal/read.ts'
import type { PriceBook } from '../../pricing/price-book.ts'
import { sumOf } from '../../support/collections.ts'
import { errorCode, isMissing } from '../../support/error.ts'
import { type Connection, inWriteTransaction } from '../database/driver.ts'
import { type Unreadable, unreadable } from '../scan/unreadable.ts'
import { readSetting, revise, writeSetting } from '../store/settings.ts'
import type { JournalHandler, ModuleStorage } from './module.ts'

/** A journal folder, and who takes each topic in it. */
export interface Inbox {
  folder: string
  handlers: ReadonlyMap<string, () => Promise<JournalHandler>>
  /** Whether stored files wait in `kept` until a backup holds their entries. */
  isKept: boolean
}

/** How much of the journal waits for a sync, and how much could not be used. */
export interface JournalStatus {
  path: string
  /** What the next sync will take in. */
  bytesPending: number
  /** Passed over so far. A writer that is killed mid-line leaves one, and had acknowledged nothing. */
  damagedLines: number
}

/** `<topic>.jsonl` is being written. `<topic>.<id>.sealed` is being read, and ids sort by time. */
const SEALED = /^([^.]+)\..+\.sealed$/
const KEPT = 'kept'
/** In place of a cursor: the whole file is stored. */
const STORED = -1

export function inboxOf(folder: string, book: PriceBook, modules: readonly ModuleStorage[], isKept: boolean): Inbox {
  const own = () => import('../store/hook-entries.ts')
  const handlers = new Map([
    [CONTEXT_TOPIC, async () => (await own()).contextHandler(book)],
    [TOOL_CALL_TOPIC, async () => (await own()).toolCallHandler(book)],
    [LIMIT_TOPIC, async () => (await import('../store/limits.ts')).limitHandler],
    [USAGE_TOPIC, async () => (await import('../store/usage-entries.ts')).usageHandler(book)],
    ...modules.flatMap(({ journal }) => Object.entries(journal ?? {})),
  ])
  return { folder, handlers, isKept }
}

/** Moves the journal into the database. A file leaves only once all its lines are safely stored. */
export async function drainJournal(connection: Connection, inbox: Inbox): Promise<Unreadable[]> {
  const { folder, handlers } = inbox
  const problems = new Map<string, Unreadable>()
  const attempt = attempting(problems)
  const list = (where: string) => attempt(where, (path) => readdirSync(path).sort()) ?? []
  async function drain(where: string, names: string[], then?: (path: string, name: string) => void): Promise<void> {
    for (const name of names) {
      const handler = await handlers.get(SEALED.exec(name)?.[1] ?? '')?.()
      if (handler === undefined) continue
      attempt(join(where, name), (path) => {
        storeFile(connection, path, name, handler)
        then?.(path, name)
      })
    }
  }

  const open = list(folder)
  const kept = join(folder, KEPT)
  if (open.includes(KEPT)) {
    // A ledger that was restored lacks some.
    const stored = new Set(storedEntries(connection))
    await drain(
      kept,
      list(kept).filter((name) => !stored.has(name)),
    )
  }
  for (const topic of [...handlers.keys()].filter((topic) => open.includes(`${topic}.jsonl`))) {
    attempt(join(folder, `${topic}.jsonl`), (path) => renameSync(path, join(folder, `${topic}.${sealId()}.sealed`)))
  }
  await drain(folder, list(folder), (path, name) => {
    if (!inbox.isKept) return releaseEntries(connection, inbox, [name])
    mkdirSync(kept, { recursive: true, mode: 0o700 })
    renameSync(path, join(kept, name))
  })
  return [...problems.values()]
}

/** For a ledger's copy: stores what `drainJournal` would, and leaves every file where it is. */
export async function readJournal(connection: Connection, { folder, handlers }: Inbox): Promise<Unreadable[]> {
  const problems = new Map<string, Unreadable>()
  const attempt = attempting(problems)
  const list = (where: string) =>
    (attempt(where, (path) => readdirSync(path).sort()) ?? []).map((name) => join(where, name))
  const seen = new Set<string>()
  // Twice, since another program's sync may move a file between the listing and the reading.
  for (let pass = 0; pass < 2; pass++) {
    const open = list(folder).sort((a, b) => Number(a.endsWith('.jsonl')) - Number(b.endsWith('.jsonl')))
    for (const path of [...list(join(folder, KEPT)), ...open].filter((path) => !seen.has(path))) {
      seen.add(path)
      const name = basename(path)
      const handler = await handlers.get(/^([^.]+)\.(?:jsonl|.+\.sealed)$/.exec(name)?.[1] ?? '')?.()
      // A file that is still being written is read whole each time, which its entries' ids make harmless.
      if (handler) attempt(path, () => storeFile(connection, path, SEALED.test(name) ? name : sealId(), handler))
    }
  }
  return [...problems.values()]
}

/** Runs work on a file, and notes why it could not. */
function attempting(problems: Map<string, Unreadable>) {
  return <T>(path: string, work: (path: string) => T): T | undefined => {
    try {
      return work(path)
    } catch (cause) {
      // Only the file system's errors are this file's own. A missing one was taken by another sync.
      if (!/^E[A-Z]+$/.test(errorCode(cause))) throw cause
      if (!isMissing(cause)) problems.set(path, unreadable(path, cause))
      return undefined
    }
  }
}

/** The names of the files that are wholly stored, and not yet released. */
export function storedEntries(connection: Connection): string[] {
  return connection.prepare('select file from journal_cursors where read_to = ?').pluck().all(STORED) as string[]
}

export function releaseEntries(connection: Connection, { folder }: Inbox, names: readonly string[]): void {
  for (const name of names) for (const where of [folder, join(folder, KEPT)]) rmSync(join(where, name), { force: true })
  connection
    .prepare('delete from journal_cursors where file in (select value from json_each(?))')
    .run(JSON.stringify(names))
}

export function journalStatus(connection: Connection, { folder }: Inbox): JournalStatus {
  const names =
    existsSync(folder) && statSync(folder).isDirectory() ? readdirSync(folder).filter((name) => name !== KEPT) : []
  return {
    path: folder,
    bytesPending: sumOf(names, (name) => statSync(join(folder, name), { throwIfNoEntry: false })?.size ?? 0),
    damagedLines: damagedSoFar(connection),
  }
}

function sealId(): string {
  return `${Date.now()}-${newEntryId()}`
}

function damagedSoFar(connection: Connection): number {
  return Number(readSetting(connection, 'journal-damaged-lines') ?? 0)
}

function storeFile(connection: Connection, path: string, name: string, handler: JournalHandler): void {
  function storePortion(): boolean {
    const stored = connection.prepare('select read_to from journal_cursors where file = ?').pluck().get(name)
    if (stored === STORED) return true
    const { entries, damagedLines, cursor, isLast } = readLog(path, (stored as number | undefined) ?? 0)
    const damaged = damagedLines + handler(connection, entries).damaged
    if (damaged > 0) writeSetting(connection, 'journal-damaged-lines', String(damagedSoFar(connection) + damaged))
    connection.prepare('replace into journal_cursors (file, read_to) values (?, ?)').run(name, isLast ? STORED : cursor)
    revise(connection)
    return isLast
  }

  // The file is the only other copy, so these commits must also outlast a power cut.
  connection.pragma('synchronous = FULL')
  try {
    while (!inWriteTransaction(connection, storePortion));
  } finally {
    connection.pragma('synchronous = NORMAL')
  }
}
