import type { SentRun } from '../team/schema.ts'
import { refreshBuckets, storeRequests } from './deliver-requests.ts'
import { storeRuns, storeSessions } from './deliver-runs.ts'
import { dropInheritedGaps } from './inherited-gaps.ts'
import { type Claimed, mergeCall, owner, underKnownName } from './merge.ts'
import type { TeamWriter } from './outbox.ts'
import type { SessionRows } from './sessions-outbox.ts'
import { type Db, isSame, readClaimed, replaceRows, withoutNames } from './stored.ts'

/** Reads what the team has under the same keys, merges, and writes only what differs. */
export async function deliverSessions(team: TeamWriter, rows: SessionRows): Promise<void> {
  const db = team.db as Db
  const { originId, ownOriginIds: own } = team
  const teamRuns = await storeRuns(
    db,
    own,
    rows.runs.map((run) => ({ ...run, originId })),
  )
  const claimed = <TRow extends { runId: number }>(row: TRow) => {
    const { id, source, sessionId, agentId } = teamRuns.get(row.runId) as SentRun
    return { ...row, runId: id, source, sessionId, agentId, originId }
  }
  await refreshBuckets(db, await storeRequests(db, own, rows.requests.map(claimed)))
  await storeSessions(db, team, rows)
  await dropInheritedGaps(team, rows.lineageLinks)
  const calls = rows.toolCalls.map((call) => ({ ...claimed(call), resultOriginId: originId }))
  await storeById(db, 'toolCalls', calls, (known, sent) => mergeCall(known, underKnownName(known, sent, own), own))
  await storeById(db, 'compactions', rows.compactions.map(claimed), (known, sent) =>
    owner(known, underKnownName(known, sent, own)),
  )
}

async function storeById<TRow extends Claimed<{ id: string }>>(
  db: Db,
  table: 'toolCalls' | 'compactions',
  rows: TRow[],
  merge: (known: TRow, sent: TRow) => TRow,
): Promise<void> {
  const known = new Map(
    (
      await readClaimed<TRow>(
        db,
        table,
        'id',
        rows.map(({ id }) => id),
      )
    ).map((row) => [row.id, row]),
  )
  const changed = rows
    .map((row) => (known.has(row.id) ? merge(known.get(row.id) as TRow, row) : row))
    .filter((row) => !isSame(row, known.get(row.id)))
  await replaceRows(
    db,
    table,
    'id',
    changed.map(({ id }) => id).filter((id) => known.has(id)),
    changed.map(withoutNames),
  )
}
