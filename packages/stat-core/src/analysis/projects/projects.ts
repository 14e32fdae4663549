// What is stored is the folder that a client wrote down. Which project that is, is decided here, for each query.

import { type Move, moveAt } from '../../model/moves.ts'
import { compareText, getOrAdd, groupBy } from '../../support/collections.ts'
import { folderOf } from '../../support/text.ts'
import { namer, type ProjectNames } from './names.ts'
import { nativePath, spellerOf } from './paths.ts'
import { type Checkout, checkoutFinder } from './repositories.ts'

/** All that a history knows of where its sessions ran. */
export interface Whereabouts {
  /** Those that sessions started in. */
  folders: string[]
  /** In order of time, each with the folder that its session started in. */
  moves: (Move & { start: string | null })[]
  checkouts: Checkout[]
}

/** A folder that sessions ran in, and what it counts as. A team's database has names in place of paths. */
export interface ProjectFolder extends Checkout {
  folder: string
  /** The configured name, else the repository. */
  project: string
}

/** Whether a time counts, for each session that worked both in some folders and outside them. */
export type Stays = ReadonlyMap<string, (at: number) => boolean>

export class Projects {
  /** As they are stored. */
  readonly folders: string[]
  readonly #moves: Map<string, Whereabouts['moves']>
  readonly #isTeam: boolean
  readonly #locate: (folder: string) => ProjectFolder
  readonly #located = new Map<string, ProjectFolder>()

  constructor({ folders, moves, checkouts }: Whereabouts, names: ProjectNames, isTeam: boolean) {
    this.folders = [...new Set([...folders, ...moves.flatMap(({ path }) => path ?? [])])].sort(compareText)
    this.#moves = groupBy(moves, ({ sessionId }) => sessionId)
    this.#isTeam = isTeam
    this.#locate = locator(isTeam ? NOWHERE : { folders: this.folders, moves, checkouts }, names)
  }

  of(folder: string): ProjectFolder {
    return getOrAdd(this.#located, folder, this.#isTeam ? () => fromLabel(folder) : () => this.#locate(folder))
  }

  /** A session that moved is listed under the project where it ended. */
  ofSession(id: string, start: string | null): string | null {
    const folder = this.#moves.get(id)?.at(-1)?.path ?? start
    return folder === null ? null : this.of(folder).project
  }

  /** What a team is told of a folder, which is also what it has in common on different machines: `shop`, or `shop/cart` for a worktree. */
  labelOf(folder: string): string {
    const { project, repository, worktree } = this.#locate(folder)
    return worktree === repository ? folderOf(project) : `${folderOf(project)}/${folderOf(worktree)}`
  }

  /** The stored folders of the projects, repositories, worktrees or folders that have this name or path, or else end in it. */
  find(wanted: string): string[] {
    const having = (fits: (name: string) => boolean) =>
      this.folders.filter((folder) => Object.values(this.of(folder)).some(fits))
    const whole = this.#isTeam ? this.labelOf(wanted) : this.#locate(wanted).folder
    const end = loosely(this.#isTeam ? folderOf(wanted) : wanted)
    // Some agents know only a folder's name, which must not hide the paths that end in it.
    const isBare = (folder: string) => !this.#isTeam && !/[\\/]/.test(folder)
    const exact = [wanted.normalize('NFC'), whole].map((spelling) => having((name) => name === spelling))
    return exact.find((folders) => !folders.every(isBare)) ?? having((name) => loosely(name).endsWith(end))
  }

  staysIn(folders: readonly string[]): Stays {
    const chosen = new Set<string | null>(folders)
    const stays = new Map<string, (at: number) => boolean>()
    for (const [sessionId, moves] of this.#moves) {
      const start = moves[0]?.start ?? null
      if (moves.some(({ path }) => chosen.has(path ?? start) !== chosen.has(start)))
        stays.set(sessionId, (at) => chosen.has(moveAt(moves, at)?.path ?? start))
    }
    return stays
  }
}

const NOWHERE: Whereabouts = { folders: [], moves: [], checkouts: [] }

function locator({ folders, moves, checkouts }: Whereabouts, names: ProjectNames): (folder: string) => ProjectFolder {
  const spell = spellerOf([...folders, ...checkouts.map(({ repository }) => repository)])
  const entries = moves.flatMap(({ path, enteredFrom }) =>
    path && enteredFrom ? [[path, enteredFrom].map(spell)] : [],
  )
  const checkoutOf = checkoutFinder({
    folders: folders.map(spell),
    checkouts: checkouts.map(({ worktree, repository }) => ({
      worktree: spell(worktree),
      repository: spell(repository),
    })),
    entered: new Map(entries.sort() as [string, string][]),
  })
  const nameOf = namer(names)
  return (written) => {
    const folder = spell(written)
    const { worktree, repository } = checkoutOf(folder)
    return {
      folder: nativePath(folder),
      worktree: nativePath(worktree),
      repository: nativePath(repository),
      project: nameOf(folder, repository + folder.slice(worktree.length)) ?? nativePath(repository),
    }
  }
}

function fromLabel(label: string): ProjectFolder {
  const worktree = label.normalize('NFC')
  const project = worktree.split('/')[0] || worktree
  return { folder: worktree, worktree, repository: project, project }
}

function loosely(path: string): string {
  return `/${path}`
    .normalize('NFC')
    .replace(/[\\/]+/g, '/')
    .replace(/\/$/, '')
    .toLowerCase()
}
