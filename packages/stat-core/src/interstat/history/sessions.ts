// What follows from matching imported runs with transcripts: which runs stand, which are replaced, and their beads.

import type { Kysely } from 'kysely'
import type { Schema } from '../../ledger/database/schema.ts'
import type { ModuleContext } from '../../ledger/modules/module.ts'
import { sessionsChangedAfter } from '../../ledger/query/select.ts'
import { pinContexts } from '../../ledger/store/write.ts'
import { MAIN } from '../../model/facts.ts'
import type { PinnedContext } from '../../model/work.ts'
import { groupBy } from '../../support/collections.ts'
import type { RowFilter } from '../rows/selection.ts'
import type { ImportedRun, InterstatScope } from '../tables.ts'
import { dispatchRows, replacedRows, type Transcript } from './match.ts'

interface ImportedSession {
  id: string
  rows: ImportedRun[]
  transcripts: Transcript[]
}

/** The sessions that have imported runs, each with what the ledger has read of it. */
async function loadImportedSessions(
  { db }: InterstatScope,
  { session, changedAfter }: RowFilter,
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
export async function loadStandingRuns(scope: InterstatScope, selection: RowFilter): Promise<ImportedRun[]> {
  return (await loadImportedSessions(scope, selection)).flatMap(({ rows, transcripts }) => {
    const replaced = replacedRows(rows, transcripts)
    return rows.filter((row) => !replaced.has(row))
  })
}

/** The imported runs with tokens that no transcript replaces. The ledger's own reports leave them out. */
export interface ImportedHistory {
  runs: number
  sessions: number
  firstRunAt: string
  lastRunAt: string
}

export async function summariseHistory(scope: InterstatScope): Promise<ImportedHistory | null> {
  const runs = (await loadStandingRuns(scope, {})).filter(({ usage }) => usage !== null).sort((a, b) => a.at - b.at)
  const [first, last] = [runs[0], runs.at(-1)]
  if (first === undefined || last === undefined) return null
  return {
    runs: runs.length,
    sessions: new Set(runs.map(({ sessionId }) => sessionId)).size,
    firstRunAt: new Date(first.at).toISOString(),
    lastRunAt: new Date(last.at).toISOString(),
  }
}

/** A row of the old database's `agent_runs`. */
export interface ReplacedRun {
  sessionId: string
  id: number
}

export async function loadReplacedRuns(scope: InterstatScope, selection: RowFilter): Promise<ReplacedRun[]> {
  return (await loadImportedSessions(scope, selection))
    .flatMap(({ rows, transcripts }) => [...replacedRows(rows, transcripts)])
    .map(({ sessionId, key }) => ({ sessionId, id: Number(key) }))
    .filter(({ id }) => Number.isInteger(id))
}

/** Gives transcripts the bead and phase that interstat recorded for them. */
export async function handOverBeads(context: ModuleContext, selection: RowFilter): Promise<void> {
  const sessions = await context.read({}, (scope: InterstatScope) => loadImportedSessions(scope, selection))
  const due = sessions.filter(({ transcripts }) => transcripts.length > 0)
  if (due.length === 0) return
  const pins = new Map(due.map((session) => [session.id, pinsOf(session)]))
  await context.derive((connection) => pinContexts(connection, pins))
}

function pinsOf({ rows, transcripts }: ImportedSession): PinnedContext[] {
  return [...dispatchRows(rows, transcripts)]
    .map(([{ agentId }, { bead, phase }]) => ({ agentId, bead, phase }))
    .filter(({ bead, phase }) => bead !== null || phase !== null)
}
