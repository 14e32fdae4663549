import { InterkitError } from '@interkit/stat-core'
import { describeThrown } from '../inspect/redact.ts'

/** Calls the app's code. Whatever it throws becomes `APP_FAILED`, and silence becomes `APP_TIMEOUT`. */
export async function contain(what: string, timeoutMs: number, call: () => unknown): Promise<unknown> {
  let timer: NodeJS.Timeout | undefined
  const late = Symbol('late')
  let result: unknown
  try {
    result = call()
    // Most providers are synchronous, and need no timer.
    if (!isThenable(result)) return result
    const timeout = new Promise((resolve) => {
      timer = setTimeout(resolve, timeoutMs, late)
    })
    result = await Promise.race([result, timeout])
  } catch (cause) {
    throw new InterkitError('APP_FAILED', `${what} threw: ${describeThrown(cause)}`, { cause })
  } finally {
    clearTimeout(timer)
  }
  if (result === late) throw new InterkitError('APP_TIMEOUT', `${what} timed out after ${timeoutMs} ms.`)
  return result
}

function isThenable(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as PromiseLike<unknown> | undefined)?.then === 'function'
}
