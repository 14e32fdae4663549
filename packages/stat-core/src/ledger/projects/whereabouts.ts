import { type Expression, sql } from 'kysely'
import type { Whereabouts } from '../../analysis/projects/projects.ts'
import { BUCKET } from '../../time/calendar.ts'

/** Both engines take these as they are. */
export const WHEREABOUTS = {
  folders: 'select distinct project from sessions where project is not null',
  moves: `
    select session_id as "sessionId", at, path, entered_from as "enteredFrom", project as start
    from worktrees left join sessions on sessions.id = session_id order by at`,
  checkouts: 'select worktree, repository from checkouts order by worktree',
}

type FolderRow = { project: string }

export function toWhereabouts(folders: unknown[], moves: unknown[], checkouts: unknown[]): Whereabouts {
  return { folders: (folders as FolderRow[]).map(({ project }) => project), moves, checkouts } as Whereabouts
}

/** Where a session worked at a time, as `moveAt` has it. The arguments are columns. */
export function folderAt(session: string, start: string, at: string): Expression<string | null> {
  const id = sql.ref(session)
  return sql`coalesce(case when ${id} in (select session_id from worktrees) then (
    select path from worktrees as move where move.session_id = ${id} and move.at < ${sql.ref(at)} order by move.at desc limit 1
  ) end, ${sql.ref(start)})`
}

/** Its first half lets a database choose sessions before it looks at their usage. */
export function isInFolders(folders: readonly string[], session: string, start: string, at: string) {
  const list = sql.join(folders)
  return sql<boolean>`(${sql.ref(start)} in (${list}) or ${sql.ref(session)} in (select session_id from worktrees where path in (${list})))
    and ${folderAt(session, start, at)} in (${list})`
}

const QUARTER = `requests.at - requests.at % ${BUCKET}`

/** The time of a request's bucket. A move starts another within the quarter of an hour, so that each has one folder. */
export const BUCKET_OF_REQUEST = `coalesce(
  case when run_id in (select id from runs where session_id in (select session_id from worktrees)) then (
    select max(move.at) + 1 from runs join worktrees as move on move.session_id = runs.session_id
    where runs.id = requests.run_id and move.at >= ${QUARTER} and move.at < requests.at
  ) end, ${QUARTER})`
