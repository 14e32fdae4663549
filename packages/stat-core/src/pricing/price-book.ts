import { UNDATED } from '../model/facts.ts'
import { type Charge, promptTokens, type Quantities } from '../model/tokens.ts'
import { compareText, getOrAdd } from '../support/collections.ts'
import { digest } from '../support/digest.ts'
import { InterkitError } from '../support/error.ts'
import { isOfFamily, type ModelName, parseModelName, withoutWindowSuffix } from './model-name.ts'
import {
  BATCH_MULTIPLIER,
  builtInModels,
  longContextRates,
  type ModelPrices,
  type PricePeriod,
  type Rates,
  WEB_SEARCH_USD,
} from './models.ts'
import { type Cost, costOfTokens, fromUsd } from './money.ts'
import { applyOverrides, type PriceOverride } from './overrides.ts'
import { applyRefresh, modelFromRefresh, type RefreshedPrice } from './refreshed.ts'

/** Raise it with any change to how prices are found or applied, so that stored history is priced again. */
const RULES_VERSION = 1

/** What to lay over the built-in prices. */
export interface PriceOptions {
  /** By model id: other rates for a known model, or all five for a new one. A list gives rates by date. */
  prices?: Record<string, PriceOverride | PriceOverride[]>
  /** What feeds said, and when. These lie over the built-in prices and under `prices`. */
  refreshed?: readonly RefreshedPrice[]
  /** From a name in the transcripts, such as a Bedrock profile's ARN, to the model that it stands for. */
  modelAliases?: Record<string, string>
}

/** A model that a price book knows, and where its prices come from. */
export interface ListedModel extends ModelPrices {
  /** The highest layer that touches it. Each period's `origins` has the detail. */
  source: 'built-in' | 'refreshed' | 'config'
}

/** Prices by model and date. */
export interface PriceBook {
  /** Changes whenever any price does. */
  readonly fingerprint: string
  readonly models: readonly ListedModel[]
  /** One id for every spelling of a model. An unknown name stays as it is. */
  modelId(spelling: string): string
  /** In tokens, or `null` if unknown. */
  contextWindow(spelling: string): number | null
  /** The models that a person means by any spelling of an id, or by a family such as `opus`. */
  search(name: string): ListedModel[]
  /** The cost of one request's charge at a time in milliseconds, or `null` if no price is known. */
  price(charge: Charge, at: number): Cost | null
  /** The cost at standard rates, for quantities whose requests are not known one by one. */
  priceAtStandardRates(model: string, quantities: Quantities, at: number): Cost | null
}

interface Resolved {
  name: ModelName
  model: ListedModel | null
  /** When each period begins, in milliseconds. */
  starts: number[]
}

/**
 * The built-in prices, with refreshed ones over them and the user's on top.
 *
 * @example
 * const book = createPriceBook({ prices: { 'claude-opus-5-6': { output: 18 } } })
 * book.modelId('global.anthropic.claude-opus-5-6') // 'claude-opus-5-6'
 */
export function createPriceBook(options: PriceOptions = {}): PriceBook {
  const models = listModels(options)
  const aliases = readAliases(options.modelAliases ?? {}, models)
  const resolved = new Map<string, Resolved>()

  const resolve = (spelling: string): Resolved =>
    resolved.get(spelling) ??
    getOrAdd(resolved, spelling, () => {
      const name = parseModelName(aliases.get(aliasKey(spelling)) ?? spelling)
      const model = findModel(models, name)
      return { name, model, starts: model?.periods.map(({ from }) => (from === null ? 0 : Date.parse(from))) ?? [] }
    })

  return {
    fingerprint: String(
      digest(JSON.stringify([RULES_VERSION, WEB_SEARCH_USD, BATCH_MULTIPLIER, models, [...aliases]], withoutOrigins)),
    ),
    models,
    modelId: (spelling) => resolve(spelling).model?.id ?? withoutWindowSuffix(spelling),
    contextWindow: (spelling) => resolve(spelling).model?.contextWindow ?? null,
    search(name) {
      const model = resolve(name).model ?? resolve(`claude-${name}`).model
      return model === null ? models.filter(({ id }) => isOfFamily(id, name)) : [model]
    },
    price: (charge, at) => priceCharge(resolve(charge.model), charge, at),
    priceAtStandardRates(model, quantities, at) {
      const period = periodAt(resolve(model), at)
      return period === undefined ? null : costOf(quantities, period.rates, 1)
    },
  }
}

