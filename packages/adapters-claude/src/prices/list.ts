import { InterkitError, type ListedModel, PRICES_AS_OF, WEB_SEARCH_USD } from '@interkit/stat-core'
import { checkOptions, priceDoubts } from '@interkit/stat-core/internal'
import * as v from 'valibot'
import type { Config } from '../host/config.ts'
import { locate, type Place } from '../host/locations.ts'
import { optionalText } from '../host/options.ts'

/** The prices in force: the built-in ones, with those of refreshes and of the config. */
export interface PriceList {
  /** The date of the built-in prices. */
  asOf: string
  webSearchUsd: number
  models: readonly ListedModel[]
  /** The config's prices that look mistyped. */
  warnings: string[]
}

export async function listPrices(options: unknown, { prices }: Config, { env }: Place): Promise<PriceList> {
  const { model } = checkOptions(v.object({ model: optionalText }), options)
  const models = model === undefined ? prices.models : prices.search(model)
  const warnings = (await priceDoubts(prices)).map((doubt) => `${locate(env).config}: ${doubt}`)
  if (models.length > 0) return { asOf: PRICES_AS_OF, webSearchUsd: WEB_SEARCH_USD, models, warnings }
  throw new InterkitError(
    'INVALID_INPUT',
    `No price is known for "${model}". Refresh the prices from a feed, or add one under "prices" in ${locate(env).config}.`,
  )
}
