import { standIn } from '../../analysis/stand-in.ts'
import { classifyFailure, codeOfClass } from '../../analysis/tools/classify.ts'
import { getOrAdd } from '../../support/collections.ts'
import { folderOf } from '../../support/paths.ts'
import type { SentCall } from '../team/schema.ts'
import type { SessionRows } from './sessions-outbox.ts'

/**
 * Leaves counts and labels. Analyses only ask whether two calls of a session had the same file, command or error,
 * so those become numbers in order of appearance. A hash would let a reader confirm a guess.
 */
export function withhold(rows: SessionRows, keepsDetails: boolean): SessionRows {
  const sessionOf = new Map(rows.runs.map(({ id, sessionId }) => [id, sessionId]))
  const numbers = new Map<string | undefined, Map<string | number, number>>()

  function withholdFrom(call: SentCall): SentCall {
    const seen = getOrAdd(numbers, sessionOf.get(call.runId), () => new Map())
    const numberOf = (value: string | number): number => getOrAdd(seen, value, () => seen.size + 1)
    const hide = (text: string | null) => text && standIn(numberOf(text))
    const { name, filePath, target, isError, errorText, errorCode } = call
    const hidden = { filePath: hide(filePath), errorText: hide(errorText) }
    const numbered = { ...call, target: target === null ? null : numberOf(target) }
    if (keepsDetails) return numbered
    const failureClass = isError ? classifyFailure(name, { text: errorText, code: errorCode }) : null
    return { ...numbered, ...hidden, errorCode: failureClass && codeOfClass(failureClass) }
  }

  return {
    ...rows,
    // A folder's name is also what one project has in common on different machines.
    sessions: rows.sessions.map((session) => ({ ...session, project: session.project && folderOf(session.project) })),
    runs: keepsDetails ? rows.runs : rows.runs.map((run) => ({ ...run, description: null })),
    toolCalls: rows.toolCalls.map(withholdFrom),
  }
}
