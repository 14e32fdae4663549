import { type Connection, forgottenIn } from '@interkit/stat-core/ledger'
import { sql } from 'kysely'
import { MAX_NAME_LENGTH } from '../definition/definition.ts'
import { isEntry, type ObservationEntry } from '../record/observation.ts'
import type { TimedMeasurement } from '../verdict/describe.ts'
import type { Attempt } from '../verdict/tasks.ts'
import type { Scope } from './tables.ts'

export interface LabelledMeasurement extends TimedMeasurement, Attempt {
  group: string | null
}

/** The context keys to read with each observation. */
interface LabelKeys {
  task?: string
  group?: string
}

export function isFiltered({ from, to, sessionId, bead, sessions }: Scope): boolean {
  return [from, to, sessionId, bead, sessions].some((part) => part !== null)
}

export function observationsIn({ db, from, to, sessionId, bead, sessions }: Scope, metric: string) {
  let query = db.selectFrom('metricObservations').where('metric', '=', metric)
  if (from !== null) query = query.where('at', '>=', from)
  if (to !== null) query = query.where('at', '<', to)
  if (sessionId !== null) query = query.where('sessionId', '=', sessionId)
  if (bead !== null) query = query.where('beadId', '=', bead)
  if (sessions !== null) query = query.where('sessionId', 'in', sessions)
  return query
}

/** Oldest first. */
export async function readMeasurements(
  scope: Scope,
  metric: string,
  keys: LabelKeys = {},
): Promise<LabelledMeasurement[]> {
  const measurements: LabelledMeasurement[] = []
  await scope.eachRow<[number, number, string | null, string | null, string | null]>(
    observationsIn(scope, metric)
      .select([
        'at',
        'value',
        'sessionId',
        labelAt(scope, keys.task).as('task'),
        labelAt(scope, keys.group).as('label'),
      ])
      .orderBy('at')
      .orderBy('arrival'),
    ([at, value, sessionId, task, group]) => measurements.push({ at, value, sessionId, task, group }),
  )
  return measurements
}

const TIMED = ['at', 'value', 'sessionId'] as const

/** The last few, oldest first. */
export async function readLatest(scope: Scope, metric: string, limit: number): Promise<TimedMeasurement[]> {
  const newestFirst = observationsIn(scope, metric).select(TIMED).orderBy('at', 'desc').orderBy('arrival', 'desc')
  const measurements: TimedMeasurement[] = []
  await scope.eachRow<[number, number, string | null]>(newestFirst.limit(limit), ([at, value, sessionId]) =>
    measurements.push({ at, value, sessionId }),
  )
  return measurements.reverse()
}

/** In time order. Here and below, a plus keeps SQLite from walking the metric's whole history along its index. */
export async function readArrivals(
  { db, from }: Scope,
  metric: string,
  { after, limit }: { after: number; limit: number },
): Promise<TimedMeasurement[]> {
  const arrivals = await db
    .selectFrom('metricObservations')
    .select(TIMED)
    .where('arrival', '>', after)
    .where(sql<boolean>`+metric = ${metric} and at >= ${from ?? 0}`)
    .orderBy('arrival')
    .limit(limit)
    .execute()
  return arrivals.sort((a, b) => a.at - b.at)
}

export function readSessionsUpTo(
  { db, from }: Scope,
  metric: string,
  sessions: readonly string[],
  arrival: number,
): Promise<TimedMeasurement[]> {
  return db
    .selectFrom('metricObservations')
    .select(TIMED)
    .where(sql<boolean>`session_id in (select value from json_each(${JSON.stringify(sessions)}))`)
    .where(sql<boolean>`+metric = ${metric} and +arrival <= ${arrival} and at >= ${from ?? 0}`)
    .execute()
}

/**
 * A key is compared as text and never becomes a JSON path, so any character may be in it. Its letter case
 * counts only between two keys of one context, since a spreadsheet's columns are imported in lower case.
 */
function labelAt({ engine }: Scope, key: string | undefined) {
  if (key === undefined) return sql<null>`null`
  const named = sql`where lower(member.key) = lower(${key}) order by member.key = ${key} desc limit 1`
  if (engine === 'postgres')
    return sql<
      string | null
    >`left(coalesce(context::json ->> ${key}::text, case when json_typeof(context::json) = 'object'
      then (select value from json_each_text(context::json) as member ${named}) end), ${MAX_NAME_LENGTH})`
  return sql<string | null>`(
    select case when member.type in ('true', 'false') then member.type else substr('' || member.value, 1, ${MAX_NAME_LENGTH}) end
    from json_each(context) as member ${named})`
}

export function storeObservations(connection: Connection, lines: readonly unknown[]): { damaged: number } {
  const entries = lines.filter(isEntry)
  storeEntries(connection, entries)
  return { damaged: lines.length - entries.length }
}

/** Of two with one id, the earlier counts. Gives those that were stored. */
export function storeEntries(connection: Connection, entries: readonly ObservationEntry[]): ObservationEntry[] {
  const into =
    'insert into metric_observations (metric, id, at, value, session_id, bead_id, context) values (?, ?, ?, ?, ?, ?, ?)'
  // Apart, since SQLite copies the pages that a statement changes to a file whenever it could run a trigger.
  const insert = connection.prepare(`${into} on conflict do nothing`)
  const replaceLater = connection.prepare(`${into} on conflict (metric, id) do update
    set arrival = excluded.arrival, at = excluded.at, value = excluded.value, session_id = excluded.session_id, bead_id = excluded.bead_id,
      context = excluded.context
    where excluded.at < at`)
  const isForgotten = forgottenIn(connection)
  const retracted = connection.prepare('select 1 from metric_retractions where metric = ? and id = ? and value = ?')
  const hasRetractions = connection.prepare('select 1 from metric_retractions').get() !== undefined
  const stored = entries
    .filter(({ metric, id, value }) => !hasRetractions || retracted.get(metric, id, value) === undefined)
    .filter((entry) => !isForgotten(entry.sessionId, ...observationKey(entry)))
    .filter(({ metric, id, at, value, sessionId, beadId, context }) =>
      [insert, replaceLater].some((write) => write.run(metric, id, at, value, sessionId, beadId, context).changes > 0),
    )
  reviseMetrics(connection, stored)
  return stored
}

export function reviseMetrics(connection: Connection, changed: readonly { metric: string }[]): void {
  const revise = connection.prepare(
    'insert into metrics (name, revision) values (?, 1) on conflict (name) do update set revision = revision + 1',
  )
  for (const metric of new Set(changed.map(({ metric }) => metric))) revise.run(metric)
}

/** What it is remembered by, once it is forgotten. */
export function observationKey({ metric, id }: { metric: string; id: string }): string[] {
  return ['observation', metric, id]
}
