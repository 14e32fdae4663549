// What became of the work on each branch. Git's facts come in as data.

import { compareText, groupBy, sumOf } from '../../support/collections.ts'
import type { BranchWork } from './branches.ts'

/** `direct` is work on the trunk itself. */
export type Outcome = 'merged' | 'open' | 'abandoned' | 'direct' | 'unknown'

/** What a repository's own history says. Times are milliseconds. */
export interface RepositoryFacts {
  trunk: string
  /** Its remotes, as `owner/name`, with `origin` first. */
  remotes: string[]
  /** When the trunk last moved. With a remote, whatever landed later is not known here. */
  trunkAt: number
  /** The pull requests whose numbers are in the trunk's subjects, and the branches that merge commits name. */
  mergedNumbers: number[]
  mergedBranches: { branch: string; number: number | null; at?: number }[]
  /** Those whose last commit is known, from a ref or a reflog. */
  branches: BranchFacts[]
}

/** One branch, as git knows it. */
export interface BranchFacts {
  name: string
  /** Under its own name or, as after a renaming, in another branch. */
  exists: boolean
  /** Whether its commits, or their changes, are in the trunk. `null` if it has none of its own. */
  hasLanded: boolean | null
  /** That of the commit that squashed it, where it has one. */
  number: number | null
}

/** What the work on one branch, towards one pull request, cost and came to. */
export interface OutcomeRow extends Omit<BranchWork, 'worktree'> {
  outcome: Outcome
  /** One line, for people. */
  evidence: string
}

/** What the money spent in one repository bought. */
export interface OutcomesReport {
  /** Dearest first. They add up to `costUsd`. */
  rows: OutcomeRow[]
  costUsd: number
  unpricedRequests: number
  byOutcome: Record<Outcome, number>
  /** Pull requests, and branches that were merged without one. */
  merged: number
  /** What the merged ones cost on average. `null` if there are none. */
  costPerMergedUsd: number | null
}

/**
 * Joins work to a repository's history, and says `unknown` where that does not tell.
 *
 * @example
 * const facts = { trunk: 'main', remotes: [], trunkAt: Date.now(), mergedNumbers: [12], mergedBranches: [], branches: [] }
 * const { rows } = judgeOutcomes(await ledger.branchWork({ project: 'shop' }), facts)
 */
export function judgeOutcomes(work: readonly BranchWork[], facts: RepositoryFacts): OutcomesReport {
  const rows = [...groupBy(work, ({ branch, pr }) => `${branch}\n${pr}`).values()]
    .map((parts): OutcomeRow => {
      const times = parts
        .flatMap(({ firstAt, lastAt }) => (firstAt === null ? [] : [firstAt, lastAt]))
        .sort(compareText)
      const { branch, pr } = parts[0] as BranchWork
      const row = { branch, pr, ...totalOf(parts), firstAt: times[0] ?? null, lastAt: times.at(-1) ?? null }
      const [outcome, evidence, number] = judge(row, facts)
      return {
        ...row,
        pr: pr ?? (number && facts.remotes[0] ? `${facts.remotes[0]}#${number}` : null),
        outcome,
        evidence,
      }
    })
    .sort((a, b) => b.costUsd - a.costUsd || compareText(a.branch, b.branch))
  const having = (wanted: Outcome) => rows.filter(({ outcome }) => outcome === wanted)
  const costOf = (outcome: Outcome) => totalOf(having(outcome)).costUsd
  const merged = new Set(having('merged').map(({ pr, branch }) => pr ?? branch)).size
  return {
    rows,
    ...totalOf(rows),
    byOutcome: {
      merged: costOf('merged'),
      direct: costOf('direct'),
      open: costOf('open'),
      abandoned: costOf('abandoned'),
      unknown: costOf('unknown'),
    },
    merged,
    costPerMergedUsd: merged === 0 ? null : costOf('merged') / merged,
  }
}

function totalOf(rows: readonly Pick<BranchWork, 'costUsd' | 'unpricedRequests'>[]) {
  return {
    costUsd: sumOf(rows, ({ costUsd }) => costUsd),
    unpricedRequests: sumOf(rows, (row) => row.unpricedRequests),
  }
}

function judge(
  { branch, pr, firstAt, lastAt }: Omit<BranchWork, 'worktree'>,
  facts: RepositoryFacts,
): [Outcome, evidence: string, number?: number | null] {
  const { trunk, remotes } = facts
  const [repository = '', number] = pr?.toLowerCase().split('#') ?? []
  const isHere = remotes.length === 0 || remotes.some((remote) => remote.toLowerCase() === repository)
  if (pr !== null && isHere && facts.mergedNumbers.includes(Number(number)))
    return ['merged', `${trunk} has a commit for #${number}`]
  if (branch === trunk)
    return pr === null ? ['direct', `made on ${trunk}`] : ['unknown', `${trunk} has no commit for #${number}`]
  if (branch === null || branch === 'HEAD') return ['unknown', 'made on no branch']

  const known = facts.branches.find(({ name }) => name === branch)
  // A name may be used again, so a merge is another's if it has another number or came before the work.
  const isOthers = (merge: { number: number | null; at?: number }) =>
    (pr !== null && isHere && merge.number !== null) || (merge.at ?? Number.NaN) < Date.parse(firstAt ?? '')
  const merges = facts.mergedBranches.filter((merge) => merge.branch === branch)
  const named = merges.find((merge) => !isOthers(merge))
  if (known?.hasLanded && named === undefined && [known, ...merges].some(isOthers))
    return ['unknown', 'other work was merged under this name']
  if (known?.hasLanded) return ['merged', `its changes are in ${trunk}`, known.number ?? named?.number]
  if (known?.hasLanded === false && known.exists) return ['open', `it has commits that ${trunk} lacks`]
  if (named !== undefined) return ['merged', 'a merge commit names it', named.number]
  if (known === undefined) return ['unknown', 'git has no trace of it']
  if (known.hasLanded === null) return ['unknown', 'it has no commits of its own']
  const mayHaveLandedSince = remotes.length > 0 && facts.trunkAt < Date.parse(lastAt ?? '')
  return mayHaveLandedSince
    ? ['unknown', `deleted, and ${trunk} here is older: pull first`]
    : ['abandoned', `deleted, with changes that ${trunk} lacks`]
}
