import type { SyncProgress } from '@interkit/stat-core/ledger'
import { bytes } from './format.ts'

const LONG_SYNC_BYTES = 50e6
const CLEAR_LINE = '\r\x1b[K'

/** One line on a terminal's stderr that rewrites itself. Short syncs and pipes get none. */
export function showProgress(): { update(progress: SyncProgress): void; clear(): void } {
  let isShown = false
  return {
    update({ bytesRead, bytesToRead }) {
      if (!process.stderr.isTTY || process.env.TERM === 'dumb' || bytesToRead < LONG_SYNC_BYTES) return
      const line = `Reading transcripts: ${Math.floor((100 * bytesRead) / bytesToRead)}% of ${bytes(bytesToRead)}`
      process.stderr.write(CLEAR_LINE + line.slice(0, (process.stderr.columns || 80) - 1))
      isShown = true
    },
    clear() {
      if (isShown) process.stderr.write(CLEAR_LINE)
    },
  }
}
