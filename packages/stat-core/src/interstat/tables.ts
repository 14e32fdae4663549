import type { Schema } from '../ledger/database/schema.ts'
import type { ModuleScope } from '../ledger/modules/module.ts'
import type { Tokens } from '../model/tokens.ts'
import type { WorkContext } from '../model/work.ts'

export const MIGRATIONS: readonly string[] = [
  `
  create table interstat_runs (
    session_id text not null,
    key text not null,
    agent_id text,
    agent text not null,
    description text,
    at integer not null,
    bead text,
    phase text,
    usage text,
    primary key (session_id, key)
  ) without rowid;

  create table interstat_tool_events (
    session_id text not null,
    id integer not null,
    timestamp text not null,
    seq integer not null,
    tool_name text not null,
    tool_input_summary text,
    outcome text not null,
    error_message text,
    failure_category text,
    failure_signals text,
    preceding_tool text,
    retry_of_seq integer,
    bead_id text not null,
    phase text not null,
    primary key (session_id, id, timestamp)
  ) without rowid;

  create table routing_decisions (
    id text primary key,
    at integer not null,
    session_id text,
    bead text,
    decision text not null,
    confidence real not null,
    local_model text not null,
    local_tokens integer not null,
    cloud_model text not null,
    cloud_tokens integer not null,
    local_cost_usd real not null,
    cloud_cost_usd real not null,
    savings_usd real not null,
    probe_seconds real not null
  );
  `,
]

export const UNKNOWN_MODEL = 'unknown'

/** What one model used in an imported run, up to the time `at`. */
export interface ImportedUsage extends Tokens {
  model: string
  at: number
}

export interface ImportedRun extends WorkContext {
  sessionId: string
  key: string
  /** As in the ledger's runs, or `null` if the old row does not tell which subagent it was. */
  agentId: string | null
  agent: string
  description: string | null
  /** When it ended. */
  at: number
  /** JSON of `ImportedUsage[]`, or `null` for a dispatch that was never measured. */
  usage: string | null
}

export interface StoredToolEvent {
  sessionId: string
  id: number
  timestamp: string
  seq: number
  toolName: string
  toolInputSummary: string | null
  outcome: 'success' | 'failure'
  errorMessage: string | null
  failureCategory: string | null
  failureSignals: string | null
  precedingTool: string | null
  retryOfSeq: number | null
  beadId: string
  phase: string
}

/** In the old table's order. */
export const TOOL_EVENT_COLUMNS = [
  ...(['id', 'timestamp', 'sessionId', 'seq', 'toolName', 'toolInputSummary', 'outcome', 'errorMessage'] as const),
  ...(['failureCategory', 'failureSignals', 'precedingTool', 'retryOfSeq', 'beadId', 'phase'] as const),
]

export interface StoredDecision {
  id: string
  at: number
  sessionId: string | null
  bead: string | null
  decision: string
  confidence: number
  localModel: string
  localTokens: number
  cloudModel: string
  cloudTokens: number
  localCostUsd: number
  cloudCostUsd: number
  savingsUsd: number
  probeSeconds: number
}

/** What each kind of row is remembered by, once it is forgotten. */
export const importedRunKey = ({ sessionId, key }: ImportedRun) => ['imported run', sessionId, key]
export const toolEventKey = ({ sessionId, id, timestamp }: StoredToolEvent) => ['tool event', sessionId, id, timestamp]
export const decisionKey = ({ id }: StoredDecision) => ['routing decision', id]

export interface Tables extends Schema {
  interstatRuns: ImportedRun
  interstatToolEvents: StoredToolEvent
  routingDecisions: StoredDecision
}

export type InterstatScope = ModuleScope<Tables>
