import { note } from '@interkit/stat-core/internal/sqlite'
import {
  type Connection,
  forgottenIn,
  type ImportCounts,
  type ImportNote,
  type ModuleContext,
} from '@interkit/stat-core/ledger'
import type { MetricDefinition } from '../../definition/definition.ts'
import type { ObservationEntry } from '../../record/observation.ts'
import { storeBaselines } from '../baselines.ts'
import { storeDefinition } from '../define.ts'
import { observationKey, storeObservations } from '../observations.ts'
import type { Tables } from '../tables.ts'
import { baselineOf, definitionOf, observationOf } from './convert.ts'
import { type OldRow, readOldTables } from './source.ts'

/** What was taken from intertrack's database, or in a dry run would be. */
export interface IntertrackImport {
  source: string
  dryRun: boolean
  definitions: ImportCounts
  observations: ImportCounts
  baselines: ImportCounts
}

/** How one table's rows get into the ledger. */
interface Intake<TItem> {
  convert(row: OldRow): TItem
  isKnown(connection: Connection, item: TItem): boolean
  whyKnown: string
  forgottenKey?(item: TItem): [sessionId: string | null, ...key: string[]]
  store(connection: Connection, items: TItem[]): void
}

const DEFINITIONS: Intake<MetricDefinition> = {
  convert: definitionOf,
  isKnown: (connection, { name }) => exists(connection, 'metric_definitions where name = ?', name),
  whyKnown: 'already defined',
  store(connection, definitions) {
    for (const definition of definitions) storeDefinition(connection, definition, 'file', Date.now())
  },
}

const OBSERVATIONS: Intake<ObservationEntry> = {
  convert: observationOf,
  isKnown: (connection, { metric, id }) =>
    exists(connection, 'metric_observations where metric = ? and id = ?', metric, id),
  forgottenKey: (entry) => [entry.sessionId, ...observationKey(entry)],
  whyKnown: 'already imported',
  store: storeObservations,
}

const BASELINES: Intake<Tables['metricBaselines']> = {
  convert: baselineOf,
  isKnown: (connection, { metric, at }) =>
    exists(connection, 'metric_baselines where metric = ? and at = ?', metric, at),
  whyKnown: 'already imported',
  store: storeBaselines,
}

export async function importIntertrack(
  context: ModuleContext,
  source: string,
  { dryRun = false }: { dryRun?: boolean },
): Promise<IntertrackImport> {
  const old = await readOldTables(source)
  return (dryRun ? context.derive : context.write)((connection) => {
    function take<TItem>(rows: OldRow[], intake: Intake<TItem>): ImportCounts {
      const { fresh, skipped } = sift(connection, rows, intake)
      if (!dryRun) intake.store(connection, fresh)
      return { taken: fresh.length, skipped }
    }
    return {
      source,
      dryRun,
      definitions: take(old.definitions, DEFINITIONS),
      observations: take(old.observations, OBSERVATIONS),
      baselines: take(old.baselines, BASELINES),
    }
  })
}

function sift<TItem>(
  connection: Connection,
  rows: OldRow[],
  { convert, isKnown, whyKnown, forgottenKey }: Intake<TItem>,
) {
  const isForgotten = forgottenIn(connection)
  const skipped: ImportNote[] = []
  function skip(reason: string): [] {
    note(skipped, reason)
    return []
  }
  const fresh = rows
    .flatMap((row) => {
      try {
        return [convert(row)]
      } catch (cause) {
        return skip((cause as Error).message)
      }
    })
    .flatMap((item) => (forgottenKey && isForgotten(...forgottenKey(item)) ? skip('forgotten') : [item]))
    .flatMap((item) => (isKnown(connection, item) ? skip(whyKnown) : [item]))
  return { fresh, skipped }
}

function exists(connection: Connection, rows: string, ...values: unknown[]): boolean {
  return connection.prepare(`select 1 from ${rows}`).get(...values) !== undefined
}
