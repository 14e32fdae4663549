import { join } from 'node:path'
import type { Budget } from '@interkit/stat-core'
import { expandPath } from '@interkit/stat-core/internal/files'
import type { Environment } from '../host/locations.ts'
import { writeState } from '../host/state-files.ts'

/** Leaves a session's token budget where interband's readers look for interstat's. */
export function publishBudget({ key: sessionId, used, share }: Budget, env: Environment, now: number): void {
  const root = expandPath(env.INTERBAND_ROOT || '~/.interband', env)
  writeState(join(root, 'interstat', 'budget', `${sessionId.replace(/[^\w.-]/g, '_')}.json`), {
    version: env.INTERBAND_PROTOCOL_VERSION || '1.0.0',
    namespace: 'interstat',
    type: 'budget_alert',
    session_id: sessionId,
    timestamp: new Date(now).toISOString().replace(/\.\d+Z$/, 'Z'),
    payload: {
      // Readers refuse a message with more than 100.
      pct_consumed: Math.min(100, Math.round(share * 1000) / 10),
      total_tokens: used,
      session_id: sessionId,
      ts: Math.floor(now / 1000),
    },
  })
}
