import { compareText } from '../support/collections.ts'
import { InterkitError } from '../support/error.ts'
import {
  forEachRate,
  type ModelPrices,
  newModel,
  type PricePeriod,
  RATE_NAMES,
  type RateOrigin,
  type Rates,
} from './models.ts'

/** Rates in US dollars per million tokens. For a known model, those left out stay as they are. */
export interface PriceOverride extends Partial<Rates> {
  /** A UTC date, as `2026-06-01`. Without it, the override covers all history. */
  from?: string
  fastMultiplier?: number
}

const CONFIG: RateOrigin = { source: 'config', asOf: null, basis: 'stated' }

/** Lays overrides over a model's periods, or makes a model of them if `known` is missing. */
export function applyOverrides(id: string, known: ModelPrices | undefined, overrides: PriceOverride[]): ModelPrices {
  const inOrder = overrides.toSorted((a, b) => compareText(a.from ?? '', b.from ?? ''))
  let model = known ?? newModel(id, firstPeriod(id, inOrder[0] ?? {}))
  for (const override of inOrder) {
    const [first, ...later] = splitAt(model.periods, override.from)
    const apply = (period: PricePeriod) =>
      (period.from ?? '') >= (override.from ?? '') ? laid(period, override) : period
    model = { ...model, periods: [apply(first), ...later.map(apply)] }
  }
  return model
}

function firstPeriod(id: string, override: PriceOverride): PricePeriod {
  const missing = RATE_NAMES.filter((name) => override[name] === undefined)
  if (missing.length > 0) {
    throw new InterkitError(
      'INVALID_CONFIG',
      `The price of "${id}" lacks ${missing.join(', ')}. A model that is not built in needs all five rates. Is it spelt right?`,
    )
  }
  const blank = { rates: forEachRate(() => 0), origins: forEachRate(() => CONFIG) }
  return laid({ from: override.from ?? null, ...blank, longContext: null, fastMultiplier: null }, override)
}

function splitAt(periods: ModelPrices['periods'], from: string | undefined): ModelPrices['periods'] {
  const index = periods.findLastIndex((period) => (period.from ?? '') <= (from ?? ''))
  const current = periods[index]
  if (from === undefined || current === undefined || current.from === from) return periods
  const [first, ...later] = periods
  return [first, ...later.toSpliced(index, 0, { ...current, from })]
}

function laid(period: PricePeriod, override: PriceOverride): PricePeriod {
  return {
    ...period,
    rates: forEachRate((name) => override[name] ?? period.rates[name]),
    origins: forEachRate((name) => (override[name] === undefined ? period.origins[name] : CONFIG)),
    fastMultiplier: override.fastMultiplier ?? period.fastMultiplier,
  }
}
