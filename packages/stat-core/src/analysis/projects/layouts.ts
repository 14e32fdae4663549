// Where tools and people usually put worktrees. It is all that is left to go by once a folder is gone.

import { upFrom } from './paths.ts'

/** What a path's shape says of it. `shelf` is the folder that holds such worktrees. */
export type Layout = { shelf: string; worktree: string } & (
  | { kind: 'inside' | 'beside'; repository: string }
  | { kind: 'shared'; home: string; repositoryName: string }
)

const HOME = /^(?:\/root|(?:[A-Z]:|\/var|\/mnt\/[a-z])?\/(?:Users|home)\/[^/]+)$/i

/** One folder for the worktrees of all repositories. */
const SHARED = [
  /^(?<shelf>(?<home>.*)\/\.codex\/worktrees)\/[^/]+\/(?<name>[^/]+)/,
  /^(?<shelf>(?<home>.*)\/(?:\.cursor\/worktrees|conductor\/workspaces))\/(?<name>[^/]+)\/[^/]+/,
]
const SHARED_IF_IN_HOME = /^(?<shelf>(?<home>.*?)\/\.(?:claude-)?worktrees)\/(?<name>[^/]+)\/[^/]+/
const INSIDE = /^(?<repository>.+)\/\.(?:[\w-]+\/|claude-)?worktrees(?=\/.)/
const BESIDE = /^(?<repository>.*[^/])[.-]worktrees(?=\/.)/

/** `known` are the folders that sessions or git have named. */
export function layoutOf(path: string, known: ReadonlySet<string>): Layout | null {
  // A worktree's name may hold slashes, so only a known folder can tell where it ends.
  const worktreeOn = (shelf: string) =>
    upFrom(path).findLast((folder) => folder.length > shelf.length && known.has(folder)) ?? path

  const inHome = SHARED_IF_IN_HOME.exec(path)
  const shared = HOME.test(inHome?.groups?.home ?? '') ? inHome : SHARED.map((shape) => shape.exec(path)).find(Boolean)
  const inside = INSIDE.exec(path)
  const { repository = '' } = inside?.groups ?? {}
  if (inside && !HOME.test(repository) && inside[0].length > (shared?.[0].length ?? 0))
    return { kind: 'inside', repository, shelf: inside[0], worktree: worktreeOn(inside[0]) }
  if (shared) {
    const { shelf = '', home = '', name = '' } = shared.groups ?? {}
    return { kind: 'shared', shelf, home, repositoryName: name, worktree: shared[0] }
  }
  const beside = BESIDE.exec(path)
  const neighbour = beside?.groups?.repository ?? ''
  // `agent-worktrees` may be anything, unless there is an `agent` beside it.
  if (!beside || !(known.has(neighbour) || beside[0].endsWith('.worktrees'))) return null
  return { kind: 'beside', repository: neighbour, shelf: beside[0], worktree: worktreeOn(beside[0]) }
}
