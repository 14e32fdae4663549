import { sql } from 'kysely'
import { runKey } from '../../model/facts.ts'
import { columnName } from '../store/table.ts'
import { insertRows, isAnyOf } from '../team/rows.ts'
import type { SentRun, SessionRows, Stored } from '../team/schema.ts'
import { storeGaps } from './deliver-gaps.ts'
import { mergeRun, mergeSession, underKnownName } from './merge.ts'
import type { TeamWriter } from './outbox.ts'
import { type Db, isSame, replaceRows } from './stored.ts'

export async function storeSessions(db: Db, { originId, ownOriginIds }: TeamWriter, rows: SessionRows): Promise<void> {
  const { sessions } = rows
  const stored = await db
    .selectFrom('sessions')
    .selectAll()
    .where(
      isAnyOf(
        'id',
        sessions.map(({ id }) => id),
      ),
    )
    .execute()
  const counts = await db
    .selectFrom('runs')
    .innerJoin('usageBuckets', 'usageBuckets.runId', 'runs.id')
    .select(['sessionId', sql<number>`sum(requests)`.as('requests')])
    .where(
      isAnyOf(
        'sessionId',
        stored.map(({ id }) => id),
      ),
    )
    .groupBy('sessionId')
    .execute()
  const owned = new Map(counts.map(({ sessionId, requests }) => [sessionId, requests]))
  // Copied requests that have since gone to their original session no longer count as seen.
  const known = new Map(
    stored.map((old) => [old.id, { ...old, requests: Math.min(old.requests, owned.get(old.id) ?? 0) }]),
  )
  const meetings = sessions.map((session) => {
    const [old, fresh] = [known.get(session.id), { ...session, originId }]
    return { known: old, sent: underKnownName(old ?? fresh, fresh, ownOriginIds), requests: owned.get(session.id) ?? 0 }
  })
  const supplied = await storeGaps(db, ownOriginIds, meetings, rows)
  const merged = meetings.map(({ known, sent }) => mergeSession(known ?? sent, sent, supplied.has(sent.id)))
  await replaceRows(db, 'sessions', 'id', known.keys(), merged)
}

/** Gives the team's run for each of the ledger's own numbers. */
export async function storeRuns(db: Db, own: number[], runs: Stored<SentRun>[]): Promise<Map<number, SentRun>> {
  async function read() {
    const stored = await db
      .selectFrom('runs')
      .selectAll()
      .where(isAnyOf('sessionId', new Set(runs.map(({ sessionId }) => sessionId))))
      .execute()
    return new Map(stored.map((run) => [runKey(run), run]))
  }
  const known = await read()
  const changed = runs.flatMap((run) => {
    const old = known.get(runKey(run))
    const { id, ...merged } = old === undefined ? run : mergeRun(old, underKnownName(old, run, own))
    return isSame(merged, old) ? [] : merged
  })
  const updates = Object.keys(changed[0] ?? {}).map((key) => `${columnName(key)} = excluded.${columnName(key)}`)
  await insertRows(
    db,
    'runs',
    changed,
    sql.raw(`on conflict (session_id, agent_id) do update set ${updates.join(', ')}`),
  )
  const stored = changed.length === 0 ? known : await read()
  return new Map(runs.map((run) => [run.id, stored.get(runKey(run)) as SentRun]))
}
