import { makerOf } from './makers.ts'
import { parseModelName } from './model-name.ts'
import {
  forEachRate,
  type ListedModel,
  type LongContextTier,
  type ModelPrices,
  newModel,
  type PricePeriod,
  RATE_NAMES,
  type RateOrigin,
  type Rates,
} from './models.ts'

/** What a feed said of one model, and no more: the rest is worked out from the prices beneath it. */
export interface RefreshedPrice {
  model: string
  /** The instant from which it holds, in ISO form and UTC. */
  from: string
  /** The feed's name. */
  source: string
  /** When the feed last vouched for it. */
  asOf: string
  rates: Pick<Rates, 'input' | 'output'> & Partial<Rates>
  longContext?: LongContextTier
  fastMultiplier?: number
  /** It has no date, so it counts only for a model that is new. */
  usResidencyMultiplier?: number
}

const USUAL_RATIOS: Rates = { input: 1, cacheWrite5m: 1.25, cacheWrite1h: 2, cacheRead: 0.1, output: 5 }
/** Few makers but Anthropic charge more for writing to the cache. */
const OTHERS_RATIOS: Rates = { ...USUAL_RATIOS, cacheWrite5m: 1, cacheWrite1h: 1 }

/** A model after a refresh. If it was not `known`, it may take its cache rates' ratios from one of `relatives`. */
export function withRefresh(
  known: ListedModel | null,
  price: RefreshedPrice,
  relatives: readonly ModelPrices[],
): ListedModel {
  const model = known === null ? modelFromRefresh(price, relatives) : applyRefresh(known, price)
  return model === known ? known : { ...model, source: 'refreshed' }
}

/** Starts a period at the refresh, which lasts until the model's next one. If nothing changes, the model itself. */
function applyRefresh(model: ModelPrices, price: RefreshedPrice): ModelPrices {
  const [first, ...later] = model.periods
  const index = later.findLastIndex(({ from }) => (from ?? '') <= price.from)
  const current = later[index] ?? first
  const period = laid(current, price)
  return isSamePrice(current, period) ? model : { ...model, periods: [first, ...later.toSpliced(index + 1, 0, period)] }
}

/** A model that had no price has no past to rewrite, so its first price covers its earlier requests too. */
function modelFromRefresh(price: RefreshedPrice, known: readonly ModelPrices[]): ModelPrices {
  const familyOf = (id: string) => parseModelName(id).key.split('-')[0]
  // The built-in table lists each family's newest model first.
  const relative = known.find(({ id }) => familyOf(id) === familyOf(price.model))
  const ratios = (makerOf(price.model) ?? 'anthropic') === 'anthropic' ? USUAL_RATIOS : OTHERS_RATIOS
  const guess: PricePeriod = {
    from: null,
    rates: relative?.periods.at(-1)?.rates ?? ratios,
    origins: forEachRate(() => ({ source: price.source, asOf: price.asOf, basis: 'estimate' })),
    longContext: null,
    fastMultiplier: null,
  }
  const model = newModel(price.model, { ...laid(guess, price), from: null })
  return { ...model, usResidencyMultiplier: price.usResidencyMultiplier ?? model.usResidencyMultiplier }
}

function laid(period: PricePeriod, price: RefreshedPrice): PricePeriod {
  const { from, source, asOf, rates } = price
  const scale = rates.input / period.rates.input
  const originOf = (name: keyof Rates): RateOrigin => {
    if (rates[name] !== undefined) return { source, asOf, basis: 'stated' }
    const before = period.origins[name]
    return scale === 1 || before.basis === 'estimate' ? before : { source, asOf, basis: 'ratio' }
  }
  return {
    ...period,
    from,
    rates: forEachRate((name) => rates[name] ?? Number((period.rates[name] * scale).toPrecision(12))),
    origins: forEachRate(originOf),
    longContext: price.longContext ?? period.longContext,
    fastMultiplier: price.fastMultiplier ?? period.fastMultiplier,
  }
}

/** An estimate that turns out right is news all the same. */
function isSamePrice(a: PricePeriod, b: PricePeriod): boolean {
  const terms = ({ rates, origins, longContext: tier, fastMultiplier }: PricePeriod) =>
    [
      ...RATE_NAMES.flatMap((name) => [rates[name], origins[name].basis === 'estimate']),
      tier?.overTokens,
      tier?.promptMultiplier,
      tier?.outputMultiplier,
      fastMultiplier,
    ].join()
  return terms(a) === terms(b)
}
