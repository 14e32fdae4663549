import { classifyFailure, codeOfClass, standIn } from '../../model/tools.ts'
import { sourceNamed } from '../../sources/index.ts'
import { getOrAdd } from '../../support/collections.ts'
import { folderOf } from '../../support/text.ts'
import type { SentCall, SentRun, SessionRows } from '../team/schema.ts'

/**
 * Leaves counts and labels. Analyses only ask whether two calls of a session had the same file, command or error,
 * so those become numbers in order of appearance. A hash would let a reader confirm a guess.
 */
export function withhold(rows: SessionRows, keepsDetails: boolean): SessionRows {
  const runs = new Map(rows.runs.map((run) => [run.id, run]))
  const numbers = new Map<string, Map<string | number, number>>()

  function withholdFrom(call: SentCall): SentCall {
    const { source, sessionId } = runs.get(call.runId) as SentRun
    const seen = getOrAdd(numbers, sessionId, () => new Map())
    const numberOf = (value: string | number): number => getOrAdd(seen, value, () => seen.size + 1)
    const hide = (text: string | null) => text && standIn(numberOf(text))
    const { name, filePath, target, isError, errorText, errorCode } = call
    const hidden = { filePath: hide(filePath), errorText: hide(errorText) }
    const numbered = { ...call, target: target === null ? null : numberOf(target) }
    if (keepsDetails) return numbered
    const failureClass = isError
      ? classifyFailure(sourceNamed(source).vocabulary, name, { text: errorText, code: errorCode })
      : null
    return { ...numbered, ...hidden, errorCode: failureClass && codeOfClass(failureClass) }
  }

  return {
    ...rows,
    // A folder's name is also what one project has in common on different machines.
    sessions: rows.sessions.map((session) => ({ ...session, project: session.project && folderOf(session.project) })),
    worktrees: rows.worktrees.map(({ path, enteredFrom, ...worktree }) => ({
      ...worktree,
      path: path && folderOf(path),
      enteredFrom: enteredFrom && folderOf(enteredFrom),
    })),
    runs: keepsDetails ? rows.runs : rows.runs.map((run) => ({ ...run, description: null })),
    toolCalls: rows.toolCalls.map(withholdFrom),
  }
}
