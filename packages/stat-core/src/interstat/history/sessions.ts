import type { Kysely } from 'kysely'
import type { Schema } from '../../ledger/database/schema.ts'
import { sessionsChangedAfter } from '../../ledger/query/select.ts'
import { MAIN } from '../../model/facts.ts'
import { groupBy } from '../../support/collections.ts'
import type { Selection } from '../rows/selection.ts'
import type { ImportedRun, InterstatScope } from '../tables.ts'
import { replacedRows, type Transcript } from './match.ts'

export interface ImportedSession {
  id: string
  rows: ImportedRun[]
  transcripts: Transcript[]
}

/** The sessions that have imported runs, each with what the ledger has read of it. */
export async function loadImportedSessions(
  { db }: InterstatScope,
  { session, changedAfter }: Selection,
): Promise<ImportedSession[]> {
  let imported = db.selectFrom('interstatRuns')
  if (session !== undefined) imported = imported.where('sessionId', '=', session)
  if (changedAfter !== undefined) {
    imported = imported.where('sessionId', 'in', sessionsChangedAfter(db as unknown as Kysely<Schema>, changedAfter))
  }
  const transcripts = await db
    .selectFrom('agentRuns as run')
    .select(['sessionId', 'agentId', 'agent', 'description', 'startedAt', 'endedAt'])
    .where('sessionId', 'in', imported.select('sessionId'))
    .where((eb) =>
      eb.or([
        // A dispatch alone makes a run too, but measures nothing.
        eb.exists(eb.selectFrom('requests').select('key').whereRef('runId', '=', 'run.id')),
        // All of a fork's requests can be counted under the session that it copied them from.
        eb('agentId', '=', MAIN).and('startedAt', 'is not', null),
      ]),
    )
    .execute()
  const transcriptsOf = groupBy(transcripts, ({ sessionId }) => sessionId)
  const rowsOf = groupBy(await imported.selectAll().execute(), ({ sessionId }) => sessionId)
  return [...rowsOf].map(([id, rows]) => ({ id, rows, transcripts: transcriptsOf.get(id) ?? [] }))
}

/** The imported runs that no transcript replaces. Decided on each snapshot, so the two are never seen together. */
export async function loadStandingRuns(scope: InterstatScope, selection: Selection): Promise<ImportedRun[]> {
  return (await loadImportedSessions(scope, selection)).flatMap(({ rows, transcripts }) => {
    const replaced = replacedRows(rows, transcripts)
    return rows.filter((row) => !replaced.has(row))
  })
}

/** A row of the old database's `agent_runs`. */
export interface ReplacedRun {
  sessionId: string
  id: number
}

export async function loadReplacedRuns(scope: InterstatScope, selection: Selection): Promise<ReplacedRun[]> {
  return (await loadImportedSessions(scope, selection))
    .flatMap(({ rows, transcripts }) => [...replacedRows(rows, transcripts)])
    .map(({ sessionId, key }) => ({ sessionId, id: Number(key) }))
    .filter(({ id }) => Number.isInteger(id))
}
