// Every figure's rows are chosen by the queries in this file, so that two reports cannot disagree.

import { type Compilable, type Expression, type Kysely, type SelectQueryBuilder, type SqlBool, sql } from 'kysely'
import { EVERYTHING, type Selection } from '../../analysis/history.ts'
import { UNDATED } from '../../model/facts.ts'
import { type TagPair, tagText } from '../../model/tags.ts'
import type { PriceBook } from '../../pricing/price-book.ts'
import { MEASURE_KEYS, type Measures } from '../../pricing/usage.ts'
import { BUCKET } from '../../time/calendar.ts'
import type { AgentRunRow, Schema, UsageRow } from '../database/schema.ts'
import { isInFolders } from '../projects/whereabouts.ts'

/** Visits rows as arrays in the order of their columns, which is several times faster for many rows. */
export type RowVisitor = <TRow extends unknown[]>(query: Compilable, visit: (row: TRow) => void) => Promise<void>

/** A machine's ledger is SQLite, and a team's is PostgreSQL. */
export type Engine = 'sqlite' | 'postgres'

/** A database as it stands at one moment. */
export interface Snapshot {
  engine: Engine
  /** A team's database that no push has migrated yet. `db` hides the difference. */
  isFormatOne?: boolean
  db: Kysely<Schema>
  eachRow: RowVisitor
  book: PriceBook
}

type UsageTables = { usage: UsageRow; run: AgentRunRow }
export type UsageQuery = SelectQueryBuilder<UsageTables, keyof UsageTables, object>

interface Needs {
  /** Whether the query names columns of `run`. The join takes longer than adding up. */
  withRuns?: boolean
  /** Single requests, in place of their roll-up. */
  byRequest?: boolean
}

/** The selected usage. The roll-up serves unless the window cuts a bucket. */
export function selectUsage(db: Kysely<Schema>, selection: Selection, needs: Needs = {}): UsageQuery {
  const { from, to, sources, projects, models, sessionId, bead, branch, agents, tags, lane } = selection
  if (selection.wholeRuns)
    return selectUsage(db, EVERYTHING, needs).where('usage.runId', 'in', selectRunIds(db, selection))
  const cutsBucket = (from ?? 0) % BUCKET !== 0 || (to ?? 0) % BUCKET !== 0
  const usage = db.selectFrom(
    `${needs.byRequest || cutsBucket ? 'requests' : 'usageBuckets'} as usage` as 'usageBuckets as usage',
  )
  const withRuns = needs.withRuns || tags !== null || (sources ?? projects ?? sessionId ?? agents) !== null
  let query = (withRuns ? usage.innerJoin('agentRuns as run', 'run.id', 'usage.runId') : usage) as unknown as UsageQuery
  if (from !== null) query = query.where('usage.at', '>=', from)
  if (to !== null) query = query.where('usage.at', '<', to)
  if (from !== null || to !== null) query = query.where('usage.at', '>', UNDATED)
  if (sources !== null) query = query.where(isAmong('run.source', sources))
  if (tags !== null) query = query.where(isTagged('run.tags', tags))
  if (projects !== null) query = query.where(isInFolders(projects, 'run.sessionId', 'run.project', 'usage.at'))
  if (models !== null) query = query.where(isAmong('usage.model', models))
  if (sessionId !== null) query = query.where('run.sessionId', '=', sessionId)
  if (bead !== null) query = query.where('usage.bead', '=', bead)
  if (branch !== null) query = query.where('usage.branch', '=', branch)
  if (agents !== null) query = query.where('run.agent', 'in', agents)
  if (lane !== undefined && withRuns) query = query.where('run.lane', '=', lane)
  else if (lane !== undefined)
    query = query.where('usage.runId', 'in', db.selectFrom('agentRuns').select('id').where('lane', '=', lane))
  return query
}

/** PostgreSQL has no empty list. */
export function isAmong(column: string, values: readonly string[]): Expression<SqlBool> {
  return values.length === 0 ? sql`false` : sql`${sql.ref(column)} in (${sql.join(values)})`
}

/** By text, in which both engines agree, as they do not on JSON. */
export function isTagged(column: string, tags: readonly TagPair[]): Expression<SqlBool> {
  const tests = tags.map((tag) => sql`replace(${sql.ref(column)}, ${tagText(tag)}, '') <> ${sql.ref(column)}`)
  return sql`${sql.join(tests, sql` and `)}`
}

export function selectRunIds(db: Kysely<Schema>, selection: Selection) {
  return selectUsage(db, { ...selection, wholeRuns: false })
    .select('usage.runId')
    .$castTo<{ id: number }>()
}

export function sessionsFrom(db: Kysely<Schema>, sources: readonly string[]) {
  return db.selectFrom('agentRuns').select('sessionId').where(isAmong('source', sources))
}

export function sessionsChangedAfter(db: Kysely<Schema>, revision: number) {
  return db.selectFrom('sessionChanges').select('sessionId').where('revision', '>', revision)
}

export function summedMeasures() {
  return MEASURE_KEYS.map((key) => sql<number>`sum(${sql.ref(`usage.${key}`)})`.as(key))
}

/** The measures of each group, with the group's own columns under their names. */
export async function sumBy<TRow extends Measures>(
  { eachRow }: Snapshot,
  query: UsageQuery,
  columns: Record<string, Expression<unknown>>,
): Promise<TRow[]> {
  const names = Object.keys(columns)
  const keys = [...names, ...MEASURE_KEYS]
  const rows: TRow[] = []
  await eachRow(
    query
      .select(Object.values(columns).map((column, index) => sql`${column}`.as(`group${index}`)))
      .select(summedMeasures())
      .groupBy(names.map((_, index) => sql.lit(index + 1))),
    (row) => rows.push(Object.fromEntries(keys.map((key, index) => [key, row[index]])) as TRow),
  )
  return rows
}
