import { UNDATED } from '../model/facts.ts'
import { type Charge, promptTokens, QUANTITY_KEYS, type Quantities, totalTokens } from '../model/tokens.ts'
import { compareText, getOrAdd } from '../support/collections.ts'
import { digest } from '../support/digest.ts'
import { InterkitError } from '../support/error.ts'
import { makerOf } from './makers.ts'
import { isOfFamily, type ModelName, parseModelName, withoutThinkingSuffix, withoutWindowSuffix } from './model-name.ts'
import {
  BATCH_ONLY,
  builtInModels,
  type ListedModel,
  longContextRates,
  type PricePeriod,
  type Rates,
  WEB_SEARCH_USD,
} from './models.ts'
import { type Cost, costOfTokens, fromUsd } from './money.ts'
import { applyOverrides, type PriceOverride } from './overrides.ts'
import { type RefreshedPrice, withRefresh } from './refreshed.ts'
import { createShelves, isShelved, type Shelves } from './shelves.ts'
import type { PriceTable } from './table.ts'
import { OPENAI_AND_GOOGLE } from './tables/openai-and-google.ts'

/** Raise it with any change to how prices are found or applied, so that stored history is priced again. */
const RULES_VERSION = 2

/** What to lay over the built-in prices. */
export interface PriceOptions {
  /** By model id: other rates for a known model, or all five for a new one. A list gives rates by date. */
  prices?: Record<string, PriceOverride | PriceOverride[]>
  /** What feeds said, and when. These lie over the built-in prices and under `prices`. */
  refreshed?: readonly RefreshedPrice[]
  /** From a name in the transcripts, such as a Bedrock profile's ARN, to the model that it stands for. */
  modelAliases?: Record<string, string>
  /** Makers beside Anthropic, OpenAI and Google: `otherMakers`, from `@interkit/stat-core/other-makers`. */
  tables?: readonly PriceTable[]
}

/** Prices by model and date. */
export interface PriceBook {
  /** Changes whenever any price does. */
  readonly fingerprint: string
  /** Every maker's. The list is built on first use. */
  readonly models: readonly ListedModel[]
  /** Those that the `prices` option names. */
  readonly overridden: readonly ListedModel[]
  /** The model that a spelling names, or `null` if it has no price. */
  find(spelling: string): ListedModel | null
  /** One id for every spelling of a model. An unknown name stays as it is. */
  modelId(spelling: string): string
  /** In tokens, or `null` if unknown. */
  contextWindow(spelling: string): number | null
  /** The models that a person means by any spelling of an id, or by a family such as `opus`. */
  search(name: string): ListedModel[]
  /**
   * The cost of one request's charge at a time in milliseconds, by default now, or `null` if no price is known. Bedrock
   * answers under the plain id, so only `requestedModel`, the name that the client asked for, shows a regional profile.
   * For what an SDK returned, use `priceUsage`.
   */
  price(charge: Charge, at?: number, requestedModel?: string | null): Cost | null
  /** The cost at standard rates, for quantities whose requests are not known one by one. */
  priceAtStandardRates(model: string, quantities: Quantities, at?: number): Cost | null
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
  const tables = [OPENAI_AND_GOOGLE, ...(options.tables ?? [])]
  const refreshed = (options.refreshed ?? []).toSorted((a, b) => compareText(a.from, b.from))
  const othersRefreshed = refreshed.filter(({ model }) => isShelved(model))
  const shelves = createShelves(tables, othersRefreshed)
  const models = listModels(options.prices ?? {}, refreshed, shelves)
  const overridden = models.filter(({ source }) => source === 'config')
  const overrideOf = ({ id }: ListedModel) => overridden.find((model) => model.id === id)
  let everyModel: ListedModel[] | undefined
  const all = () => (everyModel ??= [...models, ...shelves.all().filter((model) => !overrideOf(model))])

  function lookUp(spelling: string): ListedModel | null {
    const model = findModel(models, parseModelName(spelling)) ?? shelves.find(spelling)
    return model && (overrideOf(model) ?? model)
  }

  const aliases = readAliases(options.modelAliases ?? {}, lookUp)
  const resolved = new Map<string, Resolved>()

  const resolve = (spelling: string): Resolved =>
    resolved.get(spelling) ??
    getOrAdd(resolved, spelling, () => {
      const written = aliases.get(aliasKey(spelling)) ?? spelling
      const meant = lookUp(written) === null ? withoutThinkingSuffix(written) : written
      const [name, model] = [parseModelName(meant), lookUp(meant)]
      return { name, model, starts: model?.periods.map(({ from }) => (from === null ? 0 : Date.parse(from))) ?? [] }
    })

