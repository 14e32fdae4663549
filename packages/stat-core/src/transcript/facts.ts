import { sumOf } from '../support/collections.ts'
import { type Charge, type Quantities, totalTokens } from '../tokens.ts'

/** The agent id of a session's main thread. */
export const MAIN = ''

/** The time of a line in a file that has shown no timestamp yet. */
export const UNDATED = 0

/** How good a sighting is as evidence of whose work it was. Lower wins. */
export const Evidence = { namedOwner: 0, mainThread: 1, subagentFile: 2, progressEcho: 3, hook: 4 } as const

/** One file's word on which run something belongs to. Copies of history make several such claims. */
export interface Claim {
  sessionId: string
  agentId: string
  evidence: number
  /** The first time in the claiming file. An original opens no later than its copies. */
  openedAt: number
}

/** One API request. Times are milliseconds since 1970. */
export interface RequestFact {
  key: string
  kind: 'turn' | 'compaction'
  owner: Claim
  at: number
  /** When its first line was written. */
  startedAt: number
  /** Whether any line had a stop reason. If not, the output count is a lower bound. */
  complete: boolean
  /** The request's own usage, then what was billed on top: advisors, server-side compaction, a declined attempt. */
  charges: [Charge, ...Charge[]]
  /** Set only when the client asked for a model under another name than the one that answered. */
  requestedModel: string | null
  branch: string | null
  skill: string | null
}

/** A `tool_use` block. */
export interface ToolUse {
  owner: Claim
  name: string
  at: number
  /** Orders the calls of one run that share a millisecond. */
  position: number
  filePath: string | null
  /** A fingerprint of the command, pattern, address or line range. */
  target: number | null
  /** For a call that dispatches a subagent. */
  agentType: string | null
  description: string | null
}

/** A `tool_result` block. */
export interface ToolResult {
  evidence: number
  at: number
  isError: boolean
  /** UTF-8 bytes of text. Images are left out. */
  bytes: number
  errorText: string | null
  /** The client's own word for the failure, such as `denied:permission-rule`. */
  errorCode: string | null
}

/** A call and its result, either of which may not have been read yet. */
export interface ToolCallFact {
  id: string
  use: ToolUse | null
  result: ToolResult | null
}

/** What is known of a main thread or a subagent. */
export interface RunFact {
  sessionId: string
  agentId: string
  startedAt: number | null
  endedAt: number | null
  metaType: string | null
  metaDescription: string | null
  metaParentAgentId: string | null
  /** A type from weaker sources: a result line, an attribution, the file's name. */
  hintedType: string | null
  /** The dispatching call. A continued agent has several, and the earliest counts. */
  dispatchId: string | null
  dispatchSeenAt: number | null
  workflow: string | null
}

export interface SessionFact {
  id: string
  /** The first working directory, since later ones follow `cd`. */
  project: string
  evidence: number
  seenAt: number
}

/** A point where a run's context was summarised. */
export interface CompactionFact {
  id: string
  owner: Claim
  at: number
  /** `auto` or `manual`. */
  cause: string | null
  tokensBefore: number | null
  tokensAfter: number | null
}

/** A `cost-state` line: the client's own running total. */
export interface CostStateFact {
  sessionId: string
  /** When the total began. Resumes and forks inherit it. */
  startTime: number
  durationMs: number
  /** The latest time in the file above the line, which has none of its own. */
  at: number
  /** When the first reply that is not a marked copy was written. */
  ownWorkFrom: number | null
  /** The sessions whose total this one carries on, nearest last. */
  ancestors: string[]
  /** Ids of the lines that a fork of this session would open with. */
  anchors: string[]
  models: [model: string, quantities: Quantities][]
}

export interface Facts {
  requests: RequestFact[]
  toolCalls: ToolCallFact[]
  runs: RunFact[]
  sessions: SessionFact[]
  compactions: CompactionFact[]
  costStates: CostStateFact[]
}

export function runKey({ sessionId, agentId }: { sessionId: string; agentId: string }): string {
  return `${sessionId}\n${agentId}`
}

export function costStateTokens(state: CostStateFact): number {
  return sumOf(state.models, ([, quantities]) => totalTokens(quantities))
}

export function costStateKey(state: CostStateFact): string {
  return `${state.sessionId}\n${state.startTime}\n${costStateTokens(state)}`
}

export function blankRun(sessionId: string, agentId: string): RunFact {
  return {
    sessionId,
    agentId,
    startedAt: null,
    endedAt: null,
    metaType: null,
    metaDescription: null,
    metaParentAgentId: null,
    hintedType: null,
    dispatchId: null,
    dispatchSeenAt: null,
    workflow: null,
  }
}
