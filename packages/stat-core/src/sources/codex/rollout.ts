import type { FactSet } from '../../model/fact-set.ts'
import type { Relatives } from '../../model/source.ts'
import type { RolloutState } from './state.ts'
import { originOf, type Thread } from './thread.ts'

/** A file that is being read, once its thread is known. */
export interface Rollout {
  state: RolloutState
  thread: Thread
  facts: FactSet
  relatives: Relatives
}

/** Names the present place in a history, alike in every copy of it: by its turn, or else by its running totals. */
export function placeOf({ state, thread, relatives }: Rollout): string {
  return state.turn.id ?? `${originOf(thread, relatives)}:${state.totals.at(-1) ?? 0}`
}

/** Notes a request that left no usage, or with 0, that this file has the usage which another form of it lacks. */
export function omit({ facts, thread }: Rollout, id: string, at: number, requests: 0 | 1 = 1): void {
  facts.omissions.add({ id, owner: thread.owner, at, requests })
}
