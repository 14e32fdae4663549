import {
  classOfKept,
  isStandIn,
  keptDescription,
  keptError,
  keptPath,
  shownOf,
  standIn,
} from '../../model/kept-text.ts'
import { codeOfClass } from '../../model/tools.ts'
import { sourceNamed } from '../../sources/index.ts'
import { getOrAdd } from '../../support/collections.ts'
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
    const { vocabulary } = sourceNamed(source)
    const error = call.isError ? keptError({ text: call.errorText, code: call.errorCode }, vocabulary) : null
    const path = keptPath(call.filePath, vocabulary.toolKind(call.name))
    const numbered = (kept: string) => standIn(numberOf(kept), keepsDetails ? shownOf(kept) : null)
    return {
      ...call,
      filePath: path === null || (keepsDetails && !isStandIn(path)) ? path : numbered(path),
      errorText: error?.text ? numbered(error.text) : null,
      errorCode: error && (keepsDetails ? error.code : codeOfClass(classOfKept(vocabulary, call.name, error))),
      target: call.target === null ? null : numberOf(call.target),
    }
  }

  return {
    ...rows,
    runs: rows.runs.map((run) => ({ ...run, description: keepsDetails ? keptDescription(run.description) : null })),
    toolCalls: rows.toolCalls.map(withholdFrom),
  }
}
