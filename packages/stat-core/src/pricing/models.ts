import { type Maker, makerOf } from './makers.ts'

/** US dollars per million tokens. */
export interface Rates {
  input: number
  cacheWrite5m: number
  cacheWrite1h: number
  cacheRead: number
  output: number
}

export const RATE_NAMES = ['input', 'cacheWrite5m', 'cacheWrite1h', 'cacheRead', 'output'] as const

/** Where a rate comes from. */
export interface RateOrigin {
  /** `built-in`, `config`, or a feed's name. */
  source: string
  /** When the source last vouched for it. The config does not say. */
  asOf: string | null
  /** A cache rate that the source lacks keeps the model's known `ratio` to input, or else is an `estimate`. */
  basis: 'stated' | 'ratio' | 'estimate'
}

/** Past `overTokens` of prompt, every token of a request costs this many times more. */
export interface LongContextTier {
  overTokens: number
  promptMultiplier: number
  outputMultiplier: number
}

/** What a service tier multiplies every rate by. Requests on a tier that is left out go unpriced. */
export interface ServiceTiers {
  batch?: number
  flex?: number
  ultrafast?: number
}

/** The prices that hold from a date until the next period begins. */
export interface PricePeriod {
  /** A UTC date, the instant of a refresh, or `null` for the first period. */
  from: string | null
  rates: Rates
  origins: Record<keyof Rates, RateOrigin>
  longContext: LongContextTier | null
  /** For fast mode, or the priority tier. `null` if unknown: such requests then go unpriced. */
  fastMultiplier: number | null
  /** Without it there is only batch, at half price. */
  serviceTiers?: ServiceTiers
  /** Without it, `WEB_SEARCH_USD`. */
  webSearchUsd?: number
}

/** A model's prices through time. */
export interface ModelPrices {
  id: string
  contextWindow: number | null
  usResidencyMultiplier: number
  /** For a regional inference profile on Bedrock. */
  regionalMultiplier: number
  periods: [PricePeriod, ...PricePeriod[]]
}

/** A model that a price book knows, and where its prices come from. */
export interface ListedModel extends ModelPrices {
  /** The highest layer that touches it. Each period's `origins` has the detail. */
  source: 'built-in' | 'refreshed' | 'config'
}

/** When the table was last compared with Anthropic's price list. */
export const PRICES_AS_OF = '2026-12-25'

/** The price of one search, which is billed on top of its tokens. */
export const WEB_SEARCH_USD = 0.01
export const BATCH_ONLY: ServiceTiers = { batch: 0.5 }

const BUILT_IN: RateOrigin = { source: 'built-in', asOf: PRICES_AS_OF, basis: 'stated' }

const OVER_200K: LongContextTier = { overTokens: 200_000, promptMultiplier: 2, outputMultiplier: 1.5 }
const OVER_100K: LongContextTier = { overTokens: 100_000, promptMultiplier: 5, outputMultiplier: 5 }

type Generation = Omit<ModelPrices, 'id' | 'periods'>
type RateRow = [input: number, cacheWrite5m: number, cacheWrite1h: number, cacheRead: number, output: number]

const BEFORE_4_5: Generation = { contextWindow: 200_000, usResidencyMultiplier: 1, regionalMultiplier: 1 }
const V4_5: Generation = { ...BEFORE_4_5, regionalMultiplier: 1.1 }
const FROM_4_6: Generation = { contextWindow: 1_000_000, usResidencyMultiplier: 1.1, regionalMultiplier: 1.1 }

const SONNET_3_AND_4: RateRow = [3, 3.75, 6, 0.3, 15]
const OPUS_4_5_TO_5: RateRow = [5, 6.25, 10, 0.5, 25]
const MILLION_TOKEN_BETA = [
  { from: '2025-08-12', longContext: OVER_200K },
  { from: '2026-05-01', longContext: null },
]
const END_OF_PREMIUM = { from: '2026-03-13', longContext: null }

