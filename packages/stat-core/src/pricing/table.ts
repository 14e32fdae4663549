// The compact form of the prices that are not Anthropic's.

import type { Maker } from './makers.ts'
import { type ModelPrices, type PricePeriod, type RateOrigin, type ServiceTiers, usualServiceTiers } from './models.ts'

interface TablePeriod {
  from?: string
  /** If it is not the table's. */
  asOf?: string
  rates: [input: number, output: number, cacheRead?: number | null, cacheWrite?: number]
  long?: [overTokens: number, promptMultiplier: number, outputMultiplier: number]
  fast?: number
  tiers?: ServiceTiers
  search?: number
  /** One host's price of several, or one hour's. */
  estimate?: true
}

/** Names, with spaces between, of models that have the same prices. */
type TableRow = [names: string, contextWindow: number | null, first: TablePeriod, ...later: TablePeriod[]]

/** Some makers' prices, for `createPriceBook`. What is inside may change with any release. */
export interface PriceTable {
  /** Changes whenever a row does. */
  readonly edition: string
  readonly asOf: string
  /** Functions, so that nothing is built for a maker whose models nobody uses. */
  readonly rows: { readonly [TMaker in Maker]?: () => TableRow[] }
}

export function modelsIn({ rows, asOf }: PriceTable, maker: Maker): ModelPrices[] {
  return (rows[maker]?.() ?? []).flatMap(([names, contextWindow, first, ...later]) => {
    const unpack = (period: TablePeriod) => periodOf({ asOf, ...period }, maker)
    const periods: ModelPrices['periods'] = [unpack(first), ...later.map(unpack)]
    return names
      .split(' ')
      .map((id) => ({ id, contextWindow, usResidencyMultiplier: 1, regionalMultiplier: 1, periods }))
  })
}

function periodOf(period: TablePeriod & { asOf: string }, maker: Maker): PricePeriod {
  const { from = null, asOf, long, fast = null, tiers, search, estimate } = period
  // Where writing to the cache has no price of its own, it is billed as input.
  const [input, output, cacheRead, write = input] = period.rates
  const estimated: RateOrigin = { source: 'built-in', asOf, basis: 'estimate' }
  const origin: RateOrigin = estimate ? estimated : { ...estimated, basis: 'stated' }
  return {
    from,
    rates: { input, cacheWrite5m: write, cacheWrite1h: write, cacheRead: cacheRead ?? input, output },
    origins: {
      input: origin,
      cacheWrite5m: origin,
      cacheWrite1h: origin,
      cacheRead: cacheRead ? origin : estimated,
      output: origin,
    },
    longContext: long ? { overTokens: long[0], promptMultiplier: long[1], outputMultiplier: long[2] } : null,
    fastMultiplier: fast,
    serviceTiers: { ...usualServiceTiers(maker), ...tiers },
    webSearchUsd: search,
  }
}
