import { rmSync } from 'node:fs'
import { interstatModule } from '@interkit/stat-core/interstat'
import type { Ledger, ModuleContext } from '@interkit/stat-core/ledger'
import { despiteFailure, logHookFailure } from '../../host/failures.ts'
import type { Locations } from '../../host/locations.ts'
import { readState, writeState } from '../../host/state-files.ts'
import { mirror } from './mirror.ts'
import { arrearsPath, legacyFolder, readRecord } from './record.ts'
import { restoreScripts } from './scripts.ts'

const NAME_IN_LOG = 'Legacy'

/** Brings the old database and the scripts up to date. A failure is logged, and made up for the next time. */
export async function catchUp(
  locations: Locations,
  { ledger, context, since }: { ledger: Ledger; context: ModuleContext; since: number },
): Promise<void> {
  const record = readRecord(locations)
  if (record === null) return
  const folder = legacyFolder(locations)
  for (const root of record.roots) despiteFailure(locations, NAME_IN_LOG, undefined, () => restoreScripts(folder, root))

  const arrears = arrearsPath(locations)
  const behindSince = readState<number>(arrears)
  const changedAfter = Math.min(since, behindSince ?? since)
  try {
    await mirror({ locations, ledger, interstat: interstatModule.open(context) }, record.database, changedAfter)
    if (behindSince !== null) rmSync(arrears, { force: true })
  } catch (cause) {
    logHookFailure(locations, NAME_IN_LOG, cause)
    despiteFailure(locations, NAME_IN_LOG, undefined, () => writeState(arrears, changedAfter))
  }
}
