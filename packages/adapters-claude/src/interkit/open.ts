import type { InterstatQueries } from '@interkit/stat-core/interstat'
import type { Ledger } from '@interkit/stat-core/ledger'
import type { TrackQueries } from '@interkit/track-core/store'
import type { Environment } from '../host/locations.ts'
import { readSettings, type Settings } from '../host/settings.ts'
import { teamUrl } from './team.ts'

/** Whose data to open. By default, this machine's. */
export interface InterkitOptions {
  /** Where `INTERKIT_HOME`, `CLAUDE_CONFIG_DIR` and `HOME` are looked up. By default, `process.env`. */
  env?: Environment
  /** Made-up data in memory, in place of the user's database, which is then not opened. */
  demo?: boolean
  /** A team's database in place of the user's: its `postgres://` URL, or `true` for the configured one. */
  db?: string | true
}

/** An open ledger with its modules and settings. Close it with `ledger.close()`. */
export interface Interkit extends Settings {
  /** Whose data the ledger holds. */
  source: 'machine' | 'team' | 'demo'
  ledger: Ledger
  /** Metrics. `ledger.sync()` brings them up to date too. */
  track: TrackQueries
  /** The old plugin's queries, and the history imported from it. */
  interstat: InterstatQueries
}

/**
 * Opens the user's ledger on Claude Code's transcripts, with their config.
 *
 * @example
 * const { ledger } = await openInterkit()
 * await ledger.sync()
 * const { totals } = await ledger.usage({ since: '7d' })
 * await ledger.close()
 */
export async function openInterkit({ env, demo = false, db }: InterkitOptions = {}): Promise<Interkit> {
  const { locations, config } = await readSettings(env)
  const [
    { openDemoLedger, openLedger },
    { interstatModule },
    { trackModule },
    { legacyMirrorModule, sessionMetricsModule, snapshotModule },
  ] = await Promise.all([
    import('@interkit/stat-core/ledger'),
    import('@interkit/stat-core/interstat'),
    import('@interkit/track-core/store'),
    import('./after-sync.ts'),
  ])
  const { database, transcripts, journal } = locations
  const { prices, beadPattern, timezone } = config
  // interstat's comes first, since it gives runs the beads that the others read.
  const modules = [interstatModule, trackModule, sessionMetricsModule]
  const source = demo ? 'demo' : db === undefined ? 'machine' : 'team'
  const ledger = await {
    demo: () => openDemoLedger({ modules }),
    team: () => openLedger({ database: teamUrl(db, config), prices, timezone, modules }),
    machine: () =>
      openLedger({
        ...{ database, transcripts, journal, prices, beadPattern, timezone },
        modules: [...modules, snapshotModule(locations), legacyMirrorModule(locations)],
      }),
  }[source]()
  return {
    locations,
    // One person's fee and budgets are no measure for a team.
    config: source === 'team' ? { ...config, subscriptionUsd: undefined, budgets: {} } : config,
    source,
    ledger,
    track: ledger.modules.track,
    interstat: ledger.modules.interstat,
  }
}
