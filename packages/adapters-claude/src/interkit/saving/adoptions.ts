import { compareText } from '@interkit/stat-core/internal'
import type { Change, LedgerModule, ModuleScope } from '@interkit/stat-core/ledger'

/** A change that the user made, with what the replay predicted of it. */
export interface Adoption {
  /** In ISO 8601. */
  at: string
  /** Likewise. Changes that were noted at once share it, and were predicted on top of one another. */
  notedAt: string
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
  remove(notedAt: string): Promise<void>
  /** When a day begins, or an instant, written as for `since`. */
  timeOf(date: string | Date): Promise<Date>
  /** Oldest first. */
  list(): Promise<Adoption[]>
}

type Scope = ModuleScope<{ adoptions: { at: string; key: string; adoption: string } }>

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
    remove: (notedAt) =>
      write((connection) => {
        connection.prepare("delete from adoptions where adoption ->> 'notedAt' = ?").run(notedAt)
      }),
    timeOf: (date) => read({}, async ({ startOf }: Scope) => new Date(startOf(date, 'at'))),
    list: () =>
      read({}, async ({ db }: Scope) => {
        const rows = await db.selectFrom('adoptions').select('adoption').orderBy('at').orderBy('key').execute()
        return rows
          .map(({ adoption }) => JSON.parse(adoption) as Adoption)
          .sort((a, b) => compareText(a.at, b.at) || compareText(a.notedAt, b.notedAt))
      }),
  }),
}
