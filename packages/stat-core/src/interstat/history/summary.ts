import type { InterstatScope } from '../tables.ts'
import { loadStandingRuns } from './sessions.ts'

/** The imported runs with tokens that no transcript replaces. The ledger's own reports leave them out. */
export interface ImportedHistory {
  runs: number
  sessions: number
  firstRunAt: string
  lastRunAt: string
}

export async function summariseHistory(scope: InterstatScope): Promise<ImportedHistory | null> {
  const runs = (await loadStandingRuns(scope, {})).filter(({ usage }) => usage !== null).sort((a, b) => a.at - b.at)
  const [first, last] = [runs[0], runs.at(-1)]
  if (first === undefined || last === undefined) return null
  return {
    runs: runs.length,
    sessions: new Set(runs.map(({ sessionId }) => sessionId)).size,
    firstRunAt: new Date(first.at).toISOString(),
    lastRunAt: new Date(last.at).toISOString(),
  }
}
