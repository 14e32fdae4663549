import type { QueryContext } from './scope.ts'

/** A user's machine that pushes to a team's database. */
export interface TeamMachine {
  user: string
  machine: string
  /** When it last finished a push, in ISO 8601. `null` while its first is under way. */
  pushedAt: string | null
  /** Whether it sent descriptions, file paths, error text and observation context. */
  hasDetails: boolean
  damagedLines: number
  unreadableFiles: number
  /** Those that it priced with cache rates that no source states. */
  estimatedModels: string[]
}

export async function queryMachines({ db, engine }: Pick<QueryContext, 'db' | 'engine'>): Promise<TeamMachine[]> {
  if (engine === 'sqlite') return []
  const origins = await db.selectFrom('origins').selectAll().orderBy('userName').orderBy('machine').execute()
  return origins.map(({ userName, machine, pushedAt, hasDetails, damagedLines, unreadableFiles, estimatedModels }) => ({
    ...{ user: userName, machine, hasDetails, damagedLines, unreadableFiles },
    pushedAt: pushedAt?.toISOString() ?? null,
    estimatedModels: JSON.parse(estimatedModels),
  }))
}
