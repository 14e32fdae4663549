import type { Generated } from 'kysely'
import type { LimitFact, PullRequestFact, WorktreeFact } from '../../model/facts.ts'
import type { Quantities } from '../../model/tokens.ts'
import type { Measures } from '../../pricing/usage.ts'

/** What requests and their roll-up share, so that one query serves both. */
export interface UsageRow extends Measures {
  runId: number
  /** For a bucket, when it starts: on a quarter of an hour, or right after its session moved. */
  at: number
  model: string
  requestedModel: string | null
  branch: string | null
  skill: string | null
  bead: string | null
  phase: string | null
}

/** One model's share of a request. Part 0 is the request itself. */
export interface RequestRow extends UsageRow {
  key: string
  part: number
  startedAt: number
  kind: 'turn' | 'compaction'
  evidence: number
  openedAt: number
  modelName: string
  /** Bits for fast mode, US residency and batch. */
  modes: number
}

export interface AgentRunRow {
  id: number
  source: string
  /** Its session's, as a JSON object. */
  tags: string | null
  sessionId: string
  agentId: string
  project: string | null
  lane: 'main' | 'subagent'
  agent: string
  description: string | null
  parentAgentId: string | null
  dispatchId: string | null
  workflow: string | null
  startedAt: number | null
  endedAt: number | null
}

export interface ToolCallRow {
  id: string
  runId: number | null
  evidence: number | null
  openedAt: number | null
  name: string | null
  at: number | null
  position: number | null
  filePath: string | null
  target: number | null
  agentType: string | null
  description: string | null
  resultEvidence: number | null
  endedAt: number | null
  isError: number | null
  resultBytes: number | null
  errorText: string | null
  errorCode: string | null
}

export interface CompactionRow {
  id: string
  runId: number
  evidence: number
  openedAt: number
  at: number
  cause: string | null
  tokensBefore: number | null
  tokensAfter: number | null
}

export interface PromptRow {
  id: string
  runId: number
  evidence: number
  openedAt: number
  at: number
}

export interface OmissionRow extends PromptRow {
  requests: number
}

export interface UnattributedRow extends Quantities {
  sessionId: string
  model: string
  at: number
  cost: number | null
}

/** A user's machine. */
export interface OriginRow {
  id: Generated<number>
  userName: string
  machine: string
  /** Whether it sent descriptions, paths, error phrases and observation context. */
  hasDetails: Generated<boolean>
  damagedLines: Generated<number>
  unreadableFiles: Generated<number>
  /** A JSON list. */
  estimatedModels: Generated<string>
  pushedAt: Date | null
}

/** The tables and views that queries read. Columns are snake_case in SQL. */
export interface Schema {
  sessions: { id: string; project: string; evidence: number; seenAt: number }
  agentRuns: AgentRunRow
  requests: RequestRow
  usageBuckets: UsageRow
  toolCalls: ToolCallRow
  compactions: CompactionRow
  prompts: PromptRow
  omissions: OmissionRow
  pullRequests: PullRequestFact
  worktrees: WorktreeFact
  unattributed: UnattributedRow
  /** Sessions that share a link are a session and its forks. */
  lineageLinks: { link: string; sessionId: string }
  sessionChanges: { sessionId: string; revision: number }
  /** What a push calls a folder, where that may not be its own name. */
  folderLabels: { folder: string; label: string }
  sources: { path: string; skipped: string | null }
  limits: LimitFact
  settings: { name: string; value: string }
  /** Only in a team's database, which lacks the five above. */
  origins: OriginRow
}
