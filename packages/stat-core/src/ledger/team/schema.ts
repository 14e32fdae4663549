import type { PullRequestFact, WorktreeFact } from '../../model/facts.ts'
import type {
  AgentRunRow,
  CompactionRow,
  OmissionRow,
  OriginRow,
  PromptRow,
  RequestRow,
  Schema,
  ToolCallRow,
  UnattributedRow,
} from '../database/schema.ts'

export interface SentSession {
  id: string
  project: string | null
  evidence: number | null
  seenAt: number | null
  /** How many the machine has seen. The one that has seen most supplies the unattributed cost. */
  requests: number
}

/** Its `path` is a label, as a session's `project` is. */
export type SentMove = Omit<WorktreeFact, 'leftBranch'>

export type SentRun = Omit<AgentRunRow, 'project' | 'lane' | 'dispatchId'>

export type SentRequest = Omit<RequestRow, 'modelName' | 'requestedModel'>

export type SentCall = Omit<
  ToolCallRow,
  'agentType' | 'description' | 'runId' | 'evidence' | 'openedAt' | 'name' | 'at'
> &
  Pick<CompactionRow, 'runId' | 'evidence' | 'openedAt' | 'at'> & { name: string }

/** A row with the machine that it came from. */
export type Stored<TRow> = TRow & { originId: number }

/** Its result may come from another machine than the call. */
export type StoredCall = Stored<SentCall> & { resultOriginId: number }

/** The tables that a push writes. Columns are snake_case in SQL. */
export interface TeamSchema {
  formats: { name: string; format: number }
  team: { id: string }
  origins: OriginRow
  receipts: { id: string }
  sessions: Stored<SentSession>
  runs: Stored<SentRun>
  requests: Stored<SentRequest>
  usageBuckets: { runId: number }
  toolCalls: StoredCall
  compactions: Stored<CompactionRow>
  prompts: Stored<PromptRow>
  omissions: Stored<OmissionRow>
  pullRequests: PullRequestFact
  worktrees: SentMove
  unattributed: UnattributedRow
  lineageLinks: Stored<Schema['lineageLinks']>
  summaries: { sessionId: string; version: number; analysis: string; firstAt: number; lastAt: number; summary: string }
}

/** Whole sessions. Runs have this ledger's own numbers. */
export type SessionRows = {
  sessions: SentSession[]
  runs: SentRun[]
  requests: SentRequest[]
  toolCalls: SentCall[]
  compactions: CompactionRow[]
  prompts: PromptRow[]
  omissions: OmissionRow[]
  pullRequests: PullRequestFact[]
  worktrees: SentMove[]
  unattributed: UnattributedRow[]
  lineageLinks: Schema['lineageLinks'][]
}
