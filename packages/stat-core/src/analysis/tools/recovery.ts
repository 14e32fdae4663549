import type { Run, Turn } from '../../model/session.ts'
import { MINUTE } from '../../time/calendar.ts'
import type { Attempt } from './attempts.ts'

const LONGEST_RECOVERY = 5
/** A request later than this after the error is about something else. */
const LATEST_RECOVERY = 30 * MINUTE

/**
 * The requests that each failure led to: the one that read the error, and on to the retry if that came soon.
 * A request goes to the earliest failure only.
 */
export function recoveryTurns({ turns }: Run, attempts: readonly Attempt[]): Map<Attempt, Turn[]> {
  const retriedIn = new Map<Attempt, number>()
  for (const { retryOf, call } of attempts) if (retryOf !== null) retriedIn.set(retryOf, call.turn)

  const recoveries = new Map<Attempt, Turn[]>()
  let firstFree = 0
  for (const attempt of attempts) {
    const { turn, at, endedAt } = attempt.call
    if (attempt.failureClass === null || turn < 0) continue
    // What follows the user's own no is their next instruction.
    if (attempt.failureClass === 'user-refused' || attempt.failureClass === 'interrupted') continue
    const retry = retriedIn.get(attempt) ?? Number.POSITIVE_INFINITY
    const last = retry - turn <= LONGEST_RECOVERY ? retry : turn + 1
    recoveries.set(
      attempt,
      turns
        .slice(Math.max(firstFree, turn + 1), last + 1)
        .filter((next) => next.isInScope && !next.isCompaction && next.startedAt - (endedAt ?? at) <= LATEST_RECOVERY),
    )
    firstFree = Math.max(firstFree, last + 1)
  }
  return recoveries
}
