import { getOrAdd } from '../../support/collections.ts'
import type { Run } from '../model.ts'
import { type Attempt, attemptsOf, isFault } from '../tools/attempts.ts'
import type { Claims, Incident } from './claims.ts'

/** A call that failed, was repeated with no file written in between, and failed the same way. */
export function retryLoops(run: Run, claims: Claims): Incident[] {
  if (!run.calls.some((call) => call.error !== null)) return []
  const loopOf = new Map<Attempt, Incident>()
  for (const attempt of attemptsOf(run)) {
    const { call, retryOf, followsEdit, failureClass } = attempt
    const turn = run.turns[call.turn]
    if (
      turn === undefined ||
      retryOf === null ||
      followsEdit ||
      !isFault(attempt) ||
      retryOf.failureClass !== failureClass
    )
      continue

    const loop = getOrAdd(
      loopOf,
      retryOf,
      (): Incident => ({
        kind: 'retry-loop',
        subject: call.tool,
        run,
        at: call.at,
        filePath: call.filePath,
        tokens: null,
        requests: 0,
        cost: 0,
      }),
    )
    loopOf.set(attempt, loop)
    loop.requests++
    loop.cost += claims.takeShare(turn, 1 / run.calls.filter((other) => other.turn === call.turn).length)
  }
  return [...new Set(loopOf.values())]
}
