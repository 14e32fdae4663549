import { InterkitError } from '@interkit/stat-core'
import { describeThrown } from '../inspect/redact.ts'

/**
 * Calls the app's code. Whatever it throws becomes `APP_FAILED`, and silence becomes `APP_TIMEOUT`.
 * Most providers are synchronous, and their value is returned as it is, without a promise or a timer.
 */
export function contain(what: string, timeoutMs: number, call: () => unknown): unknown {
  let result: unknown
  try {
    result = call()
    if (!isThenable(result)) return result
  } catch (cause) {
    return Promise.reject(failure(what, cause))
  }
  return inTime(
    what,
    timeoutMs,
    Promise.resolve(result).catch((cause) => Promise.reject(failure(what, cause))),
  )
}

/** Settles as `work` does, or with `APP_TIMEOUT`. */
export function inTime<TResult>(what: string, timeoutMs: number, work: Promise<TResult>): Promise<TResult> {
  return new Promise((resolve, reject) => {
    const giveUp = () => reject(new InterkitError('APP_TIMEOUT', `${what} timed out after ${timeoutMs} ms.`))
    const timer = setTimeout(giveUp, timeoutMs)
    void work.then(resolve, reject).then(() => clearTimeout(timer))
  })
}

function failure(what: string, cause: unknown): InterkitError {
  return new InterkitError('APP_FAILED', `${what} threw: ${describeThrown(cause)}`, { cause })
}

function isThenable(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as PromiseLike<unknown> | undefined)?.then === 'function'
}
