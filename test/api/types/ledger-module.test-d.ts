// A module as its author wrote it against the first release. It must compile unchanged.

import { interstatModule } from '@interkit/stat-core/interstat'
import {
  type Connection,
  type Filter,
  type JournalHandler,
  type LedgerModule,
  type ModuleContext,
  type ModuleScope,
  type Outbox,
  openLedger,
} from '@interkit/stat-core/ledger'
import { type TrackQueries, trackModule } from '@interkit/track-core/store'
import { expectTypeOf } from 'vitest'

interface Note {
  id: number
  text: string
  at: number
  sessionId: string | null
}

interface Tables {
  notes: Note
}

interface NoteQueries {
  list(filter?: Filter): Promise<Note[]>
  add(text: string): Promise<number>
}

const storeNotes: JournalHandler = (connection, entries) => {
  expectTypeOf(entries).toEqualTypeOf<readonly unknown[]>()
  for (const entry of entries) connection.prepare('insert into notes (text) values (?)').run(entry)
  return { damaged: 0 }
}

const outbox: Outbox<Tables, number, { notes: Note[] }> = {
  name: 'notes',
  async pending(db, after = 0) {
    // @ts-expect-error The module has no such table.
    db.selectFrom('memos')
    return (await db.selectFrom('notes').select('id').where('id', '>', after).execute()).length
  },
  async next(db, after, { details }) {
    expectTypeOf(after).toEqualTypeOf<number | undefined>()
    const notes = await db.selectFrom('notes').selectAll().execute()
    const rows = { notes: notes.map((note) => (details ? note : { ...note, text: '' })) }
    return notes.length === 0 ? null : { rows, count: notes.length, position: notes.length }
  },
  deliver: ({ insert, originId }, { notes }) =>
    insert(
      'notes',
      notes.map((note) => ({ ...note, originId })),
    ),
}

function list({ db, from, sessionId, sessions }: ModuleScope<Tables>): Promise<Note[]> {
  let query = db.selectFrom('notes').selectAll()
  if (from !== null) query = query.where('at', '>=', from)
  if (sessionId !== null) query = query.where('sessionId', '=', sessionId)
  if (sessions !== null) query = query.where('sessionId', 'in', sessions)
  return query.execute()
}

const notesModule: LedgerModule<'notes', NoteQueries> = {
  name: 'notes',
  migrations: ['create table notes (id integer primary key, text text, at integer, session_id text)'],
  journal: { notes: async () => storeNotes },
  demo: async (now) => ({ notes: [{ text: 'hello', at: now }] }),
  isDue: () => false,
  async afterSync({ ledger, context, since }) {
    const totals = await ledger.sessionTotals(since)
    await context.derive((connection: Connection) => connection.prepare('select ?').pluck().get(totals.length))
  },
  team: {
    migrations: ['create table notes (id integer, text text)'],
    outboxes: async () => [outbox] as Outbox[],
  },
  open: (context) => ({
    list: (filter = {}) => context.read(filter, list),
    add: (text) => context.write((connection) => Number(connection.prepare('select ?').run(text).lastInsertRowid)),
  }),
}

const smallest = {
  name: 'one' as const,
  migrations: [],
  open: (context: ModuleContext) => ({ one: () => context.write(() => 1) }),
}

const { modules } = await openLedger({
  database: ':memory:',
  modules: [notesModule, smallest, trackModule, interstatModule],
})
expectTypeOf<keyof typeof modules>().toEqualTypeOf<'notes' | 'one' | 'track' | 'interstat'>()
expectTypeOf(modules.notes).toEqualTypeOf<NoteQueries>()
expectTypeOf(modules.track).toEqualTypeOf<TrackQueries>()
expectTypeOf(modules.one.one).returns.resolves.toBeNumber()

const bare = await openLedger({ database: ':memory:' })
// @ts-expect-error It was opened without that module.
bare.modules.notes
// @ts-expect-error A module needs `open`.
await openLedger({ database: ':memory:', modules: [{ name: 'notes', migrations: [] }] })
