// What the client states outright, beside the conversation: its totals, its subagents and its work with git.

import {
  blankRun,
  type Claim,
  type ClientTotalFact,
  type CompactionFact,
  type PullRequestFact,
  type RunFact,
  type WorktreeFact,
} from '../../model/facts.ts'
import { asCount, asLabel, asObject, isObject, type JsonObject, parseJson } from '../../support/json.ts'
import { readModelUsage } from './model-usage.ts'
import { asTeammate } from './teammates.ts'
import { CLAUDE_CODE } from './vocabulary.ts'

/** What the lines above a total say of where it comes from. */
export interface Lineage {
  latestAt: number
  firstMessageId: string | null
  lastBoundaryId: string | null
  /** The sessions that copied lines name as their owners, nearest last. */
  copiedFrom: string[]
  lastCopiedAt: number
  ownWorkFrom: number | null
}

/** Reads a `cost-state` line, or returns `null` if one of its counts is not a count. */
export function readCostState(line: JsonObject, sessionId: string, state: Lineage): ClientTotalFact | null {
  const models = readModelUsage(line.modelUsage)?.sort(([a], [b]) => (a < b ? -1 : 1))
  if (models === undefined) return null

  const startTime = asCount(line.startTime, Number.MAX_SAFE_INTEGER) || 0
  return {
    sessionId,
    startTime,
    durationMs: typeof line.totalDuration === 'number' ? line.totalDuration : 0,
    at: state.latestAt || startTime,
    ownWorkFrom: state.ownWorkFrom,
    // `/branch` copies history too, but starts a total of its own, later than every copied line.
    ancestors: startTime <= state.lastCopiedAt ? [...state.copiedFrom] : [],
    anchors: [state.firstMessageId, state.lastBoundaryId].filter((id) => id !== null),
    models,
  }
}

/** Reads a subagent's `.meta.json`, or returns `null` if it is not a JSON object. */
export function readAgentMeta(text: string, sessionId: string, agentId: string): RunFact | null {
  const meta = parseJson(text)
  if (!isObject(meta)) return null
  const dispatchId = asLabel(meta.toolUseId)
  const run = {
    ...blankRun({ source: CLAUDE_CODE, sessionId, agentId }),
    metaType: asLabel(meta.agentType),
    metaDescription: asLabel(meta.description),
    metaParentAgentId: asLabel(meta.parentAgentId),
    dispatchId,
    // Earlier than any line, so that it outranks the calls that only continued the agent.
    dispatchSeenAt: dispatchId === null ? null : -1,
  }
  const name = meta.taskKind === 'in_process_teammate' ? (asLabel(meta.name) ?? run.metaType) : null
  return name === null || dispatchId !== null ? run : asTeammate(run, name, run.metaType === name ? null : run.metaType)
}

export function readCompaction(uuid: string | null, metadata: JsonObject, owner: Claim, at: number): CompactionFact {
  return {
    id: uuid ?? `${owner.sessionId}@${at}`,
    owner,
    at,
    cause: asLabel(metadata.trigger),
    tokensBefore: asCount(metadata.preTokens, Number.MAX_SAFE_INTEGER) || null,
    tokensAfter: asCount(metadata.postTokens, Number.MAX_SAFE_INTEGER) || null,
  }
}

export function readPullRequest(line: JsonObject, sessionId: string, at: number): PullRequestFact | null {
  const repository = asLabel(line.prRepository)
  const number = asCount(line.prNumber, Number.MAX_SAFE_INTEGER)
  return repository !== null && number > 0 ? { sessionId, repository, number, at } : null
}

export function readWorktree(line: JsonObject, sessionId: string, at: number): WorktreeFact {
  const worktree = asObject(line.worktreeSession)
  return {
    sessionId,
    at,
    path: asLabel(worktree.worktreePath),
    branch: asLabel(worktree.worktreeBranch),
    enteredFrom: asLabel(worktree.originalCwd),
    leftBranch: asLabel(worktree.originalBranch),
  }
}