  // Shelves count by what fills them, so the fingerprint is the same whichever of them a process has needed.
  const terms = [models, [...aliases], tables.map(({ edition }) => edition), othersRefreshed]
  return {
    fingerprint: String(digest(JSON.stringify([RULES_VERSION, WEB_SEARCH_USD, BATCH_ONLY, terms], withoutOrigins))),
    get models() {
      return all()
    },
    overridden,
    find: (spelling) => resolve(spelling).model,
    modelId: (spelling) => resolve(spelling).model?.id ?? withoutWindowSuffix(spelling),
    contextWindow: (spelling) => resolve(spelling).model?.contextWindow ?? null,
    search(name) {
      const model = resolve(name).model ?? resolve(`claude-${name}`).model
      if (model !== null) return [model]
      return (makerOf(name) === 'anthropic' ? models : all()).filter(({ id }) => isOfFamily(id, name))
    },
    price(charge, at = Date.now(), requestedModel) {
      checkPriceable(charge?.model, charge, at)
      const answered = resolve(charge.model)
      const isRegional = Boolean(requestedModel && resolve(requestedModel).name.regional)
      return priceCharge(
        isRegional ? { ...answered, name: { ...answered.name, regional: true } } : answered,
        charge,
        at,
      )
    },
    priceAtStandardRates(model, quantities, at = Date.now()) {
      checkPriceable(model, quantities, at)
      const period = periodAt(resolve(model), at)
      return period === undefined ? null : costOf(quantities, period.rates, 1, period)
    },
  }
}

/** A count that is missing would make the cost NaN, and a time that is no number would find no price. */
function checkPriceable(model: unknown, quantities: Quantities, at: number): void {
  if (typeof model !== 'string' || !quantities || !Number.isFinite(totalTokens(quantities) + quantities.webSearches)) {
    throw new InterkitError(
      'INVALID_INPUT',
      `A price needs a model, and numbers for ${QUANTITY_KEYS.join(', ')}. For what an SDK returned, use priceUsage.`,
    )
  }
  if (at === null || Number.isNaN(Number(at)))
    throw new InterkitError('INVALID_INPUT', 'The time of a price must be in milliseconds, as from Date.now().')
}

/** A price that is only confirmed again must not send all history through pricing. */
function withoutOrigins(key: string, value: unknown): unknown {
  return key === 'origins' || key === 'asOf' ? undefined : value
}

function priceCharge(resolved: Resolved, charge: Charge, at: number): Cost | null {
  const { name, model } = resolved
  const period = periodAt(resolved, at)
  if (model === null || period === undefined) return null
  const speed = charge.fast || name.fast ? period.fastMultiplier : 1
  if (speed === null || (name.fast && speed === 1)) return null

  const tiers = period.serviceTiers ?? BATCH_ONLY
  const [batch, service] = [charge.batch ? tiers.batch : 1, charge.tier ? tiers[charge.tier] : 1]
  if (batch === undefined || service === undefined) return null

  const place = (charge.usResidency ? model.usResidencyMultiplier : 1) * (name.regional ? model.regionalMultiplier : 1)
  const multiplier = speed * place * batch * service
  const { rates, longContext: tier } = period
  const isLong = tier !== null && !charge.isSum && promptTokens(charge) > tier.overTokens
  return costOf(charge, isLong ? longContextRates(rates, tier) : rates, multiplier, period)
}

function costOf(quantities: Quantities, rates: Rates, multiplier: number, { webSearchUsd }: PricePeriod): Cost {
  return {
    input: costOfTokens(quantities.inputTokens, rates.input * multiplier),
    output: costOfTokens(quantities.outputTokens, rates.output * multiplier),
    cacheWrite5m: costOfTokens(quantities.cacheWrite5mTokens, rates.cacheWrite5m * multiplier),
    cacheWrite1h: costOfTokens(quantities.cacheWrite1hTokens, rates.cacheWrite1h * multiplier),
    cacheRead: costOfTokens(quantities.cacheReadTokens, rates.cacheRead * multiplier),
    webSearch: fromUsd(quantities.webSearches * (webSearchUsd ?? WEB_SEARCH_USD)),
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

/** Anthropic's models, those of no known maker, and all that the user has priced. */
function listModels(
  prices: NonNullable<PriceOptions['prices']>,
  refreshed: readonly RefreshedPrice[],
  shelves: Shelves,
): ListedModel[] {
  const models = builtInModels().map((model): ListedModel => ({ ...model, source: 'built-in' }))
  for (const price of refreshed.filter(({ model }) => !isShelved(model))) {
    const known = models.find(({ id }) => id === price.model) ?? findModel(models, parseModelName(price.model))
    models[known === null ? models.length : models.indexOf(known)] = withRefresh(known, price, models)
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
    const id = withoutWindowSuffix(spelling)
    const model = applyOverrides(id, known ?? shelvedAs(id, shelves), [overrides].flat())
    models[known === null ? models.length : models.indexOf(known)] = { ...model, source: 'config' }
  }
  return models
}

/** Hosts of one model charge differently, so a price under a gateway's spelling is for that spelling alone. */
function shelvedAs(id: string, shelves: Shelves): ListedModel | undefined {
  const model = shelves.find(id)
  if (model === null) return undefined
  return model.id === id.toLowerCase() ? model : { ...model, id }
}

function readAliases(aliases: Record<string, string>, lookUp: PriceBook['find']): Map<string, string> {
  for (const [alias, target] of Object.entries(aliases)) {
    if (lookUp(target) !== null) continue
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
