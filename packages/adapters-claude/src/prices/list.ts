import { InterkitError, type ListedModel, makerOf, PRICES_AS_OF, WEB_SEARCH_USD } from '@interkit/stat-core'
import { checkOptions, MAKERS, priceDoubts } from '@interkit/stat-core/internal'
import * as v from 'valibot'
import type { Config } from '../host/config.ts'
import { locate, type Place } from '../host/locations.ts'
import { optional, optionalText } from '../host/options.ts'

/** The prices in force: the built-in ones, with those of refreshes and of the config. */
export interface PriceList {
  /** The date of Anthropic's built-in prices. Each rate's origin has its own. */
  asOf: string
  webSearchUsd: number
  models: readonly ListedModel[]
  /** The config's prices that look mistyped. */
  warnings: string[]
}

const OptionsSchema = v.object({
  model: optionalText,
  maker: optional(v.pipe(v.string(), v.toLowerCase(), v.picklist(MAKERS))),
})

export async function listPrices(options: unknown, { prices }: Config, { env }: Place): Promise<PriceList> {
  const { model, maker } = checkOptions(OptionsSchema, options)
  const named = model === undefined ? prices.models : prices.search(model)
  const models = named.filter(({ id }) => maker === undefined || makerOf(id) === maker)
  const warnings = (await priceDoubts(prices)).map((doubt) => `${locate(env).config}: ${doubt}`)
  if (models.length > 0) return { asOf: PRICES_AS_OF, webSearchUsd: WEB_SEARCH_USD, models, warnings }
  throw new InterkitError(
    'INVALID_INPUT',
    `No price is known for "${model}"${maker ? ` of ${maker}` : ''}. Refresh the prices from a feed, or add one under "prices" in ${locate(env).config}.`,
  )
}
