import { InterkitError } from '@interkit/stat-core'
import { checkOptions } from '@interkit/stat-core/internal'
import type { ImportedHistory } from '@interkit/stat-core/interstat'
import {
  type LedgerStatus,
  openLedger,
  type PushOptions,
  type PushResult,
  type ReadOnly,
  type SyncResult,
  sourceFolders,
} from '@interkit/stat-core/ledger'
import * as v from 'valibot'
import { claudeSettingsWarnings } from '../host/claude-warnings.ts'
import { configOf } from '../host/config.ts'
import { type HookFailure, logHookFailure, readHookFailures } from '../host/failures.ts'
import { locate, type Place } from '../host/locations.ts'
import { optionalText } from '../host/options.ts'
import { readSettings } from '../host/settings.ts'
import { keepSyncProblem, notePushed, readSyncProblem, type SyncProblem } from '../host/sync-problem.ts'
import { type Interkit, ledgerOptions, ownLedger, teamUrl } from './parts.ts'
import { readWarnings } from './warnings.ts'

/** The ledger's status, with what only this machine's files can add. */
export interface InterkitStatus extends LedgerStatus {
  home: string
  /** Every place that is searched, with the agent that it is searched for. */
  folders: (LedgerStatus['folders'][number] & { source: string })[]
  /** Not `null` if this process cannot write there. */
  readOnly: ReadOnly | null
  config: { path: string; exists: boolean }
  /** Runs that came from interstat and have no transcript. */
  importedHistory: ImportedHistory | null
  /** The latest twenty, oldest first. */
  hookFailures: HookFailure[]
  syncProblem: SyncProblem | null
  /** Settings that can cost history or make a figure wrong, each with its remedy. */
  warnings: string[]
}

export async function readStatus(parts: Interkit, place: Place): Promise<InterkitStatus> {
  const { ledger, interstat, locations, config, source } = parts
  const status = await ledger.status()
  const folders = sourceFolders(place.env).flatMap(({ source, folders }) =>
    status.folders.filter(({ path }) => folders.includes(path)).map((folder) => ({ ...folder, source })),
  )
  return {
    home: locations.home,
    readOnly: ledger.readOnly,
    config: { path: locations.config, exists: config.exists },
    ...status,
    folders,
    importedHistory: await interstat.importedHistory(),
    hookFailures: readHookFailures(locations),
    syncProblem: readSyncProblem(locations),
    warnings: source === 'machine' ? [...claudeSettingsWarnings(place), ...(await readWarnings(parts, place))] : [],
  }
}

/** Runs `use` on a synced ledger. With a fault in the settings, it stores the new requests, and then throws the fault. */
async function syncThen(
  place: Place,
  opened: Interkit | undefined,
  use: (parts: Interkit) => Promise<void>,
): Promise<SyncResult> {
  if (opened === undefined) await readSettings(place.env).catch((fault) => storeDespite(fault, place))
  const withLedger = ownLedger(place, opened)
  return withLedger(async (parts) => {
    const { readOnly } = parts.ledger
    if (readOnly !== null) throw new InterkitError('NOT_WRITABLE', readOnly.message)
    const result = await parts.ledger.sync()
    await use(parts)
    return result
  })
}

/** Reading transcripts needs no setting. Prices, beads and all that is made of them wait for a good config. */
async function storeDespite(fault: unknown, place: Place): Promise<never> {
  if (!(fault instanceof InterkitError)) throw fault
  const { own } = await ledgerOptions(place.env, { locations: locate(place.env), config: configOf(null) })
  const ledger = await openLedger(own)
  try {
    if (ledger.readOnly !== null) throw fault
    await ledger.sync({ storeOnly: true })
  } finally {
    await ledger.close()
  }
  throw new InterkitError(fault.code, `${fault.message} New requests are stored all the same.`, { cause: fault })
}

export function syncOnce(place: Place): Promise<SyncResult> {
  return syncThen(place, undefined, async () => {})
}

export async function syncUnattended(place: Place, opened: Interkit | undefined): Promise<SyncResult> {
  const locations = locate(place.env)
  let isStored = false
  try {
    const result = await syncThen(place, opened, async (parts) => {
      isStored = true
      if (parts.config.team.url === undefined) notePushed(locations)
      else await pushToTeam(parts)
    })
    if (result.backupFailure) keepSyncProblem(locations, 'backup', result.backupFailure.message)
    return result
  } catch (cause) {
    const isConfig = cause instanceof InterkitError && cause.code === 'INVALID_CONFIG'
    logHookFailure(locations, 'Sync', cause)
    keepSyncProblem(locations, isStored ? 'push' : isConfig ? 'config' : 'failed', cause)
    throw cause
  }
}

/** The ledger checks the other options. */
export async function pushToTeam({ ledger, config, locations }: Interkit, options?: PushOptions): Promise<PushResult> {
  const { team } = config
  const { url = team.url } = checkOptions(v.object({ url: optionalText }), options)
  const result = await ledger.push({
    ...options,
    url: url === undefined && options?.dryRun ? url : teamUrl(url, config),
    user: options?.user ?? team.user,
    machine: options?.machine ?? team.machine,
    details: options?.details ?? team.details,
    source: options?.source ?? config.sources.push,
  })
  if (!result.dryRun && url === team.url) notePushed(locations)
  return result
}
