import type { Connection, MergeHandler } from '@interkit/stat-core/ledger'
import type { ObservationEntry } from '../record/observation.ts'
import { storeEntries } from './observations.ts'
import { type Retracted, storeRetractions } from './retract.ts'

const OBSERVATIONS_AT_ONCE = 10_000

export const mergeMetrics: MergeHandler = (connection, other) => {
  const counts = connection.prepare(`
    select (select count(*) from metric_observations) as observations,
      (select count(distinct name) from metric_definitions) as metricDefinitions,
      (select count(*) from metric_baselines) as baselines`)
  storeRetractions(connection, other.prepare('select * from metric_retractions').all() as Retracted[])
  const before = counts.get() as Record<string, number>
  mergeDefinitions(connection, other)
  const baseline = connection.prepare('insert into metric_baselines values (?, ?, ?, ?, ?) on conflict do nothing')
  for (const row of other.prepare('select * from metric_baselines').raw().all()) baseline.run(row)
  const acknowledge = connection.prepare('insert into metric_acknowledgements values (?, ?) on conflict do nothing')
  for (const row of other.prepare('select * from metric_acknowledgements').raw().all()) acknowledge.run(row)
  const sessions = mergeObservations(connection, other)
  const after = Object.entries(counts.get() as Record<string, number>)
  return { added: Object.fromEntries(after.map(([name, count]) => [name, count - (before[name] ?? 0)])), sessions }
}

/** The later definition holds. */
function mergeDefinitions(connection: Connection, other: Connection): void {
  const name = connection.prepare('insert into metrics (name) values (?) on conflict do nothing')
  const define = connection.prepare(`
    insert into metric_definitions (name, origin, definition, defined_at) values (?, ?, ?, ?)
    on conflict (name, origin) do update set definition = excluded.definition, defined_at = excluded.defined_at
    where (excluded.defined_at, excluded.definition) > (defined_at, definition)`)
  const rows = other.prepare('select name, origin, definition, defined_at from metric_definitions').raw()
  for (const row of rows.all() as unknown[][]) {
    name.run(row[0])
    define.run(row)
  }
}

/** Gives their sessions, so that a value which was produced from part of a session is produced again from all of it. */
function mergeObservations(connection: Connection, other: Connection): Set<string> {
  const page = other.prepare(`
    select arrival, metric, id, at, value, session_id as sessionId, bead_id as beadId, context
    from metric_observations where arrival > ? order by arrival limit ${OBSERVATIONS_AT_ONCE}`)
  const after = (arrival: number) => page.all(arrival) as (ObservationEntry & { arrival: number })[]
  const withdrawn = connection.prepare('select 1 from metric_withdrawals where metric = ? and id = ?')
  const sessions = new Set<string>()
  for (let rows = after(0); rows.length > 0; rows = after(rows.at(-1)?.arrival ?? 0)) {
    const standing = rows.filter(({ metric, id }) => withdrawn.get(metric, id) === undefined)
    for (const { sessionId } of storeEntries(connection, standing)) if (sessionId !== null) sessions.add(sessionId)
  }
  return sessions
}
