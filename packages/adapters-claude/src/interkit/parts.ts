import { InterkitError } from '@interkit/stat-core'
import { expandPath } from '@interkit/stat-core/internal/files'
import type { InterstatQueries } from '@interkit/stat-core/interstat'
import type { Ledger, LedgerModule, LedgerOptions } from '@interkit/stat-core/ledger'
import type { TrackQueries, trackModule } from '@interkit/track-core/store'
import { type Config, isTimezone } from '../host/config.ts'
import type { Environment, Place } from '../host/locations.ts'
import { readSettings, type Settings } from '../host/settings.ts'
import { showsHistory } from '../host/snapshot.ts'
import { deliveriesModule } from './deliveries.ts'
import { adoptionsModule } from './saving/adoptions.ts'

/** An open ledger with its modules and settings. */
export interface Interkit extends Settings {
  /** Whose data the ledger holds. */
  source: 'machine' | 'team' | 'demo'
  ledger: Pick<Ledger<[typeof trackModule]>, 'query'> & Omit<Ledger, 'query'>
  /** Metrics. `ledger.sync()` brings them up to date too. */
  track: TrackQueries
  /** The old plugin's queries, and the history imported from it. */
  interstat: InterstatQueries
}

export async function openParts(
  { env }: Place,
  { demo = false, db, deferBackup }: { demo?: boolean; db?: string | true; deferBackup?: () => void } = {},
): Promise<Interkit> {
  const settings = await readSettings(env)
  const { locations, config } = settings
  const [{ openDemoLedger, openLedger }, { shared: modules, own }] = await Promise.all([
    import('@interkit/stat-core/ledger'),
    ledgerOptions(env, settings, deferBackup),
  ])
  const source = demo ? 'demo' : db === undefined ? 'machine' : 'team'
  const ledger = await {
    demo: () => openDemoLedger({ modules }),
    team: () =>
      openLedger({
        database: teamUrl(db, config),
        prices: own.prices,
        timezone: own.timezone,
        projects: own.projects,
        modules,
      }),
    machine: () => openLedger(own),
  }[source]()
  return {
    locations,
    // One person's fee and budgets are no measure for a team.
    config: source === 'team' ? { ...config, subscriptionUsd: undefined, budgets: {}, narrowBudgets: [] } : config,
    source,
    ledger,
    track: ledger.modules.track,
    interstat: ledger.modules.interstat,
  }
}

/** The modules of every ledger, and all the options of this machine's. */
export async function ledgerOptions(env: Environment, { locations, config }: Settings, defer?: () => void) {
  const [
    { transcriptFolders },
    { interstatModule },
    { trackModule, verdictsModule },
    { legacyMirrorModule, sessionMetricsModule, snapshotModule },
  ] = await Promise.all([
    import('@interkit/stat-core/ledger'),
    import('@interkit/stat-core/interstat'),
    import('@interkit/track-core/store'),
    import('./after-sync.ts'),
  ])
  const { database, journal } = locations
  const { prices, beadPattern, timezone = zoneIn(env.TZ) } = config
  // interstat's comes first, since it gives runs the beads that the others read.
  const shared = [interstatModule, trackModule, sessionMetricsModule(config.sources.metrics), adoptionsModule]
  // Any other path may be another system's, after a merge.
  const expanded = (path: string) => (path.startsWith('~') ? expandPath(path, env) : path)
  const own = {
    ...{ database, transcripts: transcriptFolders(env), journal, prices, beadPattern, timezone },
    projects: Object.fromEntries(
      Object.entries(config.projects).map(([name, paths]) => [name, [paths].flat().map(expanded)]),
    ),
    readsGit: true,
    whenReadOnly: 'copy',
    backups: { defer, restoreCommand: 'interkit restore', wasUsed: () => showsHistory(locations) },
    modules: [
      ...shared,
      verdictsModule(locations.home),
      snapshotModule(locations, config, env),
      deliveriesModule,
      legacyMirrorModule(locations),
    ],
  } satisfies LedgerOptions<readonly LedgerModule[]>
  return { shared, own }
}

/** The process's own zone needs no name, and checking one starts `Intl`. */
function zoneIn(TZ: string | undefined): string | undefined {
  return TZ && TZ !== process.env.TZ && isTimezone(TZ) ? TZ : undefined
}

export type WithLedger = <T>(use: (parts: Interkit) => Promise<T>) => Promise<T>

/** This machine's ledger: the one that is open, else one that is open for as long as it is used. */
export function ownLedger(place: Place, opened: Interkit | undefined): WithLedger {
  return async (use) => {
    if (opened?.source === 'machine') return use(opened)
    if (opened !== undefined) {
      const message = `This works on this machine's ledger only. Leave out the "${opened.source === 'demo' ? 'demo' : 'db'}" option.`
      throw new InterkitError('INVALID_INPUT', message)
    }
    const parts = await openParts(place)
    return use(parts).finally(() => parts.ledger.close())
  }
}

/** The URL that was given, else the configured one. No error repeats it, as it may hold a password. */
export function teamUrl(given: string | true | undefined, { team }: Config): string {
  const url = typeof given === 'string' ? given : team.url
  if (url !== undefined && /^\s*postgres(?:ql)?:\/\//i.test(url)) return url
  const problem = url === undefined ? "No team's database is named" : "The team's database is not a PostgreSQL URL"
  throw new InterkitError(
    'INVALID_INPUT',
    `${problem}. Give postgres://user@host/database as an argument, in INTERKIT_TEAM_URL, or as "team": {"url": …} in config.json.`,
  )
}
