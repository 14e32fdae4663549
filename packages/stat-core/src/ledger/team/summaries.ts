// A push summarises the team's merged rows, so that a reader need not fetch every request.

import { type Kysely, sql } from 'kysely'
import { EVERYTHING, SUMMARY_VERSION, summarise } from '../../analysis/history.ts'
import { SUMMARISERS } from '../../analysis/summarisers.ts'
import type { PriceBook } from '../../pricing/price-book.ts'
import type { Schema } from '../database/schema.ts'
import type { Snapshot } from '../query/select.ts'
import type { ListedSession } from '../query/session-list.ts'
import { loadBatch } from '../query/sessions.ts'
import { type KeptRow, type KeptSummaries, spanOf } from '../query/summaries.ts'
import { insertRows, isAnyOf, visitThroughCursor } from './rows.ts'
import type { TeamSchema } from './schema.ts'

type Db = Kysely<TeamSchema>

export function keptByTeam(db: Db): KeptSummaries {
  return {
    async rowsOf(sessionIds, analyses) {
      const { rows } = await sql<object>`
        select session_id, analysis, first_at, last_at, summary from summaries
        where session_id = any(${sessionIds}) and version = ${SUMMARY_VERSION} and analysis = any(${analyses})`.execute(
        db.withoutPlugins(),
      )
      return rows.map(Object.values) as KeptRow[]
    },
  }
}

/** Call it in the transaction that changes the runs. */
export async function dropSummaries(db: Db, runIds: Iterable<number>): Promise<void> {
  const sessions = db.selectFrom('runs').select('sessionId').where(isAnyOf('id', runIds))
  await db.deleteFrom('summaries').where('sessionId', 'in', sessions).execute()
}

/** The sessions of some machines that have no summary. */
export async function unsummarised(db: Db, originIds: readonly number[]): Promise<ListedSession[]> {
  const { rows } = await sql<ListedSession>`
    select session_id as id, null as project, count(*) as runs,
      coalesce(sum((select sum(requests) from usage_buckets where run_id = runs.id)), 0) as requests
    from runs
    where origin_id = any(${originIds})
      and not exists (select from summaries where session_id = runs.session_id and version = ${SUMMARY_VERSION})
    group by session_id order by min(id)`.execute(db)
  return rows
}

/** Call it while no other machine writes. */
export async function storeSummaries(db: Db, batch: readonly ListedSession[], book: PriceBook): Promise<void> {
  const snapshot: Snapshot = {
    engine: 'postgres',
    db: db as unknown as Kysely<Schema>,
    eachRow: (rows, visit) => visitThroughCursor(db, rows, visit),
    book,
  }
  const rows = (await loadBatch(snapshot, EVERYTHING, batch, { withCallIds: false })).flatMap((session) =>
    Object.entries(summarise(session, SUMMARISERS, book)).map(([analysis, summary]) => ({
      ...{ sessionId: session.id, version: SUMMARY_VERSION, analysis, ...spanOf(session) },
      summary: JSON.stringify(summary),
    })),
  )
  await insertRows(db, 'summaries', rows, sql`on conflict do nothing`)
}
