import { resolve, sep } from 'node:path'
import type { Filter, Ledger, Period } from '@interkit/stat-core/ledger'

/** A period's cost in one repository, set against the commits that landed there. */
export interface CostPerCommit {
  commits: number
  /** Of the projects below, in the period. */
  costUsd: number
  unpricedRequests: number
  projects: string[]
  /** `null` without commits. */
  costPerCommitUsd: number | null
  /** How the commits were counted. */
  method: string
}

/**
 * The cost of the sessions that ran inside a git repository, over the commits that landed there in the period.
 * A `project` names the sessions instead. No other filter applies, as commits cannot be filtered to match.
 * Where there is no answer, it says why.
 *
 * @example
 * const result = await costPerCommit(ledger, '.', (await ledger.report()).period)
 */
export async function costPerCommit(
  ledger: Ledger,
  repository: string,
  period: Period | null,
  filter: Pick<Filter, 'project'> = {},
): Promise<CostPerCommit | { problem: string }> {
  if (period === null) return { problem: 'There is no usage to divide.' }
  const { countCommits } = await import('./commits.ts')
  const commits = await countCommits(resolve(repository), period.from, period.to)
  if ('problem' in commits) return commits

  const isInside = (project: string) =>
    [resolve(repository), ...commits.folders].some((folder) =>
      (resolve(project) + sep).startsWith(resolve(folder) + sep),
    )
  const { rows } = await ledger.usage({ project: filter.project, by: 'project', since: period.from, until: period.to })
  const projects = rows.filter(({ key }) => key !== null && (filter.project !== undefined || isInside(key)))
  if (projects.length === 0) {
    return {
      problem: `No session ran inside ${commits.folders[0]} in this period. If it has moved, name its old folder with --project.`,
    }
  }

  const costUsd = projects.reduce((sum, row) => sum + Math.round(row.costUsd * 1e9), 0) / 1e9
  return {
    commits: commits.count,
    costUsd,
    unpricedRequests: projects.reduce((sum, row) => sum + row.unpricedRequests, 0),
    projects: projects.flatMap(({ key }) => key ?? []),
    costPerCommitUsd: commits.count === 0 ? null : costUsd / commits.count,
    method: `commits on HEAD by ${commits.author ?? 'any author'}, by commit date, without merges`,
  }
}
