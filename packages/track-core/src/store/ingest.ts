import type { Connection } from '@interkit/stat-core/ledger'
import { isEntry } from '../record/observation.ts'

export function storeObservations(connection: Connection, lines: readonly unknown[]): { damaged: number } {
  const insert = connection.prepare(`
    insert into metric_observations (metric, id, at, value, session_id, bead_id, context) values (?, ?, ?, ?, ?, ?, ?)
    on conflict (metric, id) do update
    set arrival = excluded.arrival, at = excluded.at, value = excluded.value, session_id = excluded.session_id, bead_id = excluded.bead_id,
      context = excluded.context
    where excluded.at < at`)
  const entries = lines.filter(isEntry)
  const changed = new Set<string>()
  for (const { metric, id, at, value, sessionId, beadId, context } of entries) {
    if (insert.run(metric, id, at, value, sessionId, beadId, context).changes > 0) changed.add(metric)
  }
  const revise = connection.prepare(
    'insert into metrics (name, revision) values (?, 1) on conflict (name) do update set revision = revision + 1',
  )
  for (const metric of changed) revise.run(metric)
  return { damaged: lines.length - entries.length }
}
