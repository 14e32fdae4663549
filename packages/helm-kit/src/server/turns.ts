import { InterkitError } from '@interkit/stat-core'
import { LIMITS } from '../contract/wire.ts'
import { contain } from './contain.ts'

/** The controls' guard: requests that change the app take turns. */
export interface Turns {
  /** Runs `work` after the requests before it have finished. */
  take<TResult>(work: () => Promise<TResult>): Promise<TResult>
  /** Runs one mutation during a turn. One that outlives its time blocks all others until it ends. */
  mutate(what: string, call: (signal: AbortSignal) => unknown): Promise<unknown>
  /** Stops waiting for an overdue mutation. */
  abandonOverdue(): void
}

export function createTurns(timeoutMs: number): Turns {
  let last: Promise<unknown> = Promise.resolve()
  let waiting = 0
  let overdue: { readonly what: string } | undefined

  return {
    async take(work) {
      if (waiting >= LIMITS.queuedControls)
        throw new InterkitError(
          'APP_BUSY',
          `${waiting} controls are waiting already. Send more when they have replied.`,
        )
      waiting++
      const turn = last.then(work).finally(() => waiting--)
      last = turn.catch(() => {})
      return turn
    },

    async mutate(what, call) {
      if (overdue) {
        const remedy = 'Wait for it, or POST /control/faults/reset to go on regardless.'
        throw new InterkitError('APP_BUSY', `${overdue.what} timed out and is still running. ${remedy}`)
      }
      const abort = new AbortController()
      const running = (async () => call(abort.signal))()
      try {
        return await contain(what, timeoutMs, () => running)
      } catch (error) {
        if (error instanceof InterkitError && error.code === 'APP_TIMEOUT') {
          const mine = { what }
          const release = () => {
            if (overdue === mine) overdue = undefined
          }
          overdue = mine
          running.then(release, release)
          abort.abort(error)
        }
        throw error
      }
    },

    abandonOverdue() {
      overdue = undefined
    },
  }
}
