// Which prompt each request answers. Every figure per prompt starts here.

import {
  type Prompt,
  type Run,
  runsOf,
  type ScopedCost,
  type Session,
  scopedCostOf,
  type Turn,
} from '../../model/session.ts'
import { getOrAdd } from '../../support/collections.ts'

/** A prompt, with what it cost inside the filter. */
export interface PromptCost extends Prompt, ScopedCost {
  /** Its requests inside the filter, by run, the main thread's first. */
  turns: Map<Run, Turn[]>
}

/**
 * Each prompt's cost with its subagents, in order of time. A prompt has the main thread's requests until the next one,
 * and all that the subagents which it set to work went on to do, however late. One with no request inside the filter
 * is left out, and so are requests that follow no prompt.
 */
export function promptCostsOf(session: Session): PromptCost[] {
  const { prompts } = session.main
  const owners = ownersIn(session)
  const turnsByPrompt = new Map<number, Map<Run, Turn[]>>()
  for (const run of runsOf(session)) {
    const ownerOfTurn = owners(run)
    run.turns.forEach((turn, index) => {
      if (!turn.isInScope && turn.costInScope === 0 && !turn.isUnpricedInScope) return
      const byRun = getOrAdd(turnsByPrompt, ownerOfTurn[index] as number, () => new Map<Run, Turn[]>())
      getOrAdd(byRun, run, () => []).push(turn)
    })
  }
  return prompts.flatMap((prompt, index) => {
    const turns = turnsByPrompt.get(index)
    return turns === undefined ? [] : { ...prompt, ...scopedCostOf({ turns: [...turns.values()].flat() }), turns }
  })
}

/** For each turn of a run, the index of its prompt, or -1. */
export function ownersIn({ main }: Session): (run: Run) => number[] {
  const known = new Map<Run, number[]>()
  const ownersOf = (run: Run): number[] =>
    getOrAdd(known, run, () => (run.parent === null ? inTimeOrder(main) : byErrand(run, run.parent)))

  /** The prompt that a run was working for at a time. */
  function ownerAt(run: Run, time: number): number {
    if (run.parent === null) return main.prompts.findLastIndex(({ at }) => at <= time)
    return ownersOf(run)[run.turns.findLastIndex(({ startedAt }) => startedAt <= time)] ?? ownerAt(run.parent, time)
  }

  /** A subagent starts another errand if it had finished, and its parent then made a call that may have woken it. */
  function byErrand(run: Run, parent: Run): number[] {
    const calling = new Set(run.calls.map(({ turn }) => turn))
    let owner = ownerAt(parent, run.startedAt ?? run.turns[0]?.startedAt ?? 0)
    return run.turns.map((turn, index) => {
      const previous = run.turns[index - 1]
      if (previous === undefined || previous.isCompaction || calling.has(index - 1)) return owner
      const waking = parent.calls.findLast(
        ({ at, kind }) => at > previous.at && at <= turn.startedAt && (kind === 'dispatch' || kind === 'other'),
      )
      if (waking !== undefined) owner = ownerAt(parent, waking.at)
      return owner
    })
  }
  return ownersOf
}

function inTimeOrder({ prompts, turns }: Run): number[] {
  let owner = -1
  return turns.map(({ startedAt }) => {
    while ((prompts[owner + 1]?.at ?? Number.POSITIVE_INFINITY) <= startedAt) owner++
    return owner
  })
}
