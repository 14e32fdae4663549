import { sql } from 'kysely'
import { relayedKey, relayedMessageId } from '../../model/request-key.ts'
import { MEASURE_KEYS } from '../../pricing/usage.ts'
import { groupBy } from '../../support/collections.ts'
import { BUCKET } from '../../time/calendar.ts'
import { columnList, columnName } from '../store/table.ts'
import { isAnyOf } from '../team/rows.ts'
import type { SentRequest } from '../team/schema.ts'
import { type Claimed, mergeRequest, type Parts, underKnownName } from './merge.ts'
import { type Db, isSame, readClaimed, replaceRows, withoutNames } from './stored.ts'

/** Gives the runs whose requests have changed. */
export async function storeRequests(db: Db, own: number[], rows: Claimed<SentRequest>[]): Promise<Set<number>> {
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
export async function refreshBuckets(db: Db, runIds: Set<number>): Promise<void> {
  const dimensions = sql.raw(columnList(['runId', 'originId', 'model', 'branch', 'skill', 'bead', 'phase']))
  const sums = sql.raw(MEASURE_KEYS.map((key) => `sum(${columnName(key)})`).join(', '))
  await db.deleteFrom('usageBuckets').where(isAnyOf('runId', runIds)).execute()
  await sql`
    insert into usage_buckets (at, ${dimensions}, ${sql.raw(columnList(MEASURE_KEYS))})
    select at - at % ${sql.lit(BUCKET)}, ${dimensions}, ${sums} from requests
    where ${isAnyOf('runId', runIds)} group by 1, ${dimensions}`.execute(db)
}
