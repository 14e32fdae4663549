import { groupBy } from '../../support/collections.ts'
import { folderOf } from '../../support/text.ts'
import { layoutOf } from './layouts.ts'
import { isInside, upFrom } from './paths.ts'

/** The top folder of a git worktree, and that of its repository's main checkout, which may be the same. */
export interface Checkout {
  worktree: string
  repository: string
}

interface Evidence {
  folders: readonly string[]
  /** What git's files said. */
  checkouts: readonly Checkout[]
  /** The worktrees that a client named, each with the folder that it was entered from. */
  entered: ReadonlyMap<string, string>
}

/** Finds a folder's checkout: by git, else by the client's word or its path's shape. Any other folder is its own. */
export function checkoutFinder({ folders, checkouts, entered }: Evidence): (folder: string) => Checkout {
  const byGit = new Map(checkouts.map((checkout) => [checkout.worktree, checkout]))
  const known = new Set([...folders, ...byGit.keys(), ...checkouts.map(({ repository }) => repository)])
  let byName: Map<string, string[]> | undefined

  /** `passed` ends the circle of two worktrees that were each entered from the other. */
  function find(folder: string, passed: readonly string[] = []): Checkout {
    const above = upFrom(folder)
    const stated = byGit.get(above.find((path) => byGit.has(path)) ?? '')
    const isOpen = (shelf: string) => stated === undefined || !isInside(stated.worktree, shelf)
    const joined = (worktree: string, to: string) => ({
      worktree,
      repository: find(to, [...passed, worktree]).repository,
    })

    const layout = layoutOf(folder, known)
    // A worktree may be entered from a subfolder, so this shape says more than the client does.
    if (layout?.kind === 'inside' && isOpen(layout.shelf)) return joined(layout.worktree, layout.repository)
    const named = above.find((path) => entered.has(path) && !passed.includes(path))
    if (named !== undefined && isOpen(named)) return joined(named, entered.get(named) as string)
    if (layout === null || !isOpen(layout.shelf)) return stated ?? { worktree: folder, repository: folder }
    if (layout.kind !== 'shared') return joined(layout.worktree, layout.repository)
    const { worktree, shelf, home, repositoryName } = layout
    return { worktree, repository: onlyOneNamed(repositoryName, home) ?? `${shelf}/${repositoryName}` }
  }

  function onlyOneNamed(name: string, home: string): string | undefined {
    if (byName === undefined) {
      // Searching may lead back here.
      byName = new Map()
      const repositories = [...known].map((folder) => find(folder).repository)
      byName = groupBy(new Set(repositories.filter((path) => known.has(path) && !layoutOf(path, known))), folderOf)
    }
    const all = byName.get(name) ?? []
    const own = all.length === 1 ? all : all.filter((path) => isInside(path, home))
    return own.length === 1 ? own[0] : undefined
  }

  return (folder) => find(folder)
}
