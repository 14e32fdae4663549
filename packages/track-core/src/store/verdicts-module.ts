import { existsSync } from 'node:fs'
import { replaceFile } from '@interkit/stat-core/internal/files'
import type { LedgerModule } from '@interkit/stat-core/ledger'
import { type SyncedVerdict, VERDICTS_FORMAT, verdictsFile } from '../record/read-verdict.ts'

/** Keeps the file in `home` that `readVerdict` reads. List it after `trackModule` and any module that produces metrics. */
export function verdictsModule(home: string): LedgerModule<'verdicts', null> {
  const path = verdictsFile(home)
  return {
    name: 'verdicts',
    migrations: [],
    isDue: () => !existsSync(path),
    open: () => null,
    async afterSync({ ledger, context }) {
      if (ledger.readOnly !== null) return
      const { metrics } = await (await import('./status.ts')).queryStatus(context, {})
      const asOf = new Date().toISOString()
      const verdicts: SyncedVerdict[] = metrics.map((metric) => ({ ...metric, asOf }))
      replaceFile(path, JSON.stringify({ format: VERDICTS_FORMAT, verdicts }), { mode: 0o600 })
    },
  }
}
