import { join } from 'node:path'
import type { Budget, SpendHistory } from '@interkit/stat-core'
import { cliRecord } from './cli-command.ts'
import type { Locations } from './locations.ts'
import { changedAt, readState, writeState } from './state-files.ts'

const FORMAT = 1

/** What hooks and the status line need of the ledger, as of the last sync. */
export interface Snapshot {
  spend: SpendHistory
  narrowBudgets?: Budget[]
  /** Whether the ledger held a request or an observation. The first release wrote `metrics` in its place. */
  hasHistory?: boolean
  metrics?: { observations: number }
}

function snapshotFile({ home }: Locations): string {
  return join(home, 'snapshot.json')
}

export function readSnapshot(locations: Locations): Snapshot | null {
  const snapshot = readState<Snapshot & { format: number }>(snapshotFile(locations))
  return snapshot?.format === FORMAT ? snapshot : null
}

/** Whether the last sync left history in the ledger. */
export function showsHistory(locations: Locations): boolean {
  const snapshot = readSnapshot(locations)
  return snapshot?.hasHistory ?? (snapshot?.metrics?.observations ?? 0) > 0
}

export function writeSnapshot(locations: Locations, snapshot: Snapshot): void {
  writeState(snapshotFile(locations), { format: FORMAT, ...snapshot })
}

/** Whether there is none, or the config, the installation or the time `oldest` is newer. */
export function isSnapshotOutdated(locations: Locations, oldest = 0): boolean {
  // A time in the future would keep it outdated for good.
  const causes = [locations.config, cliRecord(locations)].map(changedAt).filter((time) => time <= Date.now())
  return changedAt(snapshotFile(locations)) <= Math.max(oldest, ...causes)
}
