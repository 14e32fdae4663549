import { InterkitError } from '@interkit/stat-core'
import { LIMITS } from '../contract/wire.ts'

/** Runs `work` after the requests before it have finished. Requests that change the app take turns. */
export type TakeTurn = <TResult>(work: () => Promise<TResult>) => Promise<TResult>

export function createTurns(): TakeTurn {
  let last: Promise<unknown> = Promise.resolve()
  let waiting = 0

  return async (work) => {
    if (waiting >= LIMITS.queuedControls)
      throw new InterkitError('APP_BUSY', `${waiting} controls are waiting already. Send more when they have replied.`)
    waiting++
    const turn = last.then(work).finally(() => waiting--)
    last = turn.catch(() => {})
    return turn
  }
}
