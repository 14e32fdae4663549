import * as v from 'valibot'
import { groupBy } from '../../support/collections.ts'
import { checkOptions } from '../../support/options.ts'
import { isoOrNull } from '../../time/timestamps.ts'
import { EVERYTHING, type History } from '../history.ts'

/** What a person knows a session by. */
export interface SessionLabel {
  sessionId: string
  /** From its transcript, while that exists. It is never stored. */
  title: string | null
  project: string | null
  /** In ISO 8601. */
  startedAt: string | null
}

/** An unknown id is left out. */
export async function labelsOf(history: History, ids: readonly string[]): Promise<SessionLabel[]> {
  checkOptions(v.object({ ids: v.array(v.string()) }), { ids })
  const runs = groupBy(await history.runs({ ...EVERYTHING, lane: 'main' }), ({ session }) => session)
  const known = [...new Set(ids)].flatMap((id) => runs.get(id) ?? [])
  const words = await history.words(known.map(({ session, source }) => ({ sessionId: session, source, promptsAt: [] })))
  return known.map(({ session, project, startedAt }) => ({
    sessionId: session,
    title: words.get(session)?.title ?? null,
    project,
    startedAt: isoOrNull(startedAt ?? 0),
  }))
}
