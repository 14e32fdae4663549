import { InterkitError } from '@interkit/stat-core'
import type { MetricDefinition } from '../definition/definition.ts'
import type { Scope, Tables } from './tables.ts'

const LISTED_NAMES = 20

export type StoredMetric = Tables['metrics'] & {
  definition: MetricDefinition | null
  definedIn: 'code' | 'file' | null
}

/** By feature and then name, with those that have no feature last. */
export async function readMetrics({ db }: Scope): Promise<StoredMetric[]> {
  const rows = await db.selectFrom('metrics').selectAll().execute()
  // A user's file sorts after a plugin's code, and so outranks it.
  const definitions = await db.selectFrom('metricDefinitions').selectAll().orderBy('origin').execute()
  const inForce = new Map(
    definitions.map(({ name, origin, definition }) => [
      name,
      { definition: JSON.parse(definition) as MetricDefinition, definedIn: origin },
    ]),
  )
  const placeOf = ({ name, definition }: StoredMetric) =>
    `${definition === null ? 2 : definition.feature ? 0 : 1}${definition?.feature ?? ''}\0${name}`
  return rows
    .map((row) => ({ ...row, definition: null, definedIn: null, ...inForce.get(row.name) }))
    .sort((a, b) => (placeOf(a) < placeOf(b) ? -1 : 1))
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
