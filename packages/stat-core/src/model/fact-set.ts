import { groupsOf, isInGroup, supersededKeys } from './accounts.ts'
import {
  type ClientTotalFact,
  type CompactionFact,
  clientTotalKey,
  type Facts,
  type LimitFact,
  limitKey,
  type OmissionFact,
  type PromptFact,
  type PullRequestFact,
  pullRequestKey,
  type RequestFact,
  type RunFact,
  runKey,
  type SessionFact,
  type ToolCallFact,
  type WorktreeFact,
  worktreeKey,
} from './facts.ts'
import { keptCall, keptRun } from './kept-text.ts'
import {
  foldRequest,
  keptIn,
  mergeClientTotals,
  mergeCompactions,
  mergeLimits,
  mergeOmissions,
  mergePrompts,
  mergePullRequests,
  mergeRequests,
  mergeRuns,
  mergeSessions,
  mergeToolCalls,
  mergeWorktrees,
} from './merge.ts'
import type { ToolVocabulary } from './tools.ts'

/** A list in which a repeat of the latest entries is merged into them. */
class MergingList<TFact> {
  readonly facts: TFact[] = []
  readonly #keys: string[] = []
  readonly #keyOf: (fact: TFact) => string
  readonly #merge: (a: TFact, b: TFact) => TFact

  constructor(keyOf: (fact: TFact) => string, merge: (a: TFact, b: TFact) => TFact) {
    this.#keyOf = keyOf
    this.#merge = merge
  }

  add(fact: TFact, lookBack = 1): void {
    const key = this.#keyOf(fact)
    const keys = this.#keys
    for (let index = keys.length - 1; index >= 0 && index >= keys.length - lookBack; index--) {
      if (keys[index] !== key) continue
      this.facts[index] = this.#merge(this.facts[index] as TFact, fact)
      return
    }
    keys.push(key)
    this.facts.push(fact)
  }

  distinct(): TFact[] {
    const byKey = new Map<string, TFact>()
    for (const fact of this.facts) {
      const known = byKey.get(this.#keyOf(fact))
      byKey.set(this.#keyOf(fact), known === undefined ? fact : this.#merge(known, fact))
    }
    return [...byKey.values()]
  }
}

/** How many calls can be waiting for their results, in all but rare cases. */
const PARALLEL_CALLS = 24

/** Gathers what readers find. Nearly all repeats are neighbours, and merging those needs no look-up table. */
export class FactSet {
  readonly requests = new MergingList<RequestFact>((request) => request.key, mergeRequests)
  readonly runs = new MergingList<RunFact>(runKey, mergeRuns)
  readonly sessions = new MergingList<SessionFact>((session) => session.id, mergeSessions)
  readonly compactions = new MergingList<CompactionFact>((compaction) => compaction.id, mergeCompactions)
  readonly clientTotals = new MergingList<ClientTotalFact>(clientTotalKey, mergeClientTotals)
  readonly prompts = new MergingList<PromptFact>((prompt) => prompt.id, mergePrompts)
  readonly omissions = new MergingList<OmissionFact>((omission) => omission.id, mergeOmissions)
  readonly limits = new MergingList<LimitFact>(limitKey, mergeLimits)
  readonly pullRequests = new MergingList<PullRequestFact>(pullRequestKey, mergePullRequests)
  readonly worktrees = new MergingList<WorktreeFact>(worktreeKey, mergeWorktrees)
  readonly #toolCalls = new MergingList<ToolCallFact>((call) => call.id, mergeToolCalls)

  addToolCall(call: ToolCallFact, vocabulary: ToolVocabulary): void {
    this.#toolCalls.add(keptCall(call, vocabulary), call.use === null ? PARALLEL_CALLS : 0)
  }

  /** For the ledger, which merges what remains. */
  withRepeats(): Facts {
    return {
      requests: this.requests.facts,
      toolCalls: this.#toolCalls.facts,
      runs: this.runs.distinct().map(keptRun),
      sessions: this.sessions.distinct(),
      compactions: this.compactions.facts,
      clientTotals: this.clientTotals.facts,
      prompts: this.prompts.facts,
      omissions: this.omissions.distinct(),
      limits: this.limits.distinct(),
      pullRequests: this.pullRequests.distinct(),
      worktrees: this.worktrees.distinct(),
    }
  }

  distinct(): Facts {
    const requests = new Map<string, RequestFact>()
    const kept = keptIn(requests)
    for (const request of this.requests.distinct()) foldRequest(kept, request, mergeRequests)
    const itemised = groupsOf([...requests.values()].filter(({ key }) => !isInGroup(key)))
    for (const key of supersededKeys([...requests.keys()], itemised)) requests.delete(key)
    return {
      ...this.withRepeats(),
      requests: [...requests.values()],
      toolCalls: this.#toolCalls.distinct(),
      compactions: this.compactions.distinct(),
      clientTotals: this.clientTotals.distinct(),
      prompts: this.prompts.distinct(),
    }
  }
}
