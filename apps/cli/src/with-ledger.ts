import { type Interkit, openInterkit } from '@interkit/adapters-claude'
import type { Ledger, SyncResult } from '@interkit/stat-core/ledger'
import { count } from './print/format.ts'
import { showProgress } from './print/progress.ts'
import { warn } from './print/terminal.ts'
import { importedNotice } from './views/notices.ts'

export async function withInterkit<T>(demo: boolean | undefined, use: (interkit: Interkit) => Promise<T>): Promise<T> {
  const interkit = await openInterkit({ demo })
  try {
    return await use(interkit)
  } finally {
    await interkit.ledger.close()
  }
}

/** Reports sync first. */
export function withSyncedInterkit<T>(
  demo: boolean | undefined,
  use: (interkit: Interkit, synced: SyncResult) => Promise<T>,
): Promise<T> {
  return withInterkit(demo, async (interkit) => use(interkit, await syncAloud(interkit.ledger)))
}

async function syncAloud(ledger: Ledger): Promise<SyncResult> {
  const progress = showProgress()
  const result = await ledger.sync({ onProgress: progress.update }).finally(progress.clear)
  if (result.unreadable.length > 0) {
    warn(`Could not read ${count(result.unreadable.length, 'file')}. \`interkit status\` says which and why.`)
  }
  return result
}

/** For the reports whose totals a user of interstat would expect to include it. */
export async function mentionImportedHistory({ interstat }: Interkit): Promise<void> {
  const history = await interstat.importedHistory()
  if (history !== null) warn(importedNotice(history))
}

export async function isEmpty({ ledger }: Interkit): Promise<boolean> {
  return (await ledger.usage({ by: 'lane' })).rows.length === 0
}
