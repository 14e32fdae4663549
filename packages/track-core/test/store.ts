import { join } from 'node:path'
import { openLedger } from '@interkit/stat-core/ledger'
import { onTestFinished, vi } from 'vitest'
import { tempFolder } from '../../../testing/files.ts'
import { recordObservation } from '../src/index.ts'
import { trackModule } from '../src/store/index.ts'

export const PASS_RATE = { name: 'pass_rate', direction: 'higher', target: 0.8, min: 0, max: 1 }

/** Points `recordObservation` at a new home, in no session. */
export function useHome() {
  const home = tempFolder()
  vi.stubEnv('INTERKIT_HOME', home)
  vi.stubEnv('CLAUDE_CODE_SESSION_ID', undefined)
  vi.stubEnv('CLAVAIN_BEAD_ID', undefined)
  onTestFinished(() => void vi.unstubAllEnvs())
  return home
}

export async function openStore(home = useHome(), options = {}) {
  const journal = join(home, 'journal')
  const ledger = await openLedger({
    database: join(home, 'ledger.db'),
    journal,
    modules: [trackModule],
    timezone: 'UTC',
    ...options,
  })
  onTestFinished(() => ledger.close())
  const { track } = ledger.modules

  async function statusOf(name, statusOptions = {}) {
    await ledger.sync()
    return (await track.status(statusOptions)).metrics.find((metric) => metric.name === name)
  }
  return { home, journal, ledger, track, statusOf }
}

/** `more` gives each observation's other keys, by its index. */
export function recordAll(metric, values, more = (_index) => ({})) {
  for (const [index, value] of values.entries()) {
    const result = recordObservation({ metric, value, ...more(index) })
    if (!result.ok) throw new Error(result.message)
  }
}

export function repeat(pattern, times) {
  return Array(times).fill(pattern).flat()
}
