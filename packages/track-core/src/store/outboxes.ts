import { createHash } from 'node:crypto'
import type { Consent, Outbox } from '@interkit/stat-core/ledger'
import { type Kysely, sql } from 'kysely'
import type { ObservationEntry } from '../record/observation.ts'
import type { Tables } from './tables.ts'

const MOST_OBSERVATIONS = 2000

type MetricRows = {
  [TTable in `metric${'Definitions' | 'Baselines' | 'Withdrawals' | 'Retractions' | 'Acknowledgements'}`]: Tables[TTable][]
}

/** There are few of these, so all go again when any has changed. The position is their fingerprint. */
const metricsOutbox: Outbox<Tables, string, MetricRows> = {
  name: 'metric lists',
  async pending(db, after) {
    const rows = await readMetricRows(db)
    return Number(Object.values(rows).flat().length > 0 && fingerprintOf(rows) !== after)
  },
  async next(db, _, { details }) {
    const rows = await readMetricRows(db)
    const metricDefinitions = rows.metricDefinitions.map((row) =>
      details ? row : { ...row, definition: JSON.stringify({ ...JSON.parse(row.definition), description: undefined }) },
    )
    return { rows: { ...rows, metricDefinitions }, count: 1, position: fingerprintOf(rows) }
  },
  async deliver({ db, ownOriginIds, insert }, rows) {
    const { metricDefinitions, metricBaselines, metricWithdrawals, metricRetractions, metricAcknowledgements } = rows
    await insert(
      'metrics',
      metricDefinitions.map(({ name }) => ({ name })),
      sql`on conflict do nothing`,
    )
    await insert(
      'metricDefinitions',
      metricDefinitions,
      sql`on conflict (name, origin) do update set definition = excluded.definition, defined_at = excluded.defined_at
        where excluded.defined_at >= metric_definitions.defined_at`,
    )
    await insert('metricBaselines', metricBaselines, sql`on conflict do nothing`)
    await sql`
      delete from metric_observations where origin_id = any(${ownOriginIds}) and (metric, id) in
        (select metric, id from json_to_recordset(${JSON.stringify(metricWithdrawals)}) as (metric label, id label))`.execute(
      db,
    )
    await insert('metricAcknowledgements', metricAcknowledgements, sql`on conflict do nothing`)
    await insert('metricRetractions', metricRetractions, sql`on conflict do nothing`)
    if (metricRetractions.length > 0) await removeRetracted.execute(db)
  },
}

const removeRetracted = sql`
  delete from metric_observations where (metric, id, value) in (select metric, id, value from metric_retractions)`

async function readMetricRows(db: Kysely<Tables>): Promise<MetricRows> {
  return {
    metricDefinitions: await db.selectFrom('metricDefinitions').selectAll().orderBy('name').orderBy('origin').execute(),
    metricBaselines: await db.selectFrom('metricBaselines').selectAll().orderBy('metric').orderBy('at').execute(),
    metricRetractions: await db.selectFrom('metricRetractions').selectAll().execute(),
    metricAcknowledgements: await db.selectFrom('metricAcknowledgements').selectAll().execute(),
    metricWithdrawals: await db
      .selectFrom('metricWithdrawals as gone')
      .selectAll()
      .where(sql<boolean>`not exists (select 1 from metric_observations where metric = gone.metric and id = gone.id)`)
      .execute(),
  }
}

/** A producer stores its definitions again at each sync, which is no change. */
function fingerprintOf(rows: MetricRows): string {
  const text = JSON.stringify(rows, (key, value) => (key === 'definedAt' ? undefined : value))
  return createHash('sha256').update(text).digest('hex')
}

const observationsOutbox: Outbox<Tables, number, { metricObservations: ObservationEntry[] }> = {
  name: 'observations',
  async pending(db, after, consent) {
    const { observations } = await observationsAfter(db, after, consent)
      .select(({ fn }) => fn.countAll<number>().as('observations'))
      .executeTakeFirstOrThrow()
    return observations
  },
  async next(db, after, consent) {
    const rows = await observationsAfter(db, after, consent)
      .select(['arrival', 'metric', 'id', 'at', 'value', 'sessionId', 'beadId', 'context'])
      .orderBy('arrival')
      .limit(MOST_OBSERVATIONS)
      .execute()
    const last = rows.at(-1)
    if (last === undefined) return null
    const metricObservations = rows.map(({ arrival, context, ...row }) => ({
      ...row,
      context: consent.details && context !== null ? readableByPostgres(context) : null,
    }))
    return { rows: { metricObservations }, count: rows.length, position: last.arrival }
  },
  async deliver({ db, originId, ownOriginIds, insert }, { metricObservations }) {
    const names = [...new Set(metricObservations.map(({ metric }) => metric))]
    await insert(
      'metrics',
      names.map((name) => ({ name })),
      sql`on conflict do nothing`,
    )
    // Of two with one id the earlier counts. One time with a new value is a session's figure, worked out again.
    await insert(
      'metricObservations',
      metricObservations.map((row) => ({ ...row, originId })),
      sql`on conflict (metric, id) do update set (at, value, origin_id, session_id, bead_id, context) =
          (excluded.at, excluded.value, excluded.origin_id, excluded.session_id, excluded.bead_id, excluded.context)
        where metric_observations.origin_id = any(${ownOriginIds}) or excluded.at < metric_observations.at
          or (excluded.at = metric_observations.at and excluded.value <> metric_observations.value)`,
    )
    // Another machine may hold a copy of one, and know nothing of its retraction.
    await removeRetracted.execute(db)
  },
}

function observationsAfter(db: Kysely<Tables>, after: number | undefined, { withheldSessions }: Consent) {
  return db
    .selectFrom('metricObservations')
    .where('arrival', '>', after ?? 0)
    .where((eb) => eb('sessionId', 'is', null).or('sessionId', 'not in', withheldSessions))
}

/** It cannot look inside JSON that holds a NUL or half a surrogate pair, which are the only ones written as these escapes. */
function readableByPostgres(json: string): string {
  return json.replace(/\\(?:u0000|ud[89a-f]..|(.))/gi, (escaped, other) => (other === undefined ? '\ufffd' : escaped))
}

export const OUTBOXES = [metricsOutbox, observationsOutbox] as Outbox[]
