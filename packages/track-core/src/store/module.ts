import type { LedgerModule, ModuleContext } from '@interkit/stat-core/ledger'
import type { MetricDefinition } from '../definition/definition.ts'
import type { RecordedObservation } from '../record/observation.ts'
import { DEFINITIONS, OBSERVATIONS } from '../record/topics.ts'
import type { Acknowledgement } from './acknowledge.ts'
import type { Baseline } from './baselines.ts'
import type { CompareOptions, Comparison } from './compare.ts'
import type { DefinitionOutcome } from './define.ts'
import type { MetricDetail, MetricOptions } from './detail.ts'
import type { ImportOptions, ResultsImport } from './import/import.ts'
import type { IntertrackImport } from './intertrack/import.ts'
import type { TrackOverview } from './overview.ts'
import type { Production } from './produce.ts'
import type { Retraction, RetractOptions } from './retract.ts'
import type { StatusOptions, TrackStatus } from './status.ts'
import { MIGRATIONS, TEAM_MIGRATIONS } from './tables.ts'
import { type TrackViews, VIEWS } from './views.ts'

/** Like the ledger's own queries, these answer from what is stored, so sync first. */
export interface TrackQueries {
  /** Adds or replaces definitions. Observations that came before them count. */
  define(definitions: readonly MetricDefinition[]): Promise<DefinitionOutcome[]>
  /** The verdict on every metric that is defined or observed. */
  status(options?: StatusOptions): Promise<TrackStatus>
  /** Counts, and which metrics are red. It is quicker than `status`. */
  overview(): Promise<TrackOverview>
  /** For a module's `afterSync`: stores observations that follow from the ledger, replacing their earlier values. */
  produce(production: Production): Promise<void>
  /** One metric with its history. */
  metric(name: string, options?: MetricOptions): Promise<MetricDetail>
  /** Whether a change moved a metric. */
  compare(name: string, options: CompareOptions): Promise<Comparison>
  /** Accepts a metric's regression as its new level, so that it fails no check. A further one is noticed anew. */
  acknowledge(name: string): Promise<Acknowledgement>
  /** Withdraws observations for good: no sync, import or merge brings them back, and a push takes them from the team. */
  retract(options: RetractOptions): Promise<Retraction>
  /** As `retract`, for observations that this ledger need not hold, such as those that a dry run found in a team's. */
  retractListed(observations: readonly Pick<RecordedObservation, 'metric' | 'id' | 'value'>[]): Promise<void>
  /** Takes in a file of CSV or JSON lines, all of it or none. Safe to repeat. */
  import(path: string, options?: ImportOptions): Promise<ResultsImport>
  /** Stores each metric's present estimate as its baseline. */
  snapshotBaselines(): Promise<Baseline[]>
  /** Takes in intertrack's database, which is only read. Safe to repeat. Existing definitions stay as they are. */
  importIntertrack(path: string, options?: { dryRun?: boolean }): Promise<IntertrackImport>
}

/**
 * Keeps metrics in a ledger.
 *
 * @example
 * const ledger = await openLedger({ database: 'ledger.db', journal: 'journal', modules: [trackModule] })
 * await ledger.sync()
 * const { metrics } = await ledger.modules.track.status()
 */
export const trackModule: LedgerModule<'track', TrackQueries, TrackViews> = {
  name: 'track',
  migrations: MIGRATIONS,
  views: VIEWS,
  // Every report opens this module, so the code behind it loads only when it has work.
  journal: {
    [DEFINITIONS]: async () => (await import('./define.ts')).storeRegistered,
    [OBSERVATIONS]: async () => (await import('./observations.ts')).storeObservations,
  },
  merge: async () => (await import('./merge.ts')).mergeMetrics,
  forget: async () => (await import('./forget.ts')).forgetObservations,
  demo: async (now) => (await import('./demo.ts')).demoJournal(now),
  team: {
    migrations: TEAM_MIGRATIONS,
    oldestReadable: 1,
    outboxes: async () => (await import('./outboxes.ts')).OUTBOXES,
  },
  open: (context: ModuleContext) => ({
    define: async (definitions) => (await import('./define.ts')).define(context, definitions),
    status: async (options = {}) => (await import('./status.ts')).queryStatus(context, options),
    overview: async () => (await import('./overview.ts')).queryOverview(context),
    produce: async (production) => (await import('./produce.ts')).produce(context, production),
    metric: async (name, options = {}) => (await import('./detail.ts')).queryMetric(context, name, options),
    compare: async (name, options = {}) => (await import('./compare.ts')).queryComparison(context, name, options),
    acknowledge: async (name) => (await import('./acknowledge.ts')).acknowledge(context, name),
    retract: async (options = {}) => (await import('./retract.ts')).retract(context, options),
    retractListed: async (observations) => (await import('./retract.ts')).retractListed(context, observations),
    import: async (path, options = {}) => (await import('./import/import.ts')).importResults(context, path, options),
    snapshotBaselines: async () => (await import('./status.ts')).snapshotBaselines(context),
    importIntertrack: async (path, options = {}) =>
      (await import('./intertrack/import.ts')).importIntertrack(context, path, options),
  }),
}
