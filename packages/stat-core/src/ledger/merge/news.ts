// Storing a fact marks its session as changed, which has it pushed and analysed again. So only news is stored.

import { isDeepStrictEqual } from 'node:util'
import { clientTotalKey, pullRequestKey, runKey, worktreeKey } from '../../model/facts.ts'
import {
  mergeClientTotals,
  mergeCompactions,
  mergeOmissions,
  mergePrompts,
  mergePullRequests,
  mergeRequests,
  mergeRuns,
  mergeSessions,
  mergeToolCalls,
  mergeWorktrees,
} from '../../model/merge.ts'
import type { ContextEntry } from '../../model/work.ts'
import { compareText } from '../../support/collections.ts'
import type { StoredFacts } from '../store/read.ts'

const idOf = ({ id }: { id: string }) => id

/** Those of `theirs` that would change `ours`. */
export function newsIn(theirs: StoredFacts, ours: StoredFacts): StoredFacts {
  function sift<TKind extends keyof StoredFacts, TFact = StoredFacts[TKind][number]>(
    kind: TKind,
    keyOf: (fact: NoInfer<TFact>) => string,
    merge: (a: NoInfer<TFact>, b: NoInfer<TFact>) => NoInfer<TFact>,
  ): TFact[] {
    const held = new Map((ours[kind] as TFact[]).map((fact) => [keyOf(fact), fact]))
    return (theirs[kind] as TFact[]).filter((fact) => {
      const known = held.get(keyOf(fact))
      return known === undefined || !isDeepStrictEqual(merge(known, fact), known)
    })
  }
  return {
    sessions: sift('sessions', idOf, mergeSessions),
    runs: sift('runs', runKey, mergeRuns),
    requests: sift('requests', ({ key }) => key, mergeRequests),
    toolCalls: sift('toolCalls', idOf, mergeToolCalls),
    prompts: sift('prompts', idOf, mergePrompts),
    omissions: sift('omissions', idOf, mergeOmissions),
    limits: [],
    compactions: sift('compactions', idOf, mergeCompactions),
    pullRequests: sift('pullRequests', pullRequestKey, mergePullRequests),
    worktrees: sift('worktrees', worktreeKey, mergeWorktrees),
    clientTotals: sift('clientTotals', clientTotalKey, mergeClientTotals),
    contexts: sift('contexts', ({ sessionId, at }) => `${sessionId}\n${at}`, mergeContexts),
  }
}

/** Nothing says which of two machines changed a context later within one millisecond. */
function mergeContexts(a: ContextEntry, b: ContextEntry): ContextEntry {
  return (compareText(a.bead, b.bead) || compareText(a.phase, b.phase)) <= 0 ? a : b
}
