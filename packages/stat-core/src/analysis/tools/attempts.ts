import { type Call, type Run, succeeded } from '../../model/session.ts'
import { type FailureClass, failureOf, type ToolKind } from '../../model/tools.ts'

/** A call in the light of those before it in its run. */
export interface Attempt {
  call: Call
  precedingTool: string | null
  failureClass: FailureClass | null
  /** The failed attempt at the same tool and target that this one repeats. */
  retryOf: Attempt | null
  /** Whether a call that can change things succeeded since that attempt, which makes the repeat a check of a fix. */
  followsChange: boolean
}

const MAX_UNRESOLVED = 50
const HARMLESS: readonly ToolKind[] = ['read', 'search', 'list', 'fetch', 'look']

export function attemptsOf({ calls }: Run): Attempt[] {
  let unresolved: { attempt: Attempt; changes: number }[] = []
  let changes = 0
  return calls.map((call, index) => {
    const previous = calls[index - 1]
    const failed = unresolved.find(({ attempt }) => repeats(call, attempt.call, previous))
    const attempt: Attempt = {
      call,
      precedingTool: previous?.tool ?? null,
      failureClass: call.error?.failureClass ?? null,
      retryOf: failed?.attempt ?? null,
      followsChange: failed !== undefined && changes > failed.changes,
    }
    if (failed !== undefined) unresolved = unresolved.filter((other) => !repeats(call, other.attempt.call, previous))
    if (call.error !== null) unresolved = [{ attempt, changes }, ...unresolved.slice(0, MAX_UNRESOLVED)]
    if (succeeded(call) && !HARMLESS.includes(call.kind)) changes++
    return attempt
  })
}

export function isFault({ failureClass }: Attempt): boolean {
  return failureClass !== null && failureOf(failureClass).kind === 'fault'
}

function repeats(call: Call, failed: Call, previous: Call | undefined): boolean {
  if (call.tool !== failed.tool || call.filePath !== failed.filePath || call.target !== failed.target) return false
  // A call from the same request had not seen the failure.
  if (call.turn >= 0 && call.turn <= failed.turn) return false
  if (call.filePath !== null || call.target !== null) return true
  // With no known target, it takes the very next call, and a sign that it is the same one.
  const wasMalformed = failed.error?.failureClass === 'invalid-input'
  return previous === failed && (wasMalformed || call.error?.text === failed.error?.text)
}
