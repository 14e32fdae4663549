// Prices per token. A replay prices millions of requests, which is too many to ask the book about one by one.

import { noQuantities, readModes, TOKEN_KEYS } from '../../model/tokens.ts'
import { makerOf } from '../../pricing/makers.ts'
import type { Cost } from '../../pricing/money.ts'
import type { PriceBook } from '../../pricing/price-book.ts'
import { getOrAdd } from '../../support/collections.ts'

/** In nanodollars. */
export interface Tariff {
  model: string
  usual: Cost
  /** For a prompt of more than `longFrom` tokens. */
  long: Cost
  longFrom: number
  window: number
  /** Whether its cache can last five minutes or an hour, as one chooses. */
  hasLifetimes: boolean
}

export type TariffOf = (model: string, modes: number, at: number) => Tariff | null

const SAMPLES = { usual: 10_000, long: 10_000_000 }

/** A model that lacks a mode, such as fast, is priced without. */
export function tariffsIn(book: PriceBook): TariffOf {
  function perToken(model: string, modes: number, at: number, sample: number): Cost | null {
    const tokens = Object.fromEntries(TOKEN_KEYS.map((key) => [key, sample]))
    const cost = book.price({ model, ...noQuantities(), ...tokens, ...readModes(modes) }, at)
    return (
      cost &&
      (Object.fromEntries(Object.entries(cost).map(([kind, amount]) => [kind, amount / sample])) as unknown as Cost)
    )
  }
  function lookUp(model: string) {
    const listed = book.find(model)
    const starts =
      listed?.periods.map(({ from }) => (from === null ? Number.NEGATIVE_INFINITY : Date.parse(from))) ?? []
    return { listed, starts, tariffs: new Map<number, Tariff | null>() }
  }
  const models = new Map<string, ReturnType<typeof lookUp>>()
  const tariffOf: TariffOf = (model, modes, at) => {
    const { listed, starts, tariffs } = getOrAdd(models, model, () => lookUp(model))
    const period = starts.findLastIndex((start) => start <= at)
    return getOrAdd(tariffs, modes * (starts.length + 1) + period, () => {
      const [usual, long] = [perToken(model, modes, at, SAMPLES.usual), perToken(model, modes, at, SAMPLES.long)]
      if (listed === null || usual === null || long === null) return modes === 0 ? null : tariffOf(model, 0, at)
      return {
        model: listed.id,
        usual,
        long,
        longFrom: listed.periods[period]?.longContext?.overTokens ?? Number.POSITIVE_INFINITY,
        window: listed.contextWindow ?? Number.POSITIVE_INFINITY,
        hasLifetimes: makerOf(listed.id) === 'anthropic',
      }
    })
  }
  return tariffOf
}

export function priceOf(
  tariff: Tariff,
  context: number,
  read: number,
  written: number,
  output: number,
  isLongLived: boolean,
): number {
  const rates = context > tariff.longFrom ? tariff.long : tariff.usual
  const writeRate = isLongLived ? rates.cacheWrite1h : rates.cacheWrite5m
  return read * rates.cacheRead + written * writeRate + (context - read - written) * rates.input + output * rates.output
}
