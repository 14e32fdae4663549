import { UNDATED } from '../../model/facts.ts'
import { keptDescription } from '../../model/kept-text.ts'
import { compareText } from '../../support/collections.ts'
import type { InterstatScope } from '../tables.ts'
import type { RowFilter } from './selection.ts'
import { type LedgerShare, loadLedgerShares } from './shares.ts'

export const MAIN_SESSION = 'main-session'

/** A row of interstat's `agent_runs`. A run has one for each model, bead and phase that it spent on. */
export interface AgentRunRow {
  /** Names the session, run, model, bead and phase. It goes away if the requests are given another bead or phase. */
  key: string
  timestamp: string
  session_id: string
  agent_name: string
  invocation_id: string | null
  subagent_type: string | null
  description: string | null
  wall_clock_ms: number | null
  input_tokens: number
  output_tokens: number
  cache_read_tokens: number
  cache_creation_tokens: number
  total_tokens: number
  model: string
  bead_id: string
  phase: string
}

export async function loadAgentRuns(scope: InterstatScope, selection: RowFilter): Promise<AgentRunRow[]> {
  const rows = (await loadLedgerShares(scope, selection)).map(toRow)
  return rows.sort((a, b) => compareText(a.timestamp, b.timestamp) || compareText(a.key, b.key))
}

function toRow(share: LedgerShare): AgentRunRow {
  const { run, model, bead, phase, startedAt, endedAt, isMain } = share
  return {
    key: JSON.stringify([run, model, bead, phase]),
    timestamp: new Date(endedAt ?? UNDATED).toISOString(),
    session_id: share.sessionId,
    agent_name: isMain ? MAIN_SESSION : share.agent,
    invocation_id: share.dispatchId,
    subagent_type: isMain ? null : share.agent,
    description: keptDescription(share.description),
    wall_clock_ms: startedAt === null || endedAt === null ? null : endedAt - startedAt,
    input_tokens: share.inputTokens,
    output_tokens: share.outputTokens,
    cache_read_tokens: share.cacheReadTokens,
    cache_creation_tokens: share.cacheWrite5mTokens + share.cacheWrite1hTokens,
    total_tokens: share.inputTokens + share.outputTokens,
    model,
    bead_id: bead ?? '',
    phase: phase ?? '',
  }
}
