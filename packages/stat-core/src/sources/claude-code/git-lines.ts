import type { PullRequestFact, WorktreeFact } from '../../model/facts.ts'
import { asCount, asLabel, asObject, type JsonObject } from '../../support/json.ts'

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
  }
}
