// Unattributed cost is what a ledger's own requests leave over of the client's totals. A ledger that lacks what the team
// has, such as one rebuilt from the transcripts that are left, would report that as unattributed too.

import { type Expression, sql } from 'kysely'
import { linkedGroups, sessionLink } from '../../analysis/reconcile/lineage.ts'
import { totalTokens } from '../../model/tokens.ts'
import { groupBy, sumOf } from '../../support/collections.ts'
import { isAnyOf } from '../team/rows.ts'
import type { SentSession, SessionRows, Stored } from '../team/schema.ts'
import type { TeamWriter } from './outbox.ts'
import { type Db, replaceRows } from './stored.ts'

/** A session that is sent, beside what the team knows of it. */
export interface Meeting {
  sent: Stored<SentSession>
  /** With the origin that supplied its gaps, and the requests that it had seen. */
  known: Stored<SentSession> | undefined
  /** The team's requests of it, from every machine. */
  requests: number
}

/** Replaces the gaps of the sessions that the sender knows best, and gives their ids. */
export async function storeGaps(
  db: Db,
  own: readonly number[],
  meetings: Meeting[],
  { unattributed, lineageLinks }: SessionRows,
): Promise<Set<string>> {
  const ids = meetings.map(({ sent }) => sent.id)
  const bySession = <TRow extends { sessionId: string }>(rows: TRow[]) => groupBy(rows, ({ sessionId }) => sessionId)
  const [sentGaps, sentLinks] = [bySession(unattributed), bySession(lineageLinks)]
  const linksOf = (id: string) => [sessionLink(id), ...(sentLinks.get(id) ?? []).map(({ link }) => link)]
  const knownGaps = bySession(
    await db.selectFrom('unattributed').selectAll().where(isAnyOf('sessionId', ids)).execute(),
  )
  const knownLinks = groupBy(
    await db
      .selectFrom('lineageLinks')
      .selectAll()
      .where(isAnyOf('link', ids.flatMap(linksOf)))
      .execute(),
    ({ link }) => link,
  )

  const related = new Set([...knownLinks.values()].flat().map(({ sessionId }) => sessionId))
  const beganAt = await firstRequestTimes(db, [...related].some((id) => !sentLinks.has(id)) ? related : [])

  /** Not every fork names its parent. */
  function descendsFrom(fork: string, parent: string): boolean {
    const isNamed = knownLinks.get(sessionLink(parent))?.some(({ sessionId }) => sessionId === fork)
    return fork !== parent && (isNamed || (beganAt.get(fork) ?? 0) > (beganAt.get(parent) ?? Number.POSITIVE_INFINITY))
  }

  /** Whether it lacks a total that it, or the supplier, once had: the session's own, or one that it may have inherited. */
  function lacksTotal({ sent: { id }, known }: Meeting): boolean {
    return linksOf(id)
      .flatMap((link) => knownLinks.get(link) ?? [])
      .filter(({ originId }) => own.includes(originId) || originId === known?.originId)
      .some(({ sessionId }) => !sentLinks.has(sessionId) && !descendsFrom(sessionId, id))
  }

  /** A gap moves between a session and its forks as more of them is seen, so they are judged together. */
  function supplies(lineage: Meeting[]): boolean {
    if (lineage.some(lacksTotal)) return false
    if (lineage.every(({ known }) => known === undefined)) return true
    const [offered = 0, kept = 0] = [sentGaps, knownGaps].map((gaps) =>
      sumOf(
        lineage.flatMap(({ sent }) => gaps.get(sent.id) ?? []),
        totalTokens,
      ),
    )
    const hasSeenMore = sumOf(lineage, ({ sent, known }) => sent.requests - (known?.requests ?? 0)) > 0
    if (lineage.some(({ sent, requests }) => sent.requests < requests)) return hasSeenMore && offered < kept
    return (
      hasSeenMore ||
      lineage.every(({ sent, known }) => sent.originId === known?.originId) ||
      lineage.some(({ sent }) => sentGaps.has(sent.id))
    )
  }

  const supplied = linkedGroups(meetings, ({ sent }) => linksOf(sent.id))
    .filter(supplies)
    .flat()
    .map(({ sent }) => sent.id)
  await replaceRows(
    db,
    'unattributed',
    'sessionId',
    supplied,
    supplied.flatMap((id) => sentGaps.get(id) ?? []),
  )
  return new Set(supplied)
}

async function firstRequestTimes(db: Db, sessionIds: Iterable<string>): Promise<Map<string, number | null>> {
  const rows = await db
    .selectFrom('sessions')
    .select(['id', firstRequestAt(sql.ref('sessions.id')).as('at')])
    .where(isAnyOf('id', sessionIds))
    .execute()
  return new Map(rows.map(({ id, at }) => [id, at]))
}

/**
 * A fork's total includes its parent's, so a machine that lacks the parent reports what was inherited as the fork's
 * own unattributed cost. Once the team has the parent, that figure goes, which keeps the total a lower bound.
 */
export async function dropInheritedGaps(
  { db, originId, insert }: TeamWriter,
  links: SessionRows['lineageLinks'],
): Promise<void> {
  await insert(
    'lineageLinks',
    links.map((link) => ({ ...link, originId })),
    sql`on conflict do nothing`,
  )
  await sql`
    delete from unattributed where session_id in (
      select later.id
      from lineage_links as one
      join lineage_links as other on other.link = one.link and other.session_id <> one.session_id
      join sessions as earlier on earlier.id = one.session_id
      join sessions as later on later.id = other.session_id
      where one.link = any(${links.map(({ link }) => link)})
        and not exists (select from lineage_links where session_id = earlier.id and origin_id = later.origin_id)
        and ${placeInLineage('earlier')} < ${placeInLineage('later')})`.execute(db)
}

/** A session with no request of its own comes last. */
function placeInLineage(session: string) {
  const id = sql.ref(`${session}.id`)
  return sql`(coalesce(${firstRequestAt(id)}, ${sql.lit(Number.MAX_SAFE_INTEGER)}), ${id})`
}

/** It orders a lineage, since a fork's copies are its parent's and its own requests all come later. */
function firstRequestAt(sessionId: Expression<unknown>) {
  return sql<
    number | null
  >`(select min(at) from runs join requests on run_id = runs.id where runs.session_id = ${sessionId})`
}
