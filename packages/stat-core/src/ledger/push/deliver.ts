import { type Kysely, sql } from 'kysely'
import { groupBy } from '../../support/collections.ts'
import { BUCKET } from '../../time/calendar.ts'
import { runKey } from '../../transcript/facts.ts'
import { relayedKey, relayedMessageId } from '../../transcript/request-key.ts'
import { MEASURE_KEYS } from '../../usage.ts'
import { columnList, columnName } from '../store/table.ts'
import { insertRows, isAnyOf } from '../team/rows.ts'
import type { SentRequest, SentRun, Stored, TeamSchema } from '../team/schema.ts'
import {
  type Claimed,
  mergeCall,
  mergeRequest,
  mergeRun,
  mergeSession,
  owner,
  type Parts,
  suppliesGaps,
  underKnownName,
} from './merge.ts'
import type { TeamWriter } from './outbox.ts'
import type { SessionRows } from './sessions-outbox.ts'

type Db = Kysely<TeamSchema>

/** Reads what the team has under the same keys, merges, and writes only what differs. */
export async function deliverSessions(team: TeamWriter, rows: SessionRows): Promise<void> {
  const db = team.db as Db
  const { originId, ownOriginIds: own } = team
  await storeSessions(db, team, rows)
  const teamRuns = await storeRuns(
    db,
    own,
    rows.runs.map((run) => ({ ...run, originId })),
  )
  const claimed = <TRow extends { runId: number }>(row: TRow) => {
    const { id, sessionId, agentId } = teamRuns.get(row.runId) as SentRun
    return { ...row, runId: id, sessionId, agentId, originId }
  }
  await refreshBuckets(db, await storeRequests(db, own, rows.requests.map(claimed)))
  const calls = rows.toolCalls.map((call) => ({ ...claimed(call), resultOriginId: originId }))
  await storeById(db, 'toolCalls', calls, (known, sent) => mergeCall(known, underKnownName(known, sent, own), own))
  await storeById(db, 'compactions', rows.compactions.map(claimed), (known, sent) =>
    owner(known, underKnownName(known, sent, own)),
  )
}

function isSame(a: object, b: object | undefined): boolean {
  return b !== undefined && Object.keys(a).every((key) => Reflect.get(a, key) === Reflect.get(b, key))
}

async function replaceRows(db: Db, table: keyof TeamSchema, column: string, old: Iterable<string>, rows: object[]) {
  await db.deleteFrom(table).where(isAnyOf(column, old)).execute()
  await insertRows(db, table, rows)
}

async function storeSessions(
  db: Db,
  { originId, ownOriginIds }: TeamWriter,
  { sessions, unattributed }: SessionRows,
): Promise<void> {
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
  const known = new Map(stored.map((session) => [session.id, session]))
  const gaps = groupBy(unattributed, ({ sessionId }) => sessionId)
  const supplied: string[] = []
  const merged = sessions.map((session) => {
    const [old, fresh] = [known.get(session.id), { ...session, originId }]
    const sent = underKnownName(old ?? fresh, fresh, ownOriginIds)
    if (old === undefined || suppliesGaps(old, sent, gaps.has(sent.id))) supplied.push(sent.id)
    return old === undefined ? sent : mergeSession(old, sent, gaps.has(sent.id))
  })
  await replaceRows(db, 'sessions', 'id', known.keys(), merged)
  await replaceRows(
    db,
    'unattributed',
    'sessionId',
    supplied,
    supplied.flatMap((id) => gaps.get(id) ?? []),
  )
}

/** Gives the team's run for each of the ledger's own numbers. */
async function storeRuns(db: Db, own: number[], runs: Stored<SentRun>[]): Promise<Map<number, SentRun>> {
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

/** Rows by key, each with the names of its run, which decide between claims. */
async function readClaimed<TRow>(
  db: Db,
  table: 'requests' | 'toolCalls' | 'compactions',
  column: string,
  keys: Iterable<string>,
) {
  const query = db
    .selectFrom(`${table} as found` as 'requests as found')
    .innerJoin('runs', 'runs.id', 'found.runId')
    .selectAll('found')
    .select(['runs.sessionId', 'runs.agentId'])
  return (await query.where(isAnyOf(`found.${column}`, keys)).execute()) as Claimed<TRow>[]
}

function withoutNames({ sessionId, agentId, ...row }: Claimed<object>): object {
  return row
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

/** Gives the runs whose requests have changed. */
async function storeRequests(db: Db, own: number[], rows: Claimed<SentRequest>[]): Promise<Set<number>> {
  const byKey = (all: Claimed<SentRequest>[]) =>
    groupBy(
      all.sort((a, b) => a.part - b.part),
      ({ key }) => key,
    ) as Map<string, Parts>
  const sent = byKey(rows)
  // A reply that one machine saw with its request id and another without has two keys, and is still one request.
  const otherKeys = [...sent].map(([key, [first]]) => relayedMessageId(key) ?? relayedKey(key, first))
  const known = byKey(await readClaimed<SentRequest>(db, 'requests', 'key', [...sent.keys(), ...otherKeys]))

  const merged = new Map(known)
  for (const [key, parts] of sent) {
    const old = merged.get(key)
    merged.set(
      key,
      old === undefined ? parts : mergeRequest(old, parts.map((part) => underKnownName(old[0], part, own)) as Parts),
    )
    const messageId = relayedMessageId(key) ?? key
    const original = merged.get(messageId)
    const copy = original && merged.get(relayedKey(messageId, original[0]))
    if (original === undefined || copy === undefined) continue
    const joined = key === messageId ? mergeRequest(copy, original) : mergeRequest(original, copy)
    merged.set(messageId, joined.map((part) => ({ ...part, key: messageId })) as Parts)
    merged.delete(copy[0].key)
  }

  const differsFrom = (others: Map<string, Parts>) => (parts: Parts) => {
    const other = others.get(parts[0].key)
    return other?.length !== parts.length || parts.some((part, index) => !isSame(part, other[index]))
  }
  const removed = [...known.values()].filter(differsFrom(merged)).flat()
  const added = [...merged.values()].filter(differsFrom(known)).flat()
  await replaceRows(
    db,
    'requests',
    'key',
    removed.map(({ key }) => key),
    added.map(withoutNames),
  )
  return new Set([...removed, ...added].map(({ runId }) => runId))
}

/** Touched runs are added up afresh, so their buckets cannot drift from the requests. */
async function refreshBuckets(db: Db, runIds: Set<number>): Promise<void> {
  const dimensions = sql.raw(columnList(['runId', 'originId', 'model', 'branch', 'skill', 'bead', 'phase']))
  const sums = sql.raw(MEASURE_KEYS.map((key) => `sum(${columnName(key)})`).join(', '))
  await db.deleteFrom('usageBuckets').where(isAnyOf('runId', runIds)).execute()
  await sql`
    insert into usage_buckets (at, ${dimensions}, ${sql.raw(columnList(MEASURE_KEYS))})
    select at - at % ${sql.lit(BUCKET)}, ${dimensions}, ${sums} from requests
    where ${isAnyOf('runId', runIds)} group by 1, ${dimensions}`.execute(db)
}
