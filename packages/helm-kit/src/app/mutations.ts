import { InterkitError } from '@interkit/stat-core'
import { contain } from './contain.ts'

/** Runs the app's code that changes it. */
export interface Mutations {
  /** One that outlives its time blocks all others until it ends. */
  run(what: string, timeoutMs: number, call: (signal: AbortSignal) => unknown): Promise<unknown>
  /** Stops waiting for an overdue one. */
  abandonOverdue(): void
}

export function createMutations(): Mutations {
  let overdue: { readonly what: string } | undefined

  return {
    async run(what, timeoutMs, call) {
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
