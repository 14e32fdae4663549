import { sql } from 'kysely'
import { groupsOf, roughGroupsOf, supersededKeys } from '../../model/accounts.ts'
import { CUT_PREFIX, foldRequest, keptIn, twinKeyOf, uncutKey } from '../../model/merge.ts'
import { MEASURE_KEYS } from '../../pricing/usage.ts'
import { groupBy } from '../../support/collections.ts'
import { BUCKET_OF_REQUEST } from '../projects/whereabouts.ts'
import { columnList, columnName } from '../store/table.ts'
import { isAnyOf } from '../team/rows.ts'
import type { SentRequest } from '../team/schema.ts'
import {
  type Claimed,
  mergeTeamRequests,
  type Parts,
  partsOf,
  type TeamRequest,
  toTeamRequest,
  underKnownName,
} from './merge.ts'
import { type Db, isSame, readClaimed, replaceRows, withoutNames } from './stored.ts'

/** Gives the runs whose requests have changed. */
export async function storeRequests(db: Db, own: number[], rows: Claimed<SentRequest>[]): Promise<Set<number>> {
  const sent = requestsOf(rows)
  const keys = sent.flatMap((request) => [request.key, twinKeyOf(request)]).flatMap((key) => [key, CUT_PREFIX + key])
  const stored = await readClaimed<SentRequest>(db, 'requests', 'key', keys)
  const held = requestsOf(stored)
  const requests = new Map(held.map((request) => [request.key, request]))
  const kept = keptIn(requests)
  for (const cut of held.filter(({ key }) => key.startsWith(CUT_PREFIX))) {
    requests.delete(cut.key)
    foldRequest(kept, { ...cut, key: uncutKey(cut.key) }, mergeTeamRequests)
  }
  for (const request of sent)
    foldRequest(kept, request, (known, other) => mergeTeamRequests(known, underKnownName(known, other, own)))

  const [before, after] = [byKey(stored), byKey([...requests.values()].flatMap(partsOf))]
  const differsFrom = (others: Map<string, Parts>) => (parts: Parts) => {
    const other = others.get(parts[0].key)
    return other?.length !== parts.length || parts.some((part, index) => !isSame(part, other[index]))
  }
  const removed = [...before.values()].filter(differsFrom(after)).flat()
  const added = [...after.values()].filter(differsFrom(before)).flat()
  await replaceRows(
    db,
    'requests',
    'key',
    removed.map(({ key }) => key),
    added.map(withoutNames),
  )
  const dropped = await dropSuperseded(db, groupsOf(sent))
  return new Set([...removed, ...added, ...dropped].map(({ runId }) => runId))
}

/** The rough account of a group may have come in an earlier push, or from another machine. */
async function dropSuperseded(db: Db, groups: Set<string>): Promise<{ runId: number }[]> {
  const { rows } = await sql<{ key: string }>`
    select distinct key from requests
    where strpos(key, chr(9)) > 0 and split_part(key, chr(9), 1) = any(${[...groups]})`.execute(db)
  const keys = rows.map(({ key }) => key)
  const rough = roughGroupsOf(keys)
  if (rough.length === 0) return []
  const itemised = await db
    .selectFrom('runs')
    .select('sessionId')
    .where(isAnyOf('sessionId', rough))
    .where(sql<boolean>`exists (select from requests where run_id = runs.id and strpos(key, chr(9)) = 0)`)
    .execute()
  const superseded = supersededKeys(
    keys,
    itemised.map(({ sessionId }) => sessionId),
  )
  return db.deleteFrom('requests').where(isAnyOf('key', superseded)).returning('runId').execute()
}

function byKey(rows: Claimed<SentRequest>[]): Map<string, Parts> {
  return groupBy(
    rows.toSorted((a, b) => a.part - b.part),
    ({ key }) => key,
  ) as Map<string, Parts>
}

function requestsOf(rows: Claimed<SentRequest>[]): TeamRequest[] {
  return [...byKey(rows).values()].map(toTeamRequest)
}

/** Touched runs are added up afresh, so their buckets cannot drift from the requests. */
export async function refreshBuckets(db: Db, runIds: Set<number>): Promise<void> {
  const dimensions = sql.raw(columnList(['runId', 'originId', 'model', 'branch', 'skill', 'bead', 'phase']))
  const sums = sql.raw(MEASURE_KEYS.map((key) => `sum(${columnName(key)})`).join(', '))
  await db.deleteFrom('usageBuckets').where(isAnyOf('runId', runIds)).execute()
  await sql`
    insert into usage_buckets (at, ${dimensions}, ${sql.raw(columnList(MEASURE_KEYS))})
    select ${sql.raw(BUCKET_OF_REQUEST)}, ${dimensions}, ${sums} from requests
    where ${isAnyOf('runId', runIds)} group by 1, ${dimensions}`.execute(db)
}
