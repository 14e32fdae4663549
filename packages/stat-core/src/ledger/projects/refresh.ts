// What a ledger keeps about projects: git's answers, which outlast the folders, and what each folder was last called.

import type { ProjectNames } from '../../analysis/projects/names.ts'
import { spellerOf, upFrom } from '../../analysis/projects/paths.ts'
import { Projects, type Whereabouts } from '../../analysis/projects/projects.ts'
import type { Checkout } from '../../analysis/projects/repositories.ts'
import { digest } from '../../support/digest.ts'
import { folderOf } from '../../support/text.ts'
import { type Connection, inWriteTransaction } from '../database/driver.ts'
import { LISTED } from '../store/read.ts'
import { readRevision, readSetting, revise, writeSetting } from '../store/settings.ts'
import { checkoutAround, worktreesOf } from './git-files.ts'
import { toWhereabouts, WHEREABOUTS } from './whereabouts.ts'

interface Rules {
  projects?: ProjectNames
  readsGit?: boolean
}

/** With no session changed and the same rules, it writes nothing. */
export function refreshProjects(connection: Connection, { projects = {}, readsGit = false }: Rules): void {
  const rules = String(digest(JSON.stringify([projects, readsGit])))
  const hasSameRules = readSetting(connection, 'project-rules') === rules
  const since = hasSameRules ? Number(readSetting(connection, 'projects-revision')) : -1
  const revision = readRevision(connection)
  const changed = foldersChangedAfter(connection, since)
  if (changed.length === 0) return
  // Before the lock, since a disk may be slow to answer.
  const found = readsGit ? askGit(changed) : []
  inWriteTransaction(connection, () => {
    const save = connection.prepare('replace into checkouts (worktree, repository) values (:worktree, :repository)')
    for (const checkout of found) save.run(checkout)
    const isCurrent = readRevision(connection) === revision
    dropUnused(connection)
    relabel(connection, projects)
    writeSetting(connection, 'project-rules', rules)
    writeSetting(connection, 'projects-revision', String(isCurrent ? readRevision(connection) : revision))
  })
}

/** Leaves no path that no session leads to. Call it in a transaction. */
export function dropUnused(connection: Connection): void {
  const { folders, moves, checkouts } = whereaboutsIn(connection)
  const named = [...folders, ...moves.flatMap(({ path, enteredFrom }) => [path ?? [], enteredFrom ?? []].flat())]
  const spell = spellerOf(named)
  const used = new Set(named.map(spell).flatMap(upFrom))
  const unused = checkouts.map(({ worktree }) => worktree).filter((worktree) => !used.has(spell(worktree)))
  connection.prepare(`delete from checkouts where worktree ${LISTED}`).run(JSON.stringify(unused))
  connection.prepare(`delete from folder_labels where folder not ${LISTED}`).run(JSON.stringify(named))
}

/** Takes in another ledger's answers where this one has none. Call it in a transaction. */
export function adoptCheckouts(connection: Connection, other: Connection): void {
  const count = connection.prepare('select count(*) from checkouts').pluck()
  const before = count.get()
  const add = connection.prepare(
    'insert or ignore into checkouts (worktree, repository) values (:worktree, :repository)',
  )
  for (const checkout of other.prepare(WHEREABOUTS.checkouts).all()) add.run(checkout)
  dropUnused(connection)
  if (count.get() !== before) writeSetting(connection, 'projects-revision', '-1')
}

function whereaboutsIn(connection: Connection): Whereabouts {
  const rows = (query: string) => connection.prepare(query).all()
  return toWhereabouts(rows(WHEREABOUTS.folders), rows(WHEREABOUTS.moves), rows(WHEREABOUTS.checkouts))
}

function foldersChangedAfter(connection: Connection, revision: number): string[] {
  const folders = connection.prepare(`
    with changed as (select session_id from session_changes where revision > ?)
    select project from sessions where id in changed
    union select path from worktrees where session_id in changed
    union select entered_from from worktrees where session_id in changed`)
  return (folders.pluck().all(revision) as (string | null)[]).filter((folder) => folder !== null)
}

/** What a folder says of itself comes last, and so outranks a repository's list. */
function askGit(folders: readonly string[]): Checkout[] {
  const around = folders.flatMap((folder) => checkoutAround(folder) ?? [])
  return [...[...new Set(around.map(({ repository }) => repository))].flatMap(worktreesOf), ...around]
}

/** A session whose project has a new name has changed, so it is pushed again. */
function relabel(connection: Connection, names: ProjectNames): void {
  const projects = new Projects(whereaboutsIn(connection), names, false)
  const kept = new Map(connection.prepare('select folder, label from folder_labels').raw().all() as [string, string][])
  const renamed = projects.folders.filter(
    (folder) => projects.labelOf(folder) !== (kept.get(folder) ?? folderOf(folder)),
  )
  if (renamed.length === 0) return
  const save = connection.prepare('replace into folder_labels (folder, label) values (?, ?)')
  for (const folder of renamed) save.run(folder, projects.labelOf(folder))
  const sessions = connection.prepare(
    `select id from sessions where project ${LISTED} union select session_id from worktrees where path ${LISTED}`,
  )
  const list = JSON.stringify(renamed)
  revise(connection, sessions.pluck().all(list, list) as string[])
}
