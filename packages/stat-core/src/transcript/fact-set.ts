import {
  type CompactionFact,
  type CostStateFact,
  costStateKey,
  type Facts,
  type RequestFact,
  type RunFact,
  runKey,
  type SessionFact,
  type ToolCallFact,
} from './facts.ts'
import { mergeCompactions, mergeCostStates, mergeRequests, mergeRuns, mergeSessions, mergeToolCalls } from './merge.ts'

/** A collection in which adding something twice merges it. */
class MergingSet<TFact> {
  readonly #facts = new Map<string, TFact>()
  readonly #keyOf: (fact: TFact) => string
  readonly #merge: (a: TFact, b: TFact) => TFact

  constructor(keyOf: (fact: TFact) => string, merge: (a: TFact, b: TFact) => TFact) {
    this.#keyOf = keyOf
    this.#merge = merge
  }

  add(fact: TFact): void {
    const key = this.#keyOf(fact)
    const known = this.#facts.get(key)
    this.#facts.set(key, known === undefined ? fact : this.#merge(known, fact))
  }

  list(): TFact[] {
    return [...this.#facts.values()]
  }
}

/** Gathers what readers find, each thing once. */
export class FactSet {
  readonly requests = new MergingSet<RequestFact>((request) => request.key, mergeRequests)
  readonly toolCalls = new MergingSet<ToolCallFact>((call) => call.id, mergeToolCalls)
  readonly runs = new MergingSet<RunFact>(runKey, mergeRuns)
  readonly sessions = new MergingSet<SessionFact>((session) => session.id, mergeSessions)
  readonly compactions = new MergingSet<CompactionFact>((compaction) => compaction.id, mergeCompactions)
  readonly costStates = new MergingSet<CostStateFact>(costStateKey, mergeCostStates)

  list(): Facts {
    return {
      requests: this.requests.list(),
      toolCalls: this.toolCalls.list(),
      runs: this.runs.list(),
      sessions: this.sessions.list(),
      compactions: this.compactions.list(),
      costStates: this.costStates.list(),
    }
  }
}
