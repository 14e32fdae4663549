import type { FactSet } from '../../model/fact-set.ts'
import type { Relatives } from '../../model/source.ts'
import { type Landmarks, landmarksOf } from './relatives.ts'
import type { RolloutState } from './state.ts'
import { originOf, type Thread } from './thread.ts'

/** A file that is being read, once its thread is known. */
export interface Rollout {
  state: RolloutState
  thread: Thread
  facts: FactSet
  relatives: Relatives
  /** Of the thread that it was forked from, once they have been looked up. */
  copied?: Landmarks
}

/** Names the present place in a history, alike in every copy of it: by its turn, or else by its running totals. */
export function placeOf({ state, thread, relatives }: Rollout): string {
  return state.turn.id ?? `${originOf(thread, relatives)}:${state.totals.at(-1) ?? 0}`
}

/**
 * The oldest clients copy a newer one's turns without their ids, and no key then joins the copy to the original. So in
 * a turn without an id, whatever the parent's file had at the same place is left to that file.
 */
export function isLeftToParent(rollout: Rollout, kind: keyof Landmarks): boolean {
  const { state, thread, relatives } = rollout
  const [, parentId] = thread.ancestry
  if (state.turn.id !== null || parentId === undefined || thread.base !== null) return false
  rollout.copied ??= landmarksOf(relatives(parentId) ?? [], thread.owner.openedAt)
  return rollout.copied[kind].has(state.totals.at(-1) ?? 0)
}

/** Notes a request that left no usage, or with 0, that this file has the usage which another form of it lacks. */
export function omit({ facts, thread }: Rollout, id: string, at: number, requests: 0 | 1 = 1): void {
  facts.omissions.add({ id, owner: thread.owner, at, requests })
}
