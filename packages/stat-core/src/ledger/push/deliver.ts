import { pullRequestKey, worktreeKey } from '../../model/facts.ts'
import { mergePullRequests } from '../../model/merge.ts'
import { groupBy } from '../../support/collections.ts'
import { isAnyOf } from '../team/rows.ts'
import type { SentRun, SessionRows } from '../team/schema.ts'
import { dropSummaries } from '../team/summaries.ts'
import { dropInheritedGaps } from './deliver-gaps.ts'
import { refreshBuckets, storeRequests } from './deliver-requests.ts'
import { storeRuns, storeSessions } from './deliver-runs.ts'
import { type Claimed, mergeCall, owner, underKnownName } from './merge.ts'
import type { TeamWriter } from './outbox.ts'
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
  // The later label holds, since a project may have been joined or named since.
  await storeBySession(db, 'worktrees', rows.worktrees, worktreeKey, (_, sent) => sent)
  const due = await storeRequests(db, own, rows.requests.map(claimed))
  const changedRuns = new Set([...due, ...[...teamRuns.values()].map(({ id }) => id)])
  const moved = new Set(rows.worktrees.map(({ sessionId }) => sessionId))
  for (const { id, sessionId } of teamRuns.values()) if (moved.has(sessionId)) due.add(id)
  await refreshBuckets(db, due)
  await storeSessions(db, team, rows)
  await dropInheritedGaps(team, rows.lineageLinks)
  const calls = rows.toolCalls.map((call) => ({ ...claimed(call), resultOriginId: originId }))
  await storeById(db, changedRuns, 'toolCalls', calls, (known, sent) =>
    mergeCall(known, underKnownName(known, sent, own), own),
  )
  await storeById(db, changedRuns, 'compactions', rows.compactions.map(claimed), (known, sent) =>
    owner(known, underKnownName(known, sent, own)),
  )
  await storeById(db, changedRuns, 'prompts', rows.prompts.map(claimed), (known, sent) => ({
    ...owner(known, underKnownName(known, sent, own)),
    at: Math.min(known.at, sent.at),
  }))
  await storeById(db, changedRuns, 'omissions', rows.omissions.map(claimed), (known, sent) => ({
    ...owner(known, underKnownName(known, sent, own)),
    requests: Math.min(known.requests, sent.requests),
  }))
  await storeBySession(db, 'pullRequests', rows.pullRequests, pullRequestKey, mergePullRequests)
  await dropSummaries(db, changedRuns)
}

/** For facts that are a session's own, whichever machine saw them. */
async function storeBySession<TFact extends { sessionId: string }>(
  db: Db,
  table: 'pullRequests' | 'worktrees',
  sent: TFact[],
  keyOf: (fact: TFact) => string,
  merge: (a: TFact, b: TFact) => TFact,
): Promise<void> {
  if (sent.length === 0) return
  const ids = new Set(sent.map(({ sessionId }) => sessionId))
  const known = (await db
    .selectFrom(table)
    .selectAll()
    .where(isAnyOf('sessionId', ids))
    .execute()) as object[] as TFact[]
  const merged = [...groupBy([...known, ...sent], keyOf).values()].map((sightings) => sightings.reduce(merge))
  await replaceRows(db, table, 'sessionId', ids, merged)
}

async function storeById<TRow extends Claimed<{ id: string; runId: number }>>(
  db: Db,
  changedRuns: Set<number>,
  table: 'toolCalls' | 'compactions' | 'prompts' | 'omissions',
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
  // A row may pass from one session to another, or gain its result in a session that was not sent.
  for (const { id, runId } of changed) changedRuns.add(runId).add(known.get(id)?.runId ?? runId)
  await replaceRows(
    db,
    table,
    'id',
    changed.map(({ id }) => id).filter((id) => known.has(id)),
    changed.map(withoutNames),
  )
}
