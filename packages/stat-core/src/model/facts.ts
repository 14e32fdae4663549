import { sumOf } from '../support/collections.ts'
import { type Charge, type Quantities, totalTokens } from './tokens.ts'

/** The agent id of a session's main thread. */
export const MAIN = ''

/** The time of a line in a file that has shown no timestamp yet. */
export const UNDATED = 0

/** How good a sighting is as evidence of whose work it was. Lower wins. */
export const ClaimRank = { namedOwner: 0, mainThread: 1, subagentFile: 2, echo: 3, hook: 4 } as const

/** The type of a subagent that nothing names. */
export const UNKNOWN_AGENT_TYPE = 'unknown'

/** Which run is meant. A session's id is unique across sources. */
export interface RunName {
  source: string
  sessionId: string
  agentId: string
}

/** One file's word on which run something belongs to. Copies of history make several such claims. */
export interface Claim extends RunName {
  /** A `ClaimRank`. */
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

/** The moment of calling a tool. */
export interface ToolUse {
  owner: Claim
  name: string
  at: number
  /** Orders the calls of one run that share a millisecond. */
  position: number
  filePath: string | null
  /** A fingerprint of the command, pattern, address, line range or name of a subagent. */
  target: number | null
  /** For a call that dispatches a subagent. */
  agentType: string | null
  /** That subagent's task, or the program of a shell's command. */
  description: string | null
}

/** What a tool answered. */
export interface ToolResult {
  evidence: number
  at: number
  isError: boolean
  /** UTF-8 bytes of text. Images are left out. */
  bytes: number
  /** A reader gives the whole text. What is kept of it, as of a path or a description, is up to `kept-text.ts`. */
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
export interface RunFact extends RunName {
  startedAt: number | null
  endedAt: number | null
  /** The three `meta` fields are what the client states of a subagent outright. */
  metaType: string | null
  metaDescription: string | null
  metaParentAgentId: string | null
  /** A type from weaker sources: a result line, an attribution, the file's name. */
  hintedType: string | null
  /** The dispatching call. A continued agent has several, and the earliest counts. */
  dispatchId: string | null
  dispatchSeenAt: number | null
  /** For a run that knows only what it was named: the `target` of the call that named it. */
  dispatchTarget: number | null
  workflow: string | null
}

export interface SessionFact {
  id: string
  /** The first working directory, as the client wrote it. Later ones follow a shell's `cd`. */
  project: string
  evidence: number
  seenAt: number
  /** What a program labelled it with, as `tagsText` writes that. */
  tags?: string | null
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

/** Something that a person asked of a main thread. Its text is never kept. */
export interface PromptFact {
  id: string
  owner: Claim
  at: number
}

/** A request that was sent and left no usage on disk, such as a stream that was cut off. */
export interface OmissionFact {
  id: string
  owner: Claim
  at: number
  /** 1, or 0 from a file that has the usage which a copy of it, or a later form of it, lacks. */
  requests: number
}

/** How much of a plan's allowance was used, as the service reported it. */
export interface LimitFact {
  source: string
  /** The service's name for the allowance. */
  name: string
  windowMinutes: number
  resetsAt: number
  usedPercent: number
  /** When it was first reported. */
  at: number
}

/** A pull request that a session opened or worked on. */
export interface PullRequestFact {
  sessionId: string
  /** As `owner/name`. */
  repository: string
  number: number
  /** When the session first named it. */
  at: number
}

/** Where a session works after a time: in a git worktree, or any other folder. With no `path`, where it started. */
export interface WorktreeFact {
  sessionId: string
  at: number
  path: string | null
  branch: string | null
  /** Only for a worktree: the folder that the session came from, and the branch there. */
  enteredFrom: string | null
  leftBranch: string | null
}

/** The client's own running total of a session. */
export interface ClientTotalFact {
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
  clientTotals: ClientTotalFact[]
  prompts: PromptFact[]
  omissions: OmissionFact[]
  limits: LimitFact[]
  pullRequests: PullRequestFact[]
  worktrees: WorktreeFact[]
}

export function runKey({ sessionId, agentId }: Omit<RunName, 'source'>): string {
  return `${sessionId}\n${agentId}`
}

export function pullRequestKey({ sessionId, repository, number }: PullRequestFact): string {
  return `${sessionId}\n${repository}\n${number}`
}

export function limitKey({ source, name, windowMinutes, resetsAt, usedPercent }: LimitFact): string {
  return [source, name, windowMinutes, resetsAt, usedPercent].join('\n')
}

export function worktreeKey({ sessionId, at }: Pick<WorktreeFact, 'sessionId' | 'at'>): string {
  return `${sessionId}\n${at}`
}

export function clientTotalTokens(state: ClientTotalFact): number {
  return sumOf(state.models, ([, quantities]) => totalTokens(quantities))
}

export function clientTotalKey(state: ClientTotalFact): string {
  return `${state.sessionId}\n${state.startTime}\n${clientTotalTokens(state)}`
}

export function blankRun({ source, sessionId, agentId }: RunName): RunFact {
  return {
    source,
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
    dispatchTarget: null,
    workflow: null,
  }
}
