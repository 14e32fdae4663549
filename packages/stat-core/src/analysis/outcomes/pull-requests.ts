// Which pull request each request worked towards.

import { groupBy } from '../../support/collections.ts'
import { type Dimensions, EVERYTHING, type History, type PullRequestLink } from '../history.ts'

/** Work on these is not one pull request's, whatever was opened from them. `HEAD` is a detached checkout. */
const SHARED_BRANCH = /^(?:main|master|trunk|develop|dev|HEAD)$/

export const PULL_REQUEST_DIMENSIONS = ['session', 'project', 'branch', 'period'] as const

export interface PullRequestIndex {
  /** Times at which usage must be cut, for `of` to be right about each part. */
  cuts: number[]
  /** As `owner/name#12`. */
  of(place: Pick<Dimensions, (typeof PULL_REQUEST_DIMENSIONS)[number]>): string | null
}

/**
 * A pull request has all the work on the branch that it was linked on, in every session of the project. Linked on a
 * shared branch, it has only that session's. Of several, work goes to the next that was linked, else to the last.
 */
export async function pullRequestIndexOf(history: History): Promise<PullRequestIndex> {
  const links = (await history.pullRequests()).sort((a, b) => a.at - b.at || a.number - b.number)
  const places = links.length === 0 ? [] : await history.sums(EVERYTHING, ['session', 'project', 'branch'])
  const projects = new Map(places.map(({ session, branch, project }) => [`${session}\n${branch}`, project]))
  const keyOf = (session: string, project: string | null, branch: string | null) =>
    isOwnBranch(branch) ? `${project}\n${branch}` : session
  const nameOf = ({ repository, number }: PullRequestLink) => `${repository}#${number}`
  const branchOf = ({ branchBefore, branchAfter }: PullRequestLink) =>
    [branchBefore, branchAfter].find(isOwnBranch) ?? null

  const byPlace = groupBy(links, (link) =>
    keyOf(link.sessionId, projects.get(`${link.sessionId}\n${branchOf(link)}`) ?? null, branchOf(link)),
  )
  return {
    cuts: [...byPlace.values()].flatMap((own) => own.slice(0, -1).map(({ at }) => at + 1)),
    of({ session, project, branch, period }) {
      const own = byPlace.get(keyOf(session, project, branch)) ?? []
      const link = own.find(({ at }) => at >= period) ?? own.at(-1)
      return link === undefined ? null : nameOf(link)
    },
  }
}

function isOwnBranch(branch: string | null): boolean {
  return branch !== null && !SHARED_BRANCH.test(branch)
}
