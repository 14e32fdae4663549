import { ORIGINAL_SOURCE } from '@interkit/stat-core/internal/sources'
import type { LedgerModule, ModuleScope } from '@interkit/stat-core/ledger'
import { trackModule } from '@interkit/track-core/store'
import type { Config } from '../host/config.ts'
import type { Environment, Locations } from '../host/locations.ts'
import { isSnapshotOutdated, writeSnapshot } from '../host/snapshot.ts'
import { liveFolder, removeOlderThan } from '../host/state-files.ts'
import { awaitsSync, noteSynced } from '../host/sync-problem.ts'
import { isLegacyInstalled, needsRepair } from '../interverse/legacy/record.ts'
import { readNarrowBudgets } from './narrow-budgets.ts'
import { productionOf } from './session-metrics.ts'

/** A sync that ends now has read all that hooks counted this long ago. */
const SYNCED_AFTER_MS = 60 * 60 * 1000

/** Keeps the metrics that every session of these sources has. */
export function sessionMetricsModule(sources: readonly string[]): LedgerModule<'session-metrics', null> {
  return {
    settings: sources.filter((name) => name !== ORIGINAL_SOURCE).join(),
    name: 'session-metrics',
    migrations: [],
    open: () => null,
    async afterSync({ ledger, context, since }) {
      const sessions = await ledger.sessionTotals(since)
      if (sessions.some(({ firstRequestAt }) => firstRequestAt !== null))
        await trackModule.open(context).produce(productionOf(sessions, sources))
    },
  }
}

/** Keeps the file that hooks read in place of the database, and lets them know that a sync has worked. */
export function snapshotModule(locations: Locations, config: Config, env: Environment): LedgerModule<'snapshot', null> {
  return {
    name: 'snapshot',
    isDue: () => isSnapshotOutdated(locations) || awaitsSync(locations),
    migrations: [],
    open: () => null,
    async forget() {
      const { removeStateNaming } = await import('../host/forget-state.ts')
      return (_, { sessions, dryRun }) => {
        if (!dryRun)
          removeStateNaming(
            locations,
            sessions.flatMap(({ id, project }) => (project ? [id, project] : id)),
          )
        return {}
      }
    },
    async afterSync({ ledger, context }) {
      if (ledger.readOnly !== null) return
      const { from, sessions, earlierBeads } = await ledger.spending({ source: config.sources.budgets })
      writeSnapshot(locations, {
        spend: { from, sessions, earlierBeads },
        narrowBudgets: (await readNarrowBudgets(ledger, config, env)).budgets,
        hasHistory: await context.read({}, hasHistory),
      })
      removeOlderThan(liveFolder(locations), Date.now() - SYNCED_AFTER_MS)
      noteSynced(locations)
    },
  }
}

async function hasHistory({
  db,
}: ModuleScope<Record<'requests' | 'metricObservations', { at: number }>>): Promise<boolean> {
  const isFilled = async (table: 'requests' | 'metricObservations') =>
    (await db.selectFrom(table).select('at').limit(1).execute()).length > 0
  return (await isFilled('requests')) || isFilled('metricObservations')
}

/** After `legacy install`, keeps interstat's database current for the tools that read it. */
export function legacyMirrorModule(locations: Locations): LedgerModule<'legacy-mirror', null> {
  return {
    name: 'legacy-mirror',
    isDue: () => needsRepair(locations),
    migrations: [],
    open: () => null,
    afterForget: async (context) => (await import('../interverse/legacy/forget.ts')).forgetInLegacy(locations, context),
    async afterSync(change) {
      if (change.ledger.readOnly === null && isLegacyInstalled(locations))
        await (await import('../interverse/legacy/catch-up.ts')).catchUp(locations, change)
    },
  }
}
