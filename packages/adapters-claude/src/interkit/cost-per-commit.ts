import { resolve } from 'node:path'
import { checkOptions } from '@interkit/stat-core/internal'
import { sumSpend } from '@interkit/stat-core/internal/sources'
import type { Ledger, Period } from '@interkit/stat-core/ledger'
import * as v from 'valibot'
import { type Place, pathFrom } from '../host/locations.ts'
import { optionalText } from '../host/options.ts'
import { isInsideAny } from '../host/repository.ts'
import { countCommits } from './commits.ts'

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

/** Which repository, and which days. No other filter applies, as commits cannot be filtered to match. */
export interface CostPerCommitOptions {
  /** By default, the current folder. */
  repo?: string
  /** A report's `period`. By default, that of a report on the `project`. */
  period?: Pick<Period, 'from' | 'to'> | null
  /** Names the sessions, in place of those that ran inside the repository. */
  project?: string
}

const OptionsSchema = v.object({
  repo: optionalText,
  period: v.nullish(v.object({ from: v.string(), to: v.string() })),
  project: optionalText,
})

export async function costPerCommit(
  ledger: Ledger,
  options: CostPerCommitOptions | undefined,
  place: Place,
): Promise<CostPerCommit | { problem: string }> {
  const { repo, project, period = (await ledger.report({ project })).period } = checkOptions(OptionsSchema, options)
  if (period === null) return { problem: 'There is no usage to divide.' }
  const repository = resolve(pathFrom(place, repo))
  const commits = await countCommits({ ...place, cwd: repository }, period.from, period.to)
  if ('problem' in commits) return commits

  const isInside = isInsideAny([repository, ...commits.folders])
  // By worktree, since a name in the config may join several repositories, whose commits are not these.
  const { rows } = await ledger.usage({ project, by: 'worktree', since: period.from, until: period.to })
  const used = new Set(rows.map(({ key }) => key))
  const folders = (await ledger.folders()).filter(
    ({ worktree, repository }) =>
      used.has(worktree) && (project !== undefined || [worktree, repository].some(isInside)),
  )
  const own = rows.filter(({ key }) => folders.some(({ worktree }) => worktree === key))
  if (own.length === 0) {
    return {
      problem: `No session ran inside ${commits.folders[0]} in this period. If it has moved, name its old folder with the "project" option.`,
    }
  }

  const { costUsd, unpricedRequests } = sumSpend(own.map((row) => ({ ...row, tokens: 0 })))
  return {
    commits: commits.count,
    costUsd,
    unpricedRequests,
    projects: [...new Set(folders.map((folder) => folder.project))],
    costPerCommitUsd: commits.count === 0 ? null : costUsd / commits.count,
    method: `commits on HEAD by ${commits.author ?? 'any author'}, by commit date, without merges`,
  }
}
