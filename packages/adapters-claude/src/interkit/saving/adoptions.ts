import type { Change, LedgerModule, ModuleScope } from '@interkit/stat-core/ledger'

/** A change that the user made, with what the replay predicted of it. */
export interface Adoption {
  /** In ISO 8601. */
  at: string
  change: Change
  title: string
  /** What to add to Claude Code's `settings.json`, or `null` where no setting does it. */
  setting: Record<string, unknown> | null
  /** In percent of the cost: 20 is a fifth less. */
  predictedPercent: number
  predictedMonthlyUsd: number | null
  /** The filter that the prediction was made under, and that the review goes by. */
  project?: string | undefined
  source?: string | readonly string[] | undefined
}

export interface Adoptions {
  /** Each takes the place of one for the same setting at the same time. */
  add(adoptions: readonly Adoption[]): Promise<void>
  /** The time of the change that was noted last, which need not be the latest. */
  lastNoted(): Promise<string | undefined>
  /** Those of one time, in ISO 8601. */
  remove(at: string): Promise<void>
  /** When a day begins, or an instant, written as for `since`. */
  timeOf(date: string | Date): Promise<Date>
  /** Oldest first. */
  list(): Promise<Adoption[]>
}

type Scope = ModuleScope<{ adoptions: { rowid: number; at: string; key: string; adoption: string } }>

export const adoptionsModule: LedgerModule<'adoptions', Adoptions> = {
  name: 'adoptions',
  migrations: ['create table adoptions (at text, key text, adoption text not null, primary key (at, key))'],
  merge: async () => (connection, other) => {
    const rows = other.prepare('select * from adoptions').raw().all()
    const insert = connection.prepare('insert into adoptions values (?, ?, ?) on conflict do nothing')
    const added = rows.filter((row) => insert.run(row).changes > 0).length
    return { added: (added === 0 ? {} : { adoptions: added }) as Record<string, number>, sessions: [] }
  },
  // They say nothing of any session.
  forget: async () => () => ({}),
  open: ({ read, write }) => ({
    add: (adoptions) =>
      write((connection) => {
        const replace = connection.prepare('replace into adoptions values (?, ?, ?)')
        for (const one of adoptions)
          replace.run(
            one.at,
            JSON.stringify([one.change.key, one.change.for, one.project, one.source]),
            JSON.stringify(one),
          )
      }),
    lastNoted: () =>
      read({}, async ({ db }: Scope) => {
        const last = await db.selectFrom('adoptions').select('at').orderBy('rowid', 'desc').limit(1).executeTakeFirst()
        return last?.at
      }),
    remove: (at) => write((connection) => void connection.prepare('delete from adoptions where at = ?').run(at)),
    timeOf: (date) => read({}, async ({ startOf }: Scope) => new Date(startOf(date, 'at'))),
    list: () =>
      read({}, async ({ db }: Scope) => {
        const rows = await db.selectFrom('adoptions').select('adoption').orderBy('at').orderBy('key').execute()
        return rows.map(({ adoption }) => JSON.parse(adoption))
      }),
  }),
}
