import type { Run } from '../../model/session.ts'
import { getOrAdd, groupBy } from '../../support/collections.ts'
import { type Attempt, attemptsOf, isFault } from '../tools/attempts.ts'
import { type Claims, type Incident, placeOf } from './claims.ts'

/** A call that failed, was repeated with nothing changed in between, and failed with the same words. */
export function retryLoops(run: Run, claims: Claims): Incident[] {
  if (run.calls.filter((call) => call.error !== null).length < 2) return []
  let callsByTurn: Map<number, unknown[]> | undefined
  const loopOf = new Map<Attempt, Incident>()
  for (const attempt of attemptsOf(run)) {
    const { call, retryOf, followsChange } = attempt
    const turn = run.turns[call.turn]
    if (
      turn === undefined ||
      retryOf === null ||
      followsChange ||
      !isFault(attempt) ||
      retryOf.call.error?.text !== call.error?.text
    )
      continue

    const loop = getOrAdd(
      loopOf,
      retryOf,
      (): Incident => ({
        kind: 'retry-loop',
        subject: call.tool,
        place: placeOf(run),
        at: call.at,
        filePath: call.filePath,
        program: call.program,
        tokens: null,
        requests: 0,
        cost: 0,
      }),
    )
    loopOf.set(attempt, loop)
    loop.requests++
    callsByTurn ??= groupBy(run.calls, (other) => other.turn)
    loop.cost += claims.takeShare(turn, 1 / (callsByTurn.get(call.turn)?.length ?? 1))
  }
  return [...new Set(loopOf.values())]
}
