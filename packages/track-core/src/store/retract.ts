import { InterkitError } from '@interkit/stat-core'
import { checkOptions } from '@interkit/stat-core/internal'
import type { Connection, Filter, ModuleContext } from '@interkit/stat-core/ledger'
import { sql } from 'kysely'
import * as v from 'valibot'
import { counterOf } from '../definition/bounds.ts'
import { fromEntry, type ObservationEntry, type RecordedObservation } from '../record/observation.ts'
import { definitionOrPlain } from './assess.ts'
import { findMetric, readMetrics, type StoredMetric } from './metrics.ts'
import { observationsIn, reviseMetrics } from './observations.ts'
import type { Scope, Tables } from './tables.ts'

/** Which observations to withdraw: those that match all that is given. It takes `ids`, `metric` or `outOfRange`. */
export interface RetractOptions extends Filter {
  ids?: readonly string[]
  metric?: string
  /** Those outside their metric's bounds. */
  outOfRange?: boolean
  /** Lists them, and changes nothing. This works on a team's database too. */
  dryRun?: boolean
}

/** The observations that were withdrawn, or with `dryRun` would be, oldest first. */
export interface Retraction {
  retracted: RecordedObservation[]
  dryRun: boolean
}

export type Retracted = Tables['metricRetractions']

const OptionsSchema = v.object({
  ids: v.optional(v.array(v.string())),
  metric: v.optional(v.string()),
  outOfRange: v.optional(v.boolean()),
  dryRun: v.optional(v.boolean()),
})
const ObservationsSchema = v.object({
  observations: v.array(v.object({ metric: v.string(), id: v.string(), value: v.number() })),
})

export async function retract(context: ModuleContext, options: RetractOptions): Promise<Retraction> {
  const { ids, metric, outOfRange, dryRun = false } = checkOptions(OptionsSchema, options)
  if (ids === undefined && metric === undefined && !outOfRange)
    refuse('Say what to withdraw: some ids, the "metric" option or the "outOfRange" option.')
  const retracted = await context.read(options, async (scope: Scope) => {
    const metrics = metric === undefined ? await readMetrics(scope) : [await findMetric(scope, metric)]
    const found = await Promise.all(metrics.map((one) => matchesOf(scope, one, options)))
    return found
      .flat()
      .sort((a, b) => a.at - b.at)
      .map(fromEntry)
  })
  if (ids !== undefined) checkEachIsOne(ids, retracted)
  if (!dryRun) await retractListed(context, retracted)
  return { retracted, dryRun }
}

export async function retractListed(context: ModuleContext, observations: readonly Retracted[]): Promise<void> {
  checkOptions(ObservationsSchema, { observations })
  if (observations.length > 0) await context.write((connection) => storeRetractions(connection, observations))
}

export function storeRetractions(connection: Connection, rows: readonly Retracted[]): void {
  const note = connection.prepare('insert into metric_retractions values (?, ?, ?) on conflict do nothing')
  const remove = connection.prepare('delete from metric_observations where metric = ? and id = ? and value = ?')
  const removed = rows.filter(({ metric, id, value }) => {
    note.run(metric, id, value)
    return remove.run(metric, id, value).changes > 0
  })
  reviseMetrics(connection, removed)
  // A misspelt name leaves with its last observation.
  connection.exec(`
    delete from metrics where name not in (select name from metric_definitions)
      and not exists (select 1 from metric_observations where metric = name)`)
}

async function matchesOf(
  scope: Scope,
  metric: StoredMetric,
  { ids, outOfRange }: RetractOptions,
): Promise<ObservationEntry[]> {
  const listed =
    scope.engine === 'postgres'
      ? sql<boolean>`id = any(${ids})`
      : sql<boolean>`id in (select value from json_each(${JSON.stringify(ids)}))`
  const asCounted = counterOf(definitionOrPlain(metric))
  const rows = await observationsIn(scope, metric.name)
    .select(['metric', 'id', 'value', 'sessionId', 'beadId', 'context', 'at'])
    .$if(ids !== undefined, (query) => query.where(listed))
    .execute()
  return outOfRange ? rows.filter(({ value }) => Number.isNaN(asCounted(value))) : rows
}

function checkEachIsOne(ids: readonly string[], found: readonly RecordedObservation[]): void {
  const metricsOf = new Map(ids.map((id): [string, string[]] => [id, []]))
  for (const { id, metric } of found) metricsOf.get(id)?.push(metric)
  for (const [id, metrics] of metricsOf) {
    if (metrics.length === 0)
      refuse(`No observation has the id "${id}", so nothing was withdrawn. \`interkit track metric\` lists the ids.`)
    if (metrics.length > 1) refuse(`"${id}" is an id in ${metrics.join(' and ')}. Choose one with the "metric" option.`)
  }
}

function refuse(message: string): never {
  throw new InterkitError('INVALID_INPUT', message)
}
