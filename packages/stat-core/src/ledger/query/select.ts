// Every report gets its numbers from the queries in this file, so that two reports cannot disagree.

import { type Expression, type SelectQueryBuilder, sql } from 'kysely'
import { UNDATED } from '../../model/facts.ts'
import { TOKEN_KEYS } from '../../model/tokens.ts'
import { toUsd } from '../../pricing/money.ts'
import { MEASURE_KEYS, type Measures } from '../../pricing/usage.ts'
import { BUCKET } from '../../time/calendar.ts'
import type { AgentRunRow, UsageRow } from '../database/schema.ts'
import type { Scope } from './scope.ts'

type UsageTables = { usage: UsageRow; run: AgentRunRow }
export type UsageQuery = SelectQueryBuilder<UsageTables, keyof UsageTables, object>

interface Source {
  /** Whether the query names columns of `run`. The join takes longer than adding up. */
  withRuns?: boolean
  /** Single requests, in place of their roll-up. */
  byRequest?: boolean
}

/** The usage in scope. The roll-up serves unless the window cuts a bucket. */
export function usageIn(scope: Scope, { withRuns = false, byRequest = false }: Source = {}): UsageQuery {
  const { db, from, to, projects, models, sessionId, bead } = scope
  const cutsBucket = (from ?? 0) % BUCKET !== 0 || (to ?? 0) % BUCKET !== 0
  const usage = db.selectFrom(
    `${byRequest || cutsBucket ? 'requests' : 'usageBuckets'} as usage` as 'usageBuckets as usage',
  )
  const needsRuns = withRuns || projects !== null || sessionId !== null
  let query = (needsRuns
    ? usage.innerJoin('agentRuns as run', 'run.id', 'usage.runId')
    : usage) as unknown as UsageQuery
  if (from !== null) query = query.where('usage.at', '>=', from)
  if (to !== null) query = query.where('usage.at', '<', to)
  if (from !== null || to !== null) query = query.where('usage.at', '>', UNDATED)
  if (projects !== null) query = query.where('run.project', 'in', projects)
  if (models !== null) query = query.where('usage.model', 'in', models)
  if (sessionId !== null) query = query.where('run.sessionId', '=', sessionId)
  if (bead !== null) query = query.where('usage.bead', '=', bead)
  return query
}

export function sessionsChangedAfter(db: Scope['db'], revision: number) {
  return db.selectFrom('sessionChanges').select('sessionId').where('revision', '>', revision)
}

export function summedMeasures() {
  return MEASURE_KEYS.map((key) => sql<number>`sum(${sql.ref(`usage.${key}`)})`.as(key))
}

export async function sumBy<TKey>(
  scope: Scope,
  key: Expression<TKey>,
  source?: Source,
): Promise<(Measures & { key: TKey })[]> {
  const rows = await usageIn(scope, source)
    .select([sql<TKey>`${key}`.as('groupKey'), ...summedMeasures()])
    .groupBy(sql.ref('groupKey'))
    .execute()
  return (rows as (Measures & { groupKey: TKey })[]).map(({ groupKey, ...measures }) => ({
    key: groupKey,
    ...measures,
  }))
}

/** For each time, the latest of some ascending starts that is not after it. Halving keeps the SQL shallow and quick. */
export function periodStart(starts: readonly number[]): Expression<number> {
  const choose = (from: number, to: number): string => {
    const middle = (from + to) >> 1
    if (to - from <= 1) return String(starts[from] ?? UNDATED)
    return `case when "usage"."at" < ${starts[middle]} then ${choose(from, middle)} else ${choose(middle, to)} end`
  }
  return sql.raw<number>(choose(0, starts.length))
}

/** The starts of the buckets that hold usage, ascending. */
export async function usedBuckets(query: UsageQuery): Promise<number[]> {
  const start = sql<number>`"usage"."at" - "usage"."at" % ${sql.lit(BUCKET)}`.as('start')
  return (await query.select(start).distinct().orderBy('start').execute()).map((row) => row.start)
}

/** Spending that the client counted and no transcript itemises. */
export interface UnattributedTotals {
  /** Known to the client's own totals and itemised nowhere. A lower bound, and not part of `totals`. */
  unattributedUsd: number
  /** Likewise, of models without a price. */
  unattributedUnpricedTokens: number
}

export async function unattributedIn({
  db,
  from,
  to,
  projects,
  models,
  sessionId,
  bead,
}: Scope): Promise<UnattributedTotals> {
  let query = db.selectFrom('unattributed as gap').leftJoin('sessions', 'sessions.id', 'gap.sessionId')
  if (from !== null) query = query.where('gap.at', '>=', from)
  if (to !== null) query = query.where('gap.at', '<', to)
  if (projects !== null) query = query.where('sessions.project', 'in', projects)
  if (models !== null) query = query.where('gap.model', 'in', models)
  if (sessionId !== null) query = query.where('gap.sessionId', '=', sessionId)
  const tokens = sql.join(
    TOKEN_KEYS.map((key) => sql.ref(key)),
    sql` + `,
  )
  const sums = query.select([
    sql<number | null>`sum(cost)`.as('cost'),
    sql<number | null>`sum(case when cost is null then ${tokens} end)`.as('unpricedTokens'),
  ])
  const gaps = bead === null ? await sums.executeTakeFirst() : undefined
  return { unattributedUsd: toUsd(gaps?.cost ?? 0), unattributedUnpricedTokens: gaps?.unpricedTokens ?? 0 }
}
