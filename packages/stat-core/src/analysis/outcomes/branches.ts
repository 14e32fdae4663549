import { UNDATED } from '../../model/facts.ts'
import { toUsd } from '../../pricing/money.ts'
import { costOf, sumMeasures } from '../../pricing/usage.ts'
import { compareText, groupBy } from '../../support/collections.ts'
import { BUCKET } from '../../time/calendar.ts'
import { isoOrNull } from '../../time/timestamps.ts'
import type { Scope } from '../scope.ts'
import { PULL_REQUEST_DIMENSIONS, pullRequestIndexOf } from './pull-requests.ts'

/** The work in one worktree, on one branch and towards one pull request. */
export interface BranchWork {
  worktree: string | null
  branch: string | null
  /** As `owner/name#12`. */
  pr: string | null
  costUsd: number
  unpricedRequests: number
  /** To the quarter of an hour, in ISO 8601. */
  firstAt: string | null
  lastAt: string | null
}

export async function branchWorkIn(scope: Scope): Promise<BranchWork[]> {
  const index = await pullRequestIndexOf(scope.history)
  const cuts = [UNDATED, ...index.cuts].sort((a, b) => a - b)
  const sums = await scope.history.sums(scope, [...PULL_REQUEST_DIMENSIONS, 'worktree', 'bucket'], cuts)
  return [...groupBy(sums, (sum) => JSON.stringify([sum.worktree, sum.branch, index.of(sum)]))]
    .map(([key, parts]): BranchWork => {
      const [worktree, branch, pr] = JSON.parse(key)
      const total = sumMeasures(parts)
      const buckets = parts
        .map(({ bucket }) => bucket)
        .filter((bucket) => bucket > UNDATED)
        .sort((a, b) => a - b)
      const [first = UNDATED, last] = [buckets[0], buckets.at(-1)]
      const times = { firstAt: isoOrNull(first), lastAt: isoOrNull(last === undefined ? UNDATED : last + BUCKET) }
      return { worktree, branch, pr, costUsd: toUsd(costOf(total)), unpricedRequests: total.unpricedRequests, ...times }
    })
    .sort(
      (a, b) =>
        b.costUsd - a.costUsd ||
        compareText(a.branch, b.branch) ||
        compareText(a.pr, b.pr) ||
        compareText(a.worktree, b.worktree),
    )
}
