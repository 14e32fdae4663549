import { addQuantities, type Charge, noQuantities, promptTokens, type Quantities } from '../model/tokens.ts'
import { RATE_NAMES } from '../pricing/models.ts'
import { totalCost, toUsd } from '../pricing/money.ts'
import { createPriceBook, type PriceBook } from '../pricing/price-book.ts'
import { type PricedCharge, priceRequest } from '../pricing/usage.ts'
import { isPending, readReply } from '../sources/api/replies.ts'
import type { PendingReply, Reply } from '../sources/api/shapes.ts'
import { sumOf } from '../support/collections.ts'
import { InterkitError } from '../support/error.ts'
import { instantOf, timeOfReply } from '../time/instant.ts'

/** Which prices to apply. */
export interface PriceUsageOptions {
  /** When the request was made. By default, the time that the reply gives, else now. */
  at?: Date | number | string | undefined
  /** From `createPriceBook`. By default, the built-in prices of Anthropic, OpenAI and Google. */
  prices?: PriceBook | undefined
}

/** What a reply used, and what that costs at list prices. */
export interface PricedUsage {
  /** The id of the model that answered. Of several, the dearest. */
  model: string
  /** `inputTokens` leaves out the cache, and `outputTokens` includes reasoning. */
  usage: Quantities
  /** `null` if any model or tier in it has no price. */
  costUsd: number | null
  /** False if the reply was cut short or is still arriving. Its counts and cost are then lower bounds. */
  isComplete: boolean
  /** Whether the cost rests on a rate that no source states for this request, such as text's rate for sound. */
  isEstimate: boolean
}

let builtIn: PriceBook | undefined

/**
 * Prices what an SDK returned, as it is. Throws `INVALID_INPUT` for a shape that it does not know, or a reply without usage.
 *
 * @example
 * const reply = { model: 'claude-opus-5', usage: { input_tokens: 1000, output_tokens: 200 } }
 * priceUsage(reply).costUsd // 0.01
 */
export function priceUsage(reply: PendingReply, options?: PriceUsageOptions): Promise<PricedUsage>
export function priceUsage<TReply extends Reply>(reply: TReply, options?: PriceUsageOptions): PricedUsage
export function priceUsage(reply: unknown, options?: PriceUsageOptions): PricedUsage | Promise<PricedUsage> {
  if (isPending(reply)) return Promise.resolve(reply.steps).then((steps) => priceUsage(steps, options))
  const book = bookOf(options?.prices)
  const given = options?.at === undefined ? undefined : instantOf(options.at, 'The "at" option')
  const calls = readReply(reply)

  const usage = noQuantities()
  const charges: PricedCharge[] = []
  let isEstimate = false
  for (const call of calls) {
    const at = given ?? timeOfReply(call.at, Date.now())
    charges.push(...priceRequest({ charges: call.charges, requestedModel: call.requestedModel, at }, book))
    for (const charge of call.charges) {
      addQuantities(usage, charge, 1)
      isEstimate ||= call.isRough || isInDoubt(charge, at, book)
    }
  }
  const costOf = ({ cost }: PricedCharge) => (cost === null ? 0 : totalCost(cost))
  return {
    model: charges.reduce((dearest, other) => (costOf(other) > costOf(dearest) ? other : dearest)).modelId,
    usage,
    costUsd: charges.some(({ cost }) => cost === null) ? null : toUsd(sumOf(charges, costOf)),
    isComplete: calls.every(({ complete }) => complete),
    isEstimate,
  }
}

function bookOf(prices: PriceBook | undefined): PriceBook {
  builtIn ??= createPriceBook()
  const book = prices ?? builtIn
  if (typeof book.fingerprint === 'string') return book
  throw new InterkitError('INVALID_INPUT', 'The "prices" option must come from createPriceBook.')
}

function isInDoubt(charge: Charge, at: number, book: PriceBook): boolean {
  const period = book.find(charge.model)?.periods.findLast(({ from }) => from === null || Date.parse(from) <= at)
  if (period === undefined) return false
  const mayHideLongContext = charge.isSum && promptTokens(charge) > (period.longContext?.overTokens ?? Infinity)
  return (
    mayHideLongContext ||
    RATE_NAMES.some((name) => period.origins[name].basis === 'estimate' && charge[`${name}Tokens`] > 0)
  )
}
