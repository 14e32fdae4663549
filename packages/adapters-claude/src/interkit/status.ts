import type { ImportedHistory } from '@interkit/stat-core/interstat'
import type { LedgerStatus } from '@interkit/stat-core/ledger'
import { type HookFailure, readHookFailures } from '../host/failures.ts'
import type { Interkit } from './open.ts'

/** The ledger's status, with what only this machine's files can add. */
export interface InterkitStatus extends LedgerStatus {
  home: string
  config: { path: string; exists: boolean }
  /** Runs that came from interstat and have no transcript. */
  importedHistory: ImportedHistory | null
  /** The latest twenty, oldest first. */
  hookFailures: HookFailure[]
}

/**
 * What is read, what is stored and what went wrong. It does not sync.
 *
 * @example
 * const { stored, hookFailures } = await readStatus(await openInterkit())
 */
export async function readStatus({ ledger, interstat, locations, config }: Interkit): Promise<InterkitStatus> {
  return {
    home: locations.home,
    config: { path: locations.config, exists: config.exists },
    ...(await ledger.status()),
    importedHistory: await interstat.importedHistory(),
    hookFailures: readHookFailures(locations),
  }
}
