import { sql } from 'kysely'
import { EVERYTHING, type Selection } from '../../analysis/history.ts'
import type { Scope } from '../../analysis/scope.ts'
import { picksRequests } from '../../analysis/session/assemble.ts'
import { UNDATED } from '../../model/facts.ts'
import { ORIGINAL_SOURCE } from '../../model/source-names.ts'
import { hasTags } from '../../model/tags.ts'
import { type Measures, toUsage } from '../../pricing/usage.ts'
import { compareText } from '../../support/collections.ts'
import type { Connection } from '../database/driver.ts'
import { type Snapshot, selectUsage, sumBy } from '../query/select.ts'
import { storedSessions } from '../store/read.ts'

/** A session as `forget` shows it. */
export interface ChosenSession {
  id: string
  project: string | null
  /** When it began, in ISO 8601. */
  at: string | null
  requests: number
  costUsd: number
  unpricedRequests: number
}

/** What a filter asks of a row that is not a request. */
export interface Labels {
  sessionId: string | null
  /** In milliseconds. */
  at: number
  bead: string | null
}

export interface Choice {
  /** The sessions that lie within the filter, oldest first. */
  whole: ChosenSession[]
  /** Those of which it selects only some requests. */
  partial: ChosenSession[]
  /** The folder that each of the `whole` started in. */
  starts: { id: string; project: string | null }[]
  /** For rows of no session, or of one that only a module knows. */
  isLooseMatch(row: Labels): boolean
  emptiesProject(name: string): boolean
}

type About = { project: string | null; tags: string | null; source: string; at: number }

export async function choose(snapshot: Snapshot, connection: Connection, selection: Scope): Promise<Choice> {
  const { from, to, sources, projects, models, sessionId, bead, branch, agents, tags } = selection
  const [all, selected] = [await spendBySession(snapshot, EVERYTHING), await spendBySession(snapshot, selection)]
  const known = storedSessions(connection)
  const isInWindow = (at: number) =>
    (from ?? to) === null || (at > UNDATED && at >= (from ?? at) && (to === null || at < to))
  const about = connection.prepare(`
    select (select project from sessions where id = :id) as project, (select tags from sessions where id = :id) as tags,
      coalesce((select source from runs where session_id = :id), '${ORIGINAL_SOURCE}') as source, coalesce(
      (select min(started_at) from runs where session_id = :id),
      (select seen_at from sessions where id = :id),
      (select min(at) from contexts where session_id = :id), ${UNDATED}) as at`)

  const [whole, partial]: [ChosenSession[], ChosenSession[]] = [[], []]
  const starts = new Map<string, string | null>()
  for (const id of known.keys()) {
    const { project, tags: own, source, at } = about.get({ id }) as About
    starts.set(id, project)
    const spend = all.get(id) ?? { requests: 0, costUsd: 0, unpricedRequests: 0 }
    const session = { id, project, at: at > UNDATED ? new Date(at).toISOString() : null, ...spend }
    if (selected.has(id)) (selected.get(id)?.requests === spend.requests ? whole : partial).push(session)
    else if (!all.has(id) && !picksRequests(selection) && (sessionId ?? id) === id && isInWindow(at)) {
      if ((projects?.includes(project ?? '') ?? true) && (sources?.includes(source) ?? true) && hasTags(own, tags))
        whole.push(session)
    }
  }
  const byTime = (a: ChosenSession, b: ChosenSession) => compareText(a.at, b.at) || compareText(a.id, b.id)
  const names = await selection.history.projects()
  const named = (session: ChosenSession) => ({ ...session, project: names.ofSession(session.id, session.project) })
  return {
    whole: whole.map(named).sort(byTime),
    partial: partial.map(named).sort(byTime),
    starts: whole,
    emptiesProject(name) {
      const [folders, gone] = [new Set<string | null>(names.find(name)), new Set(whole.map(({ id }) => id))]
      const own = [...starts].filter(([, folder]) => folders.has(folder))
      return own.length > 0 && own.every(([id]) => gone.has(id))
    },
    isLooseMatch: (row) =>
      (sources ?? projects ?? models ?? branch ?? agents ?? tags) === null &&
      (row.sessionId === null || !known.has(row.sessionId)) &&
      (sessionId === null || row.sessionId === sessionId) &&
      (bead === null || row.bead === bead) &&
      isInWindow(row.at),
  }
}

async function spendBySession(snapshot: Snapshot, selection: Selection) {
  const rows = await sumBy<Measures & { id: string }>(
    snapshot,
    selectUsage(snapshot.db, selection, { withRuns: true }),
    {
      id: sql.ref('run.sessionId'),
    },
  )
  return new Map(
    rows.map((row) => {
      const { requests, costUsd, unpricedRequests } = toUsage(row)
      return [row.id, { requests, costUsd, unpricedRequests }]
    }),
  )
}