/** Anthropic's models. Other makers' are in `tables`. */
export function builtInModels(): ModelPrices[] {
  return [
    models(['fable-5-2', 'mythos-5-2'], FROM_4_6, [8, 10, 16, 0.2, 40], { fastMultiplier: 2 }),
    models(['fable-5-1', 'mythos-5-1'], FROM_4_6, [10, 12.5, 20, 0.25, 50]),
    models(['fable-5', 'mythos-5'], FROM_4_6, [10, 12.5, 20, 1, 50]),
    models(['opus-5-6', 'opus-5-5'], FROM_4_6, [4, 5, 8, 0.2, 20], { fastMultiplier: 2 }),
    models(['opus-5', 'opus-4-8'], FROM_4_6, OPUS_4_5_TO_5, { fastMultiplier: 2 }),
    models(['opus-4-7'], FROM_4_6, OPUS_4_5_TO_5, { fastMultiplier: 6 }),
    models(['opus-4-6'], FROM_4_6, OPUS_4_5_TO_5, { fastMultiplier: 6, longContext: OVER_200K }, END_OF_PREMIUM),
    models(['opus-4-5-20251101'], V4_5, OPUS_4_5_TO_5),
    models(['opus-4-1-20250805', 'opus-4-20250514', '3-opus-20240229'], BEFORE_4_5, [15, 18.75, 30, 1.5, 75]),
    models(['sonnet-5-6'], FROM_4_6, [2, 2.5, 4, 0.1, 10]),
    models(
      ['sonnet-5-5'],
      FROM_4_6,
      [2, 2.5, 4, 0.2, 10],
      {},
      { from: '2026-10-07', rates: rates([2, 2.5, 4, 0.1, 10]) },
    ),
    models(['sonnet-5'], FROM_4_6, [2, 2.5, 4, 0.2, 10]),
    models(['sonnet-4-6'], FROM_4_6, SONNET_3_AND_4, { longContext: OVER_200K }, END_OF_PREMIUM),
    models(['sonnet-4-5-20250929'], V4_5, SONNET_3_AND_4, {}, ...MILLION_TOKEN_BETA),
    models(['sonnet-4-20250514'], BEFORE_4_5, SONNET_3_AND_4, {}, ...MILLION_TOKEN_BETA),
    models(['3-7-sonnet-20250219', '3-5-sonnet-20241022', '3-5-sonnet-20240620'], BEFORE_4_5, SONNET_3_AND_4),
    models(['3-sonnet-20240229'], BEFORE_4_5, SONNET_3_AND_4),
    models(['haiku-5-5'], FROM_4_6, [0.1, 0.125, 0.2, 0.01, 0.5], { longContext: OVER_100K }),
    models(['haiku-4-5-20251001'], V4_5, [1, 1.25, 2, 0.1, 5]),
    models(['3-5-haiku-20241022'], BEFORE_4_5, [0.8, 1, 1.6, 0.08, 4]),
    models(['3-haiku-20240307'], BEFORE_4_5, [0.25, 0.3, 0.5, 0.03, 1.25]),
  ].flat()
}

/** A model that is not built in is taken to follow the rules of current ones. */
export function newModel(id: string, period: PricePeriod): ModelPrices {
  const serviceTiers = usualServiceTiers(makerOf(id))
  return { id, ...FROM_4_6, contextWindow: null, periods: [{ ...period, serviceTiers }] }
}

export function usualServiceTiers(maker: Maker | null): ServiceTiers | undefined {
  return maker === 'openai' || maker === 'google' ? { batch: 0.5, flex: 0.5 } : undefined
}

export function forEachRate<TValue>(valueFor: (name: keyof Rates) => TValue): Record<keyof Rates, TValue> {
  return Object.fromEntries(RATE_NAMES.map((name) => [name, valueFor(name)])) as Record<keyof Rates, TValue>
}

/** The rates of a request whose prompt is over the tier's `overTokens`. */
export function longContextRates(standard: Rates, tier: LongContextTier): Rates {
  return forEachRate((name) => standard[name] * (name === 'output' ? tier.outputMultiplier : tier.promptMultiplier))
}

function rates([input, cacheWrite5m, cacheWrite1h, cacheRead, output]: RateRow): Rates {
  return { input, cacheWrite5m, cacheWrite1h, cacheRead, output }
}

function models(
  names: string[],
  generation: Generation,
  row: RateRow,
  atLaunch: Partial<PricePeriod> = {},
  ...changes: Partial<PricePeriod>[]
): ModelPrices[] {
  const origins = {
    input: BUILT_IN,
    cacheWrite5m: BUILT_IN,
    cacheWrite1h: BUILT_IN,
    cacheRead: BUILT_IN,
    output: BUILT_IN,
  }
  let period: PricePeriod = {
    from: null,
    rates: rates(row),
    origins,
    longContext: null,
    fastMultiplier: 1,
    ...atLaunch,
  }
  const periods: ModelPrices['periods'] = [period]
  for (const change of changes) {
    period = { ...period, ...change }
    periods.push(period)
  }
  return names.map((name) => ({ id: `claude-${name}`, ...generation, periods }))
}
