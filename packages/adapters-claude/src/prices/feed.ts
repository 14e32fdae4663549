import { InterkitError, type RefreshedPrice } from '@interkit/stat-core'
import * as v from 'valibot'

/** Of a download, of what it unpacks to, and of all that a server says. */
export const MAX_FEED_BYTES = 64 * 1024 * 1024

/** In dollars per million tokens, as in the config. */
const MAX_RATE = 10_000

/** The parts of a price that a feed can state. */
export type Terms = Pick<RefreshedPrice, 'rates' | 'longContext' | 'fastMultiplier' | 'usResidencyMultiplier'>

/** One entry's price, under the feed's own name for the model. */
export interface Quote extends Terms {
  name: string
  /** When the feed took it, if it says. */
  asOf?: string
}

/** An entry that gives no price, and why. */
export interface SkippedPrice {
  name: string
  reason: string
}

export type FeedEntry = Quote | SkippedPrice

export const RateSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(MAX_RATE))

/** Without the noise that binary fractions leave in a product or a quotient. */
export function tidy(figure: number): number {
  return Number(figure.toPrecision(12))
}

export function malformedEntry(name: string, [issue]: [v.BaseIssue<unknown>, ...unknown[]]): SkippedPrice {
  return { name, reason: `has no valid ${v.getDotPath(issue) ?? 'price'}` }
}

/** `what` completes "This is not …". */
export function parseFeed<TSchema extends v.GenericSchema>(
  schema: TSchema,
  document: unknown,
  what: string,
): v.InferOutput<TSchema> {
  const result = v.safeParse(schema, document, { abortEarly: true })
  if (result.success) return result.output
  const path = v.getDotPath(result.issues[0])
  const detail = path === null ? '' : ` ("${path.slice(0, 80)}" is missing or wrong)`
  throw new InterkitError('BAD_REPLY', `This is not ${what}${detail}. Check the feed's name and where it is read from.`)
}

export function tooLarge(what: string): InterkitError {
  return new InterkitError('BAD_REPLY', `${what} is over 64 MiB, the limit. Check that it is a price feed.`)
}

export function tooSlow(what: string): InterkitError {
  return new InterkitError(
    'APP_TIMEOUT',
    `${what} did not finish in time. Try again, or allow more with the "timeoutMs" option.`,
  )
}
