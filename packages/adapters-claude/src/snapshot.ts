import { join } from 'node:path'
import type { SpendHistory } from '@interkit/stat-core'
import type { Locations } from './locations.ts'
import { readState, writeState } from './state.ts'

const FORMAT = 1

/** What hooks and the status line need of the ledger, as of the last sync. */
export interface Snapshot {
  spend: SpendHistory
  metrics: {
    tracked: number
    observations: number
    red: string[]
    /** Whether there is a metric that someone defined, recorded or gave a target. */
    isInUse: boolean
  }
}

export function snapshotFile({ home }: Locations): string {
  return join(home, 'snapshot.json')
}

export function readSnapshot(locations: Locations): Snapshot | null {
  const snapshot = readState<Snapshot & { format: number }>(snapshotFile(locations))
  return snapshot?.format === FORMAT ? snapshot : null
}

export function writeSnapshot(locations: Locations, snapshot: Snapshot): void {
  writeState(snapshotFile(locations), { format: FORMAT, ...snapshot })
}
