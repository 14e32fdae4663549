import { InterkitError } from '../support/error.ts'

/** No model's API is older, and a time in seconds or a stand-in such as 0 would be. */
const EARLIEST = Date.UTC(2020, 0)
const LATEST = Date.UTC(10_000, 0)
/** For another machine's clock. */
const LEEWAY = 24 * 3_600_000

/** In milliseconds. `what` opens the message if it is no time. */
export function instantOf(given: Date | number | string, what: string): number {
  const at = new Date(given).getTime()
  if (at >= EARLIEST && at < LATEST) return at
  throw new InterkitError('INVALID_INPUT', `${what} must be a Date, ISO 8601 text or milliseconds, from 2020 on.`)
}

/** The time that a reply gives itself, unless it cannot be true. */
export function timeOfReply(stated: number | null, now: number): number {
  return stated !== null && stated >= EARLIEST && stated <= now + LEEWAY ? stated : now
}
