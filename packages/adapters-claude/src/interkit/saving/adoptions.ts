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
  /** Those of one note. */
  add(adoptions: readonly Adoption[]): Promise<void>
  remove(notedAt: string): Promise<void>
  /** When a day begins, or an instant, written as for `since`. */
  timeOf(date: string | Date): Promise<Date>
  /** Oldest first. */
  list(): Promise<Adoption[]>
}

/** One that was taken back or forgotten is `null`, so that no merge brings it back. */
type Scope = ModuleScope<{ adoptions: { notedAt: string; changes: string | null } }>

const WITHDRAW = 'update adoptions set changes = null where noted_at = ?'

export const adoptionsModule: LedgerModule<'adoptions', Adoptions> = {
  name: 'adoptions',
  migrations: ['create table adoptions (noted_at text primary key, changes text)'],
  merge: async () => (connection, other) => {
    const rows = other.prepare('select noted_at, changes from adoptions').raw().all() as [string, string | null][]
    const take = connection.prepare(`
      insert into adoptions values (?, ?)
      on conflict do update set changes = null where excluded.changes is null and changes is not null`)
    const added = rows.filter((row) => take.run(row).changes > 0 && row[1] !== null).length
    return { added: counted(added), sessions: [] }
  },
  forget:
    async () =>
    (connection, { emptiesProject }) => {
      const rows = connection.prepare("select noted_at, changes ->> '$[0].project' from adoptions").raw().all()
      const gone = (rows as [string, string | null][]).filter(([, project]) => project && emptiesProject(project))
      for (const [notedAt] of gone) connection.prepare(WITHDRAW).run(notedAt)
      return counted(gone.length)
    },
  open: ({ read, write }) => ({
    add: (adoptions) =>
      write((connection) => {
        connection.prepare('insert into adoptions values (?, ?)').run(adoptions[0]?.notedAt, JSON.stringify(adoptions))
      }),
    remove: (notedAt) => write((connection) => void connection.prepare(WITHDRAW).run(notedAt)),
    timeOf: (date) => read({}, async ({ startOf }: Scope) => new Date(startOf(date, 'at'))),
    list: () =>
      read({}, async ({ db }: Scope) => {
        const rows = await db.selectFrom('adoptions').select('changes').orderBy('notedAt').execute()
        return rows
          .flatMap(({ changes }) => JSON.parse(changes ?? '[]') as Adoption[])
          .sort((a, b) => compareText(a.at, b.at))
      }),
  }),
}

function counted(adoptions: number): Record<string, number> {
  return adoptions === 0 ? {} : { adoptions }
}
