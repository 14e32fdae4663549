import type { ForgetHandler } from '@interkit/stat-core/ledger'
import { observationKey } from './observations.ts'

type Row = { metric: string; id: string; sessionId: string | null; at: number; bead: string | null }

/** Definitions and baselines say nothing of one session, and stay. */
export const forgetObservations: ForgetHandler = (connection, { sessions, takes }) => {
  const rows = connection.prepare(
    'select metric, id, session_id as sessionId, at, bead_id as bead from metric_observations',
  )
  const gone = (rows.all() as Row[]).filter((row) => takes(row, ...observationKey(row)))
  const remove = connection.prepare('delete from metric_observations where metric = ? and id = ?')
  for (const { metric, id } of gone) remove.run(metric, id)

  const listed = 'in (select value from json_each(?))'
  const metrics = JSON.stringify([...new Set(gone.map(({ metric }) => metric))])
  connection
    .prepare(`update metrics set revision = revision + 1, assessed_for = null, assessment = null where name ${listed}`)
    .run(metrics)
  connection
    .prepare(`
      delete from metrics where name ${listed} and name not in (select name from metric_definitions)
        and not exists (select 1 from metric_observations where metric = name)`)
    .run(metrics)
  // What is produced for a session has its id.
  connection
    .prepare(`delete from metric_withdrawals where id ${listed}`)
    .run(JSON.stringify(sessions.map(({ id }) => id)))
  return { observations: gone.length }
}
