import { InterkitError } from '@interkit/stat-core'
import { checkOptions, groupBy } from '@interkit/stat-core/internal'
import { readTextFile } from '@interkit/stat-core/internal/files'
import type { Connection, ModuleContext } from '@interkit/stat-core/ledger'
import * as v from 'valibot'
import { boundsProblem } from '../../definition/bounds.ts'
import type { ObservationEntry } from '../../record/observation.ts'
import { readMetrics, type StoredMetric } from '../metrics.ts'
import { storeEntries } from '../observations.ts'
import type { Scope } from '../tables.ts'
import { inStoringOrder, type ReadingOptions, type Results, readResults } from './results.ts'
import { refuseLine } from './rows.ts'

const MOST_MEGABYTES = 64
/** Of the observations that share a time and a value. */
const MOST_COMPARED = 100

/** How to read a file of results, and whether to store it. */
export interface ImportOptions extends ReadingOptions {
  /** Where times that name no zone are. By default, the ledger's. */
  timezone?: string
  dryRun?: boolean
}

/** What a file of results held. */
export interface ResultsImport {
  /** Observations that were new, or with `dryRun` would be. */
  added: number
  /** Those that the ledger had already, or that were retracted or forgotten. */
  known: number
  /** Rows that were passed over for having no value. */
  withoutValue: number
  /** Rows that are dated now, since the file has no times. */
  withoutTime: number
  /** The lines of totals and averages, which were left out. */
  summaryLines: number[]
  /** Added rows that differ from an earlier import's only by a label more or less, and so may count twice. */
  relabelled: number
  metrics: { name: string; observations: number; isDefined: boolean }[]
  /** The context keys that the other columns became. */
  labels: string[]
  dryRun: boolean
}

const OptionsSchema = v.object({
  metric: v.optional(v.string()),
  column: v.optional(v.string()),
  dateOrder: v.optional(v.picklist(['dmy', 'mdy'], 'must be dmy or mdy')),
  decimal: v.optional(v.picklist(['point', 'comma'], 'must be point or comma')),
  dryRun: v.optional(v.boolean()),
})

export async function importResults(
  context: ModuleContext,
  path: string,
  options: ImportOptions,
): Promise<ResultsImport> {
  const { dryRun = false } = checkOptions(OptionsSchema, options)
  const text = readTextFile(path, 'INVALID_INPUT', MOST_MEGABYTES)
  const { found, ...reading } = await context.read({ timezone: options.timezone }, async (scope: Scope) => {
    const stored = await readMetrics(scope)
    try {
      const results = readResults(text, options, scope.timezone, scope.now)
      return { ...results, metrics: fitToMetrics(results, stored) }
    } catch (cause) {
      if (!(cause instanceof InterkitError)) throw cause
      throw new InterkitError(cause.code, `${path}: ${cause.message} Nothing was imported.`)
    }
  })

  const entries = found.map(({ entry }) => entry)
  function store(connection: Connection) {
    refuseTakenIds(connection, found, path)
    const isRelabelled = relabellingIn(connection, entries)
    connection.exec('savepoint importing')
    const stored = storeEntries(connection, inStoringOrder(entries))
    if (dryRun) connection.exec('rollback to importing')
    return { added: stored.length, relabelled: stored.filter(isRelabelled).length }
  }
  const { added, relabelled } = await (dryRun ? context.derive(store) : context.write(store))
  const labels = [...new Set(entries.flatMap((entry) => Object.keys(JSON.parse(entry.context ?? '{}'))))]
  return { added, known: entries.length - added, ...reading, relabelled, labels, dryRun }
}

/** Gives each the spelling of its metric, and refuses what would void a verdict or be lost. */
function fitToMetrics({ found }: Results, stored: readonly StoredMetric[]): ResultsImport['metrics'] {
  const byName = new Map([
    ...stored.map((one) => [one.name.toLowerCase(), one] as const),
    ...stored.map((one) => [one.name, one] as const),
  ])
  const idsOf = new Map<string, Map<string, number>>()
  for (const { line, entry } of found) {
    const { name, definition } = byName.get(entry.metric) ??
      byName.get(entry.metric.toLowerCase()) ?? { name: entry.metric }
    entry.metric = name
    const problem = definition ? boundsProblem(definition, entry.value) : null
    if (problem !== null) refuseLine(line, problem)
    const ids = idsOf.get(name) ?? new Map<string, number>()
    if (ids.has(entry.id))
      refuseLine(
        line,
        `Line ${ids.get(entry.id)} has the id "${entry.id}" too. If the column names a task, call it "task".`,
      )
    idsOf.set(name, ids.set(entry.id, line))
  }
  return [...idsOf].map(([name, ids]) => ({
    name,
    observations: ids.size,
    isDefined: byName.get(name)?.definition != null,
  }))
}

/** Looks among the observations of the same times that this file does not hold. */
function relabellingIn(
  connection: Connection,
  entries: readonly ObservationEntry[],
): (entry: ObservationEntry) => boolean {
  const placeOf = ({ metric, at, value, sessionId }: ObservationEntry) => JSON.stringify([metric, at, value, sessionId])
  const labelsOf = ({ context }: ObservationEntry) =>
    Object.entries(JSON.parse(context ?? '{}')).map((label) => JSON.stringify(label))
  const ids = new Set(entries.map(({ id }) => id))
  const atTime = connection.prepare(
    'select metric, id, at, value, session_id as sessionId, context from metric_observations where metric = ? and at = ?',
  )
  const times = new Map(entries.map(({ metric, at }) => [`${at} ${metric}`, [metric, at]]))
  const others = [...times.values()]
    .flatMap((time) => atTime.all(time) as ObservationEntry[])
    .filter(({ id }) => !ids.has(id))
  const byPlace = groupBy(others, placeOf)
  return (entry) =>
    (byPlace.get(placeOf(entry)) ?? []).slice(0, MOST_COMPARED).some((other) => {
      const [fewer = [], more = []] = [entry, other].map(labelsOf).sort((a, b) => a.length - b.length)
      return fewer.length < more.length && fewer.every((label) => more.includes(label))
    })
}

/** Files that number their rows from 1 would otherwise hide each other. */
function refuseTakenIds(connection: Connection, found: Results['found'], path: string): void {
  const storedValue = connection.prepare('select value from metric_observations where metric = ? and id = ?').pluck()
  const taken = found.find(({ entry }) => (storedValue.get(entry.metric, entry.id) ?? entry.value) !== entry.value)
  if (taken === undefined) return
  const problem = `"${taken.entry.metric}" has the id "${taken.entry.id}" already, with another value`
  const remedy = 'Retract that one, or rename the "id" column if it only numbers the rows.'
  throw new InterkitError('INVALID_INPUT', `${path}: Line ${taken.line}: ${problem}. ${remedy} Nothing was imported.`)
}
