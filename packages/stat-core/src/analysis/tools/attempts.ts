import { type Call, type Run, wroteFile } from '../model.ts'
import { classifyFailure, type FailureClass, ruleOf } from './classify.ts'

/** A call in the light of those before it in its run. */
export interface Attempt {
  call: Call
  precedingTool: string | null
  failureClass: FailureClass | null
  /** The failed attempt at the same tool and target that this one repeats. */
  retryOf: Attempt | null
  /** Whether a file was written since that attempt, which makes the repeat a check of a fix. */
  followsEdit: boolean
}

export function attemptsOf({ calls }: Run): Attempt[] {
  let unresolved: { attempt: Attempt; edits: number }[] = []
  let edits = 0
  return calls.map((call, index) => {
    const previous = calls[index - 1]
    const failed = unresolved.find(({ attempt }) => repeats(call, attempt.call, previous))
    const attempt: Attempt = {
      call,
      precedingTool: previous?.tool ?? null,
      failureClass: call.error === null ? null : classifyFailure(call.tool, call.error),
      retryOf: failed?.attempt ?? null,
      followsEdit: failed !== undefined && edits > failed.edits,
    }
    if (failed !== undefined) unresolved = unresolved.filter((other) => !repeats(call, other.attempt.call, previous))
    if (call.error !== null) unresolved = [{ attempt, edits }, ...unresolved.slice(0, MAX_UNRESOLVED)]
    if (wroteFile(call)) edits++
    return attempt
  })
}

const MAX_UNRESOLVED = 50

export function isFault({ failureClass }: Attempt): boolean {
  return failureClass !== null && ruleOf(failureClass).kind === 'fault'
}

/** A call from the same request had not seen the failure. Without a known target, only the very next call counts. */
function repeats(call: Call, failed: Call, previous: Call | undefined): boolean {
  if (call.tool !== failed.tool || call.filePath !== failed.filePath || call.target !== failed.target) return false
  return (
    (call.turn > failed.turn || call.turn < 0) &&
    (call.filePath !== null || call.target !== null || previous === failed)
  )
}
