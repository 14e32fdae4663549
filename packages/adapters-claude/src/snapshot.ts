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

export function readSnapshot({ home }: Locations): Snapshot | null {
  const snapshot = readState<Snapshot & { format: number }>(join(home, 'snapshot.json'))
  return snapshot?.format === FORMAT ? snapshot : null
}

export function writeSnapshot({ home }: Locations, snapshot: Snapshot): void {
  writeState(join(home, 'snapshot.json'), { format: FORMAT, ...snapshot })
}
