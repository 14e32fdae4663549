import type { LedgerModule } from '@interkit/stat-core/ledger'

/** How far one collector has been served. */
export interface Bookmark {
  /** Every session that last changed by then has been sent whole. */
  revision: number
  /** Earlier requests are not wanted. */
  since: number
}

/** What was sent of one trace from rough accounts, and when the last of that work ended. */
export interface SentAsRough {
  amounts: number[]
  until: number
}

export interface Deliveries {
  bookmark(destination: string): Promise<Bookmark | undefined>
  setBookmark(destination: string, bookmark: Bookmark): Promise<void>
  unsent(destination: string, spanIds: readonly string[]): Promise<Set<string>>
  /** By trace. */
  rough(destination: string, traceIds: readonly string[]): Promise<Map<string, SentAsRough>>
  markSent(destination: string, spanIds: readonly string[], rough: ReadonlyMap<string, SentAsRough>): Promise<void>
}

/** Which spans each collector has taken. It holds digests, sums and times alone, so there is nothing to forget. */
export const deliveriesModule: LedgerModule<'deliveries', Deliveries> = {
  name: 'deliveries',
  migrations: [
    `create table delivery_bookmarks (destination text primary key, revision integer not null, since integer not null);
     create table delivered_spans (destination text, span text, primary key (destination, span)) without rowid;
     create table delivered_rough (destination text, trace text, sent text not null, primary key (destination, trace))`,
  ],
  merge: async () => (connection, other) => {
    for (const [table, values] of Object.entries({ delivered_spans: '?, ?', delivered_rough: '?, ?, ?' })) {
      const insert = connection.prepare(`insert into ${table} values (${values}) on conflict do nothing`)
      for (const row of other.prepare(`select * from ${table}`).raw().all()) insert.run(row)
    }
    return { added: {}, sessions: [] }
  },
  forget: async () => () => ({}),
  open: ({ derive }) => ({
    bookmark: (destination) =>
      derive(
        (connection) =>
          connection.prepare('select revision, since from delivery_bookmarks where destination = ?').get(destination) as
            | Bookmark
            | undefined,
      ),
    setBookmark: (destination, { revision, since }) =>
      derive((connection) => {
        connection.prepare('replace into delivery_bookmarks values (?, ?, ?)').run(destination, revision, since)
      }),
    unsent: (destination, spanIds) =>
      derive((connection) => {
        const find = connection.prepare('select 1 from delivered_spans where destination = ? and span = ?')
        return new Set(spanIds.filter((id) => find.get(destination, id) === undefined))
      }),
    rough: (destination, traceIds) =>
      derive((connection) => {
        const find = connection.prepare('select sent from delivered_rough where destination = ? and trace = ?').pluck()
        return new Map(
          traceIds.flatMap((id) => find.all(destination, id).map((sent) => [id, JSON.parse(sent as string)])),
        )
      }),
    markSent: (destination, spanIds, rough) =>
      derive((connection) => {
        const insert = connection.prepare('insert into delivered_spans values (?, ?) on conflict do nothing')
        for (const id of spanIds) insert.run(destination, id)
        const replace = connection.prepare('replace into delivered_rough values (?, ?, ?)')
        for (const [traceId, sent] of rough) replace.run(destination, traceId, JSON.stringify(sent))
      }),
  }),
}
