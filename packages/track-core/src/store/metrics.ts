import { InterkitError } from '@interkit/stat-core'
import { sql } from 'kysely'
import type { MetricDefinition } from '../definition/definition.ts'
import type { Scope, Tables } from './tables.ts'

const LISTED_NAMES = 20

export type StoredMetric = Tables['metrics'] & {
  definition: MetricDefinition | null
  definedIn: 'code' | 'file' | null
  /** Other plugins that define this name in their own way, unless a file has settled it. */
  rivals: string[]
  acknowledged: number[]
}

/** By feature and then name, with those that have no feature last. */
export async function readMetrics(scope: Scope): Promise<StoredMetric[]> {
  const rows = await scope.db.selectFrom('metrics').selectAll().execute()
  const metrics = new Map<string, StoredMetric>(
    rows.map((row) => [row.name, { ...row, definition: null, definedIn: null, rivals: [], acknowledged: [] }]),
  )
  const definitions = await scope.db.selectFrom('metricDefinitions').selectAll().orderBy('origin').execute()
  for (const { name, origin, definition } of definitions) {
    const metric = metrics.get(name)
    if (metric === undefined) continue
    if (origin === 'file') metric.rivals = []
    if (origin !== 'code' && origin !== 'file') metric.rivals.push(origin.slice(origin.indexOf(':') + 1))
    else Object.assign(metric, { definition: JSON.parse(definition), definedIn: origin })
  }
  for (const { metric, at } of await readAcknowledgements(scope)) metrics.get(metric)?.acknowledged.push(at)

  const placeOf = ({ name, definition }: StoredMetric) =>
    `${definition === null ? 2 : definition.feature ? 0 : 1}${definition?.feature ?? ''}\0${name}`
  return [...metrics.values()].sort((a, b) => (placeOf(a) < placeOf(b) ? -1 : 1))
}

/** A team's database has their table from its first push by a release that knows them. */
async function readAcknowledgements({ db, engine }: Scope): Promise<Tables['metricAcknowledgements'][]> {
  const table = sql`select 1 from pg_tables where schemaname = 'interkit' and tablename = 'metric_acknowledgements'`
  if (engine === 'postgres' && (await table.execute(db)).rows.length === 0) return []
  return db.selectFrom('metricAcknowledgements').selectAll().orderBy('at').execute()
}

export async function findMetric(scope: Scope, name: string): Promise<StoredMetric> {
  const metrics = await readMetrics(scope)
  const [found] = matching(metrics, (metric) => metric.name, name, 'metric')
  return found
}

export function ofFeature(metrics: StoredMetric[], feature: string): StoredMetric[] {
  return matching(metrics, ({ definition }) => definition?.feature, feature, 'feature')
}

/** Letter case is free, unless that would match two names. */
function matching(
  metrics: StoredMetric[],
  nameOf: (metric: StoredMetric) => string | null | undefined,
  wanted: string,
  noun: string,
): [StoredMetric, ...StoredMetric[]] {
  const names = [...new Set(metrics.flatMap((metric) => nameOf(metric) ?? []))]
  const alike = names.filter((name) => name.toLowerCase() === String(wanted).toLowerCase())
  const name = alike.length === 1 ? alike[0] : wanted
  const [first, ...rest] = metrics.filter((metric) => nameOf(metric) === name)
  if (first !== undefined) return [first, ...rest]
  const listed = names.slice(0, LISTED_NAMES).join(', ') + (names.length > LISTED_NAMES ? ', …' : '')
  const remedy =
    names.length === 0 ? 'There are none yet: define a metric, or record an observation.' : `There are: ${listed}.`
  throw new InterkitError('INVALID_INPUT', `There is no ${noun} "${wanted}". ${remedy}`)
}
