import { InterkitError } from '../error.ts'
import { compareText } from '../support/compare.ts'
import { type ModelPrices, type PricePeriod, type Rates, userModel } from './models.ts'

/** Rates in US dollars per million tokens. For a known model, those left out stay as they are. */
export interface PriceOverride extends Partial<Rates> {
  /** A UTC date, as `2026-06-01`. Without it, the override covers all history. */
  from?: string
  fastMultiplier?: number
}

const RATE_NAMES = ['input', 'cacheWrite5m', 'cacheWrite1h', 'cacheRead', 'output'] as const

/** Lays overrides over a model's periods, or makes a model of them if `known` is missing. */
export function applyOverrides(id: string, known: ModelPrices | undefined, overrides: PriceOverride[]): ModelPrices {
  const inOrder = overrides.toSorted((a, b) => compareText(a.from ?? '', b.from ?? ''))
  let model = known ?? userModel(id, firstPeriod(id, inOrder[0] ?? {}))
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
      `The price of "${id}" lacks ${missing.join(', ')}. A model that is not built in needs all five rates.`,
    )
  }
  const rates = { input: 0, cacheWrite5m: 0, cacheWrite1h: 0, cacheRead: 0, output: 0 }
  return laid({ from: override.from ?? null, rates, longContext: null, fastMultiplier: null }, override)
}

function splitAt(periods: ModelPrices['periods'], from: string | undefined): ModelPrices['periods'] {
  const index = periods.findLastIndex((period) => (period.from ?? '') <= (from ?? ''))
  const current = periods[index]
  if (from === undefined || current === undefined || current.from === from) return periods
  const [first, ...later] = periods
  return [first, ...later.toSpliced(index, 0, { ...current, from })]
}

function laid(period: PricePeriod, override: PriceOverride): PricePeriod {
  const rates = { ...period.rates }
  for (const name of RATE_NAMES) rates[name] = override[name] ?? rates[name]
  return { ...period, rates, fastMultiplier: override.fastMultiplier ?? period.fastMultiplier }
}
