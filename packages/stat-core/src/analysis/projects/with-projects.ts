import { sumMeasures } from '../../pricing/usage.ts'
import { groupBy } from '../../support/collections.ts'
import type { Dimensions, History, Sum } from '../history.ts'
import type { ProjectNames } from './names.ts'
import { Projects, type Whereabouts } from './projects.ts'

/** A history that gives the stored folder wherever a project or a worktree is asked for. */
export interface FolderHistory extends Omit<History, 'projects'> {
  whereabouts(): Promise<Whereabouts>
}

export function isPlace(dimension: keyof Dimensions): dimension is 'project' | 'worktree' {
  return dimension === 'project' || dimension === 'worktree'
}

/** The one step from folders to projects, for a ledger, a team and memory alike. */
export function withProjects(stored: FolderHistory, names: ProjectNames = {}): History {
  let loading: Promise<Projects> | undefined
  function projects(): Promise<Projects> {
    loading ??= stored.whereabouts().then((whereabouts) => new Projects(whereabouts, names, stored.isTeam))
    return loading
  }

  async function named<TRow extends { project: string | null }>(rows: TRow[], sessionOf: (row: TRow) => string) {
    const all = await projects()
    for (const row of rows) row.project = all.ofSession(sessionOf(row), row.project)
    return rows
  }

  return {
    ...stored,
    projects,
    async sums<TBy extends keyof Dimensions>(...query: Parameters<typeof stored.sums<TBy>>) {
      const [, by] = query
      const sums = await stored.sums(...query)
      const places = (by as readonly (keyof Dimensions)[]).filter(isPlace)
      if (places.length === 0) return sums
      const all = await projects()
      for (const sum of sums as Sum<never>[] as Sum<'project' | 'worktree'>[])
        for (const place of places) sum[place] &&= all.of(sum[place])[place]
      const groups = groupBy(sums, (sum) => JSON.stringify(by.map((name) => sum[name])))
      return [...groups.values()].map((parts) => ({ ...(parts[0] as Sum<TBy>), ...sumMeasures(parts) }))
    },
    runs: async (selection) => named(await stored.runs(selection), ({ session }) => session),
    sessions: async (selection) => named(await stored.sessions(selection), ({ id }) => id),
    async summaries(selection, summarisers, visit) {
      const all = await projects()
      await stored.summaries(selection, summarisers, (session) =>
        visit(Object.assign(session, { project: all.ofSession(session.id, session.project) })),
      )
    },
  }
}