/** A price that is only confirmed again must not send all history through pricing. */
function withoutOrigins(key: string, value: unknown): unknown {
  return key === 'origins' ? undefined : value
}

function priceCharge(resolved: Resolved, charge: Charge, at: number): Cost | null {
  const { name, model } = resolved
  const period = periodAt(resolved, at)
  if (model === null || period === undefined) return null
  const speed = charge.fast || name.fast ? period.fastMultiplier : 1
  if (speed === null || (name.fast && speed === 1)) return null

  const place = (charge.usResidency ? model.usResidencyMultiplier : 1) * (name.regional ? model.regionalMultiplier : 1)
  const multiplier = speed * place * (charge.batch ? BATCH_MULTIPLIER : 1)
  const { rates, longContext: tier } = period
  const isLong = tier !== null && promptTokens(charge) > tier.overTokens
  return costOf(charge, isLong ? longContextRates(rates, tier) : rates, multiplier)
}

function costOf(quantities: Quantities, rates: Rates, multiplier: number): Cost {
  return {
    input: costOfTokens(quantities.inputTokens, rates.input * multiplier),
    output: costOfTokens(quantities.outputTokens, rates.output * multiplier),
    cacheWrite5m: costOfTokens(quantities.cacheWrite5mTokens, rates.cacheWrite5m * multiplier),
    cacheWrite1h: costOfTokens(quantities.cacheWrite1hTokens, rates.cacheWrite1h * multiplier),
    cacheRead: costOfTokens(quantities.cacheReadTokens, rates.cacheRead * multiplier),
    webSearch: fromUsd(quantities.webSearches * WEB_SEARCH_USD),
  }
}

function periodAt({ model, starts }: Resolved, at: number): PricePeriod | undefined {
  // Only a refresh begins at an instant, and nothing shows that an undated request came after it.
  if (at === UNDATED) return model?.periods.findLast(({ from }) => !from?.includes('T'))
  return model?.periods[starts.findLastIndex((start) => start <= at)]
}

function findModel(models: readonly ListedModel[], name: ModelName): ListedModel | null {
  const releases = models.filter(({ id }) => parseModelName(id).key === name.key)
  // Gateways add dates to undated ids. Another date on a dated id is another release.
  const isMeant = ({ id }: ListedModel) =>
    name.snapshot === null || (parseModelName(id).snapshot ?? name.snapshot) === name.snapshot
  return releases.find(isMeant) ?? null
}

function listModels({ prices = {}, refreshed = [] }: PriceOptions): ListedModel[] {
  const models = builtInModels().map((model): ListedModel => ({ ...model, source: 'built-in' }))
  for (const price of refreshed.toSorted((a, b) => compareText(a.from, b.from))) {
    const known = models.find(({ id }) => id === price.model) ?? findModel(models, parseModelName(price.model))
    const model = known === null ? modelFromRefresh(price, models) : applyRefresh(known, price)
    if (model !== known)
      models[known === null ? models.length : models.indexOf(known)] = { ...model, source: 'refreshed' }
  }
  for (const [spelling, overrides] of Object.entries(prices)) {
    const name = parseModelName(spelling)
    const known = findModel(models, name) ?? findModel(models, parseModelName(`claude-${spelling}`))
    if (name.fast || name.regional) {
      const remedy = 'Give the standard rates under the plain id; the premium is added on top.'
      throw new InterkitError('INVALID_CONFIG', `"${spelling}" is a fast or regional form of a model. ${remedy}`)
    }
    if (known?.source === 'config') {
      throw new InterkitError('INVALID_CONFIG', `"${spelling}" is a second price for ${known.id}. Keep one of the two.`)
    }
    const model = applyOverrides(withoutWindowSuffix(spelling), known ?? undefined, [overrides].flat())
    models[known === null ? models.length : models.indexOf(known)] = { ...model, source: 'config' }
  }
  return models
}

function readAliases(aliases: Record<string, string>, models: readonly ListedModel[]): Map<string, string> {
  for (const [alias, target] of Object.entries(aliases)) {
    if (findModel(models, parseModelName(target)) !== null) continue
    throw new InterkitError(
      'INVALID_CONFIG',
      `The alias "${alias}" names "${target}", which has no price. Name a model that has one, or add it under "prices".`,
    )
  }
  return new Map(Object.entries(aliases).map(([alias, target]) => [aliasKey(alias), target]))
}

function aliasKey(spelling: string): string {
  return withoutWindowSuffix(spelling).toLowerCase()
}
