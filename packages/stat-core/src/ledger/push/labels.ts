import type { Kysely } from 'kysely'
import { UNDATED } from '../../model/facts.ts'
import { folderOf } from '../../support/text.ts'
import type { Schema } from '../database/schema.ts'
import type { SentMove, SessionRows } from '../team/schema.ts'

/** Earlier than any request. */
const FROM_THE_START = UNDATED - 1

/** Replaces each path by its label. A session's `project` is the project's alone, so starting in a worktree goes as a move. */
export async function withLabels(db: Kysely<Schema>, rows: SessionRows): Promise<SessionRows> {
  const kept = await db.selectFrom('folderLabels').selectAll().execute()
  const labels = new Map(kept.map(({ folder, label }) => [folder, label]))
  const labelOf = (folder: string | null) => folder && (labels.get(folder) ?? folderOf(folder))
  const projectOf = (folder: string | null) => labelOf(folder)?.split('/')[0] || labelOf(folder)

  const starts = rows.sessions
    .filter(({ project }) => labelOf(project) !== projectOf(project))
    .map(
      ({ id, project }): SentMove => ({
        sessionId: id,
        at: FROM_THE_START,
        path: project,
        branch: null,
        enteredFrom: null,
      }),
    )
  const startOf = new Map(rows.sessions.map(({ id, project }) => [id, project]))
  return {
    ...rows,
    sessions: rows.sessions.map((session) => ({ ...session, project: projectOf(session.project) })),
    worktrees: [...starts, ...rows.worktrees].map((move) => ({
      ...move,
      path: labelOf(move.path ?? startOf.get(move.sessionId) ?? null),
      enteredFrom: projectOf(move.enteredFrom),
    })),
  }
}
