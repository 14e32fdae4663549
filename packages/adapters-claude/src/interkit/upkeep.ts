import { checkOptions } from '@interkit/stat-core/internal'
import type { ImportedHistory } from '@interkit/stat-core/interstat'
import type { LedgerStatus, PushOptions, PushResult, SyncResult } from '@interkit/stat-core/ledger'
import * as v from 'valibot'
import { type HookFailure, logHookFailure, readHookFailures } from '../host/failures.ts'
import { locate, type Place } from '../host/locations.ts'
import { optionalText } from '../host/options.ts'
import { type InterkitParts, teamUrl, type WithLedger } from './parts.ts'

/** The ledger's status, with what only this machine's files can add. */
export interface InterkitStatus extends LedgerStatus {
  home: string
  config: { path: string; exists: boolean }
  /** Runs that came from interstat and have no transcript. */
  importedHistory: ImportedHistory | null
  /** The latest twenty, oldest first. */
  hookFailures: HookFailure[]
}

export async function readStatus({ ledger, interstat, locations, config }: InterkitParts): Promise<InterkitStatus> {
  return {
    home: locations.home,
    config: { path: locations.config, exists: config.exists },
    ...(await ledger.status()),
    importedHistory: await interstat.importedHistory(),
    hookFailures: readHookFailures(locations),
  }
}

export async function syncUnattended({ env }: Place, withLedger: WithLedger): Promise<SyncResult> {
  try {
    return await withLedger(async (parts) => {
      const result = await parts.ledger.sync()
      if (parts.config.team.url !== undefined) await pushToTeam(parts)
      return result
    })
  } catch (cause) {
    logHookFailure(locate(env), 'Sync', cause)
    throw cause
  }
}

/** The ledger checks the other options. */
export async function pushToTeam({ ledger, config }: InterkitParts, options?: PushOptions): Promise<PushResult> {
  const { team } = config
  const { url = team.url } = checkOptions(v.object({ url: optionalText }), options)
  return ledger.push({
    ...options,
    url: url === undefined && options?.dryRun ? url : teamUrl(url, config),
    user: options?.user ?? team.user,
    machine: options?.machine ?? team.machine,
    details: options?.details ?? team.details,
  })
}
