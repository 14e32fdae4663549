// A session starts in one folder, and may move: into a worktree, out of it, or to another project.

import type { WorktreeFact } from './facts.ts'

export type Move = Pick<WorktreeFact, 'sessionId' | 'at' | 'path' | 'enteredFrom'>

export function moveTo(path: string | null, sessionId: string, at: number): WorktreeFact {
  return { sessionId, at, path, branch: null, enteredFrom: null, leftBranch: null }
}

/** Of a session's moves in order of time, the one that holds. A move bears the time of the last line before it. */
export function moveAt<TMove extends { at: number }>(moves: readonly TMove[], at: number): TMove | undefined {
  return moves.findLast((move) => move.at < at)
}

/** Some clients stamp a worktree's lines with the branch of the checkout that it was entered from, which git rules out. */
export function branchAt(moves: readonly WorktreeFact[], { at, branch }: { at: number; branch: string | null }) {
  const move = moveAt(moves, at)
  return branch !== null && branch === move?.leftBranch ? (move.branch ?? branch) : branch
}
