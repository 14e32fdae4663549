// What a local repository's history says of some branches. It asks only git, and git touches no network.

import { resolve, sep } from 'node:path'
import type { BranchFacts, RepositoryFacts } from '@interkit/stat-core/ledger'
import type { Place } from './locations.ts'
import { tracesIn } from './reflog.ts'
import { git } from './run-program.ts'

const USUAL_TRUNKS = ['main', 'master', 'trunk', 'develop']
const PULL_REQUEST = /\(#(\d+)\)$|^Merge pull request #(\d+)/
const MERGED_BRANCH =
  /^Merge (?:pull request #\d+ from [^/\s]+\/(\S+)|(?:remote-tracking )?branch '(?:origin\/)?([^']+)')/

interface Commit {
  id: string
  parent: string
  at: number
  subject: string
}

/** The repository's folder, and those of its worktrees. */
export async function foldersOfRepository(place: Place): Promise<string[]> {
  const listed = await linesOf(place, 'worktree', 'list', '--porcelain')
  const worktrees = listed.flatMap((line) => /^worktree (.+)/.exec(line)?.[1] ?? [])
  return [...(await linesOf(place, 'rev-parse', '--show-toplevel')), ...worktrees]
}

export function isInsideAny(folders: readonly string[]): (path: string) => boolean {
  const tidy = (path: string) => (resolve(path) + sep).normalize('NFC')
  return (path) => folders.some((folder) => tidy(path).startsWith(tidy(folder)))
}

export async function readRepository(place: Place, names: readonly string[]): Promise<RepositoryFacts> {
  const refs = (
    await linesOf(place, 'for-each-ref', '--format=%(objectname) %(refname) %(symref)', 'refs/heads', 'refs/remotes')
  ).map((line) => line.split(' ') as [id: string, name: string, target: string])
  const refsOf = (branch: string) =>
    refs.filter(([, name]) => name.replace(/^refs\/(?:heads|remotes\/[^/]+)\//, '') === branch)
  const stated = refs.find(([, name]) => name === 'refs/remotes/origin/HEAD')?.[2].replace('refs/remotes/origin/', '')
  const trunk =
    stated ??
    USUAL_TRUNKS.find((name) => refsOf(name).length > 0) ??
    (await linesOf(place, 'branch', '--show-current'))[0] ??
    'HEAD'
  const heads = refsOf(trunk).map(([id]) => id)
  const commits =
    heads.length === 0 ? [] : (await linesOf(place, 'log', '--format=%H %ct %P,%s', ...heads, '--')).map(toCommit)
  const history = new TrunkHistory(place, heads, commits)
  const left = tracesIn(await linesOf(place, 'log', '--walk-reflogs', '--format=%H %gs', 'HEAD', '--').catch(() => []))

  const branches: BranchFacts[] = []
  for (const name of heads.length === 0 ? [] : names.filter((name) => name !== trunk)) {
    const [tip = left.get(name)?.tip] = refsOf(name).map(([id]) => id)
    if (tip === undefined) continue
    const landing = await history.landingOf(tip, left.get(name)?.made)
    const isKeptElsewhere = async () =>
      (await linesOf(place, 'for-each-ref', '--contains', tip, 'refs/heads', 'refs/remotes')).length > 0
    const exists = refsOf(name).length > 0 || (landing.hasLanded === false && (await isKeptElsewhere()))
    branches.push({ name, exists, ...landing })
  }
  return {
    trunk,
    remotes: await remotesOf(place),
    trunkAt: commits[0]?.at ?? 0,
    mergedNumbers: commits.flatMap((commit) => numberOf(commit) ?? []),
    mergedBranches: commits.flatMap((commit) => {
      const [, fromFork, branch = fromFork] = MERGED_BRANCH.exec(commit.subject) ?? []
      return branch === undefined ? [] : { branch, number: numberOf(commit), at: commit.at }
    }),
    branches,
  }
}

class TrunkHistory {
  readonly #place: Place
  readonly #heads: string[]
  readonly #commits: Map<string, Commit>
  /** The trunk's own line. Any other commit in it came with a merge. */
  readonly #line = new Set<string>()

  constructor(place: Place, heads: string[], commits: Commit[]) {
    this.#place = place
    this.#heads = heads
    this.#commits = new Map(commits.map((commit) => [commit.id, commit]))
    for (let id of heads) for (; id && !this.#line.has(id); id = this.#commits.get(id)?.parent ?? '') this.#line.add(id)
  }

  async landingOf(tip: string, made: string[] = []): Promise<Pick<BranchFacts, 'hasLanded' | 'number'>> {
    // A branch on the trunk's own line was fast-forwarded, or has no commits, or threw them away.
    const hasCommits = made.includes(tip) || this.#commits.has(made.at(-1) ?? '')
    if (this.#commits.has(tip)) return { hasLanded: hasCommits || !this.#line.has(tip) || null, number: null }
    const ask = (...args: string[]) => linesOf(this.#place, ...args)
    const [base] = await ask('merge-base', tip, ...this.#heads).catch(() => [])
    if (base === undefined) return { hasLanded: null, number: null }

    // A squashed branch is one commit that touches the same files with the same lines.
    const changed = (await ask('diff', '--no-renames', '--numstat', base, tip, '--')).join('\n')
    const later = await git(
      this.#place,
      'log',
      '--no-renames',
      '--numstat',
      '--format=%x00%H',
      ...this.#heads,
      `^${base}`,
      '--',
    )
    for (const [id = '', , ...files] of later.split('\0').map((entry) => entry.trimEnd().split('\n'))) {
      if (
        changed !== '' &&
        files.join('\n') === changed &&
        (await this.#linesChanged(`${id}^`, id)) === (await this.#linesChanged(base, tip))
      )
        return { hasLanded: true, number: numberOf(this.#commits.get(id)) }
    }
    // A rebased one has each of its commits there under another id.
    for (const head of this.#heads) {
      const own = await ask('cherry', head, tip)
      if (own.length > 0 && own.every((line) => line.startsWith('-'))) return { hasLanded: true, number: null }
    }
    return { hasLanded: false, number: null }
  }

  async #linesChanged(from: string, to: string): Promise<string> {
    const diff = await linesOf(
      this.#place,
      'diff',
      '--no-renames',
      '--no-ext-diff',
      '--no-textconv',
      '--no-color',
      '-U0',
      from,
      to,
      '--',
    )
    return diff.filter((line) => /^[+-]/.test(line)).join('\n')
  }
}

async function remotesOf(place: Place): Promise<string[]> {
  const lines = (await linesOf(place, 'remote', '-v')).sort(
    (a, b) => Number(b.startsWith('origin\t')) - Number(a.startsWith('origin\t')),
  )
  const hosted = lines.flatMap((line) => /\t(?:\w+:\/\/[^/]+\/|[^/]+:)(\S+?)(?:\.git)?\/? /.exec(line)?.[1] ?? [])
  return [...new Set(hosted.filter((path) => !path.startsWith('/')))]
}

function toCommit(line: string): Commit {
  const [, id = '', seconds, parent = '', subject = ''] = /^(\w+) (\d+) (\w*)[^,]*,(.*)/.exec(line) ?? []
  return { id, parent, at: Number(seconds) * 1000, subject }
}

function numberOf(commit: Commit | undefined): number | null {
  const [, squashed, number = squashed] = PULL_REQUEST.exec(commit?.subject ?? '') ?? []
  return number === undefined ? null : Number(number)
}

async function linesOf(place: Place, ...args: string[]): Promise<string[]> {
  return (await git(place, ...args)).split('\n').filter(Boolean)
}
