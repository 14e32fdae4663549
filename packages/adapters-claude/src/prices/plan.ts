import {
  createPriceBook,
  type ListedModel,
  makerOf,
  type PriceBook,
  type PricePeriod,
  type RefreshedPrice,
} from '@interkit/stat-core'
import { otherMakers } from '@interkit/stat-core/other-makers'
import { disagreement, endedTier, implausibility, otherPriority, otherResidency, staleness } from './conflicts.ts'
import type { FeedEntry, Quote, SkippedPrice } from './feed.ts'

const FAMILY_FIRST = String.raw`(?<family>[a-z]{1,20})-(?<major>\d{1,2})(?:[-.](?<minor>\d{1,2}))?`
/** Slugs drop the point: `claude-35-sonnet` is 3.5. */
const VERSION_FIRST = String.raw`(?<leadingMajor>\d)(?:[-.]?(?<leadingMinor>\d))?-(?<trailingFamily>[a-z]{1,20})`
/** Ways to run a model that leave its price alone. Any other ending, such as `-fast`, may not. */
const SAME_PRICE = '(?:-(?:thinking|reasoning|non-reasoning|adaptive|latest))?'
const NAME = new RegExp(`^(?:anthropic[-/])?claude-(?:${FAMILY_FIRST}|${VERSION_FIRST})(?<date>-\\d{8})?${SAME_PRICE}$`)
const OTHERS_NAME = /^(?:.*\/)?(?<undated>[a-z][a-z\d.-]{0,79}?)(?:-20\d\d-?\d\d-?\d\d)?$/

/** A model's price on either side of a refresh, without the user's overrides. */
export interface PriceChange {
  model: string
  /** `null` if it had no price. */
  before: PricePeriod | null
  after: PricePeriod
}

/** Something that a feed said and that was not taken. */
export interface PriceConflict {
  model: string
  reason: string
}

/** What became of each model in a feed. */
export interface RefreshFindings {
  changes: PriceChange[]
  /** The models whose price the feed confirms. */
  unchanged: string[]
  conflicts: PriceConflict[]
  skipped: SkippedPrice[]
}

/** Which feed was read, and when. */
type Reading = Pick<RefreshedPrice, 'source' | 'from'>

/** Decides what to take from a feed. `prices` is what to store in place of `stored`. */
export function planRefresh(
  entries: readonly FeedEntry[],
  stored: readonly RefreshedPrice[],
  reading: Reading,
): { findings: RefreshFindings; prices: RefreshedPrice[] } {
  const book = bookWith(stored)
  const findings: RefreshFindings = { changes: [], unchanged: [], conflicts: [], skipped: [] }
  const quotesByModel = new Map<string, Quote[]>()
  for (const entry of entries) {
    const model = matchModel(entry.name, book)
    if ('reason' in entry) findings.skipped.push(entry)
    else if (model === null) findings.skipped.push({ name: entry.name, reason: 'names no model for certain' })
    else quotesByModel.set(model, [...(quotesByModel.get(model) ?? []), entry])
  }

  let prices = [...stored]
  const inForce = ({ periods }: ListedModel) =>
    periods.findLast(({ from }) => (from ?? '') <= reading.from) ?? periods[0]
  for (const [model, listed] of quotesByModel) {
    const quotes = mostExact(listed, model)
    const isDisputed = (reason: string | null) => reason !== null && findings.conflicts.push({ model, reason }) > 0
    const price: RefreshedPrice = { model, ...reading, ...merge(quotes, reading.from) }
    if (isDisputed(disagreement(quotes) ?? implausibility(price.rates))) continue

    const known = book.find(model)
    if (known && isDisputed(endedTier(price, known, inForce(known)))) price.longContext = undefined
    if (known && isDisputed(otherResidency(price, known))) price.usResidencyMultiplier = undefined
    if (known && isDisputed(otherPriority(price, inForce(known)))) price.fastMultiplier = undefined

    const [refreshed] = bookWith([...stored, price]).search(model) as [ListedModel]
    if (refreshed.periods.length === known?.periods.length) {
      findings.unchanged.push(model)
      prices = confirmed(prices, price, inForce(known))
    } else if (!known || !isDisputed(staleness(price, inForce(known)))) {
      findings.changes.push({ model, before: known ? inForce(known) : null, after: inForce(refreshed) })
      prices.push(price)
    }
  }
  return { findings, prices }
}

function bookWith(refreshed: readonly RefreshedPrice[]): PriceBook {
  return createPriceBook({ refreshed, tables: [otherMakers] })
}

/** Other makers' previews and old releases stay in a feed at their old prices, so the model's own entry comes first. */
function mostExact(quotes: Quote[], model: string): Quote[] {
  const own = quotes.filter(({ name }) => `/${name.toLowerCase()}`.endsWith(`/${model}`))
  return makerOf(model) === 'anthropic' || own.length === 0 ? quotes : own
}

/** All that some entries, which agree, state between them. */
function merge(quotes: readonly Quote[], now: string): Omit<RefreshedPrice, 'model' | keyof Reading> {
  const first = <TValue>(pick: (quote: Quote) => TValue) => quotes.map(pick).find((value) => value !== undefined)
  const latest =
    quotes
      .map(({ asOf = now }) => asOf)
      .sort()
      .at(-1) ?? now
  return {
    asOf: latest < now ? latest : now,
    rates: {
      ...(quotes[0] as Quote).rates,
      cacheWrite5m: first(({ rates }) => rates.cacheWrite5m),
      cacheWrite1h: first(({ rates }) => rates.cacheWrite1h),
      cacheRead: first(({ rates }) => rates.cacheRead),
    },
    longContext: first((quote) => quote.longContext),
    fastMultiplier: first((quote) => quote.fastMultiplier),
    usResidencyMultiplier: first((quote) => quote.usResidencyMultiplier),
  }
}

/** A feed that repeats its own price makes it younger, without a new period. */
function confirmed(
  prices: RefreshedPrice[],
  { model, source, asOf }: RefreshedPrice,
  current: PricePeriod,
): RefreshedPrice[] {
  const latest = prices.findLast((price) => price.model === model)
  const isRepeated = latest?.source === source && current.origins.input.source === source && latest.asOf < asOf
  return isRepeated ? prices.with(prices.indexOf(latest), { ...latest, asOf }) : prices
}

/** The id of the model that a feed means, known or new. `null` if that is not certain. */
function matchModel(name: string, book: PriceBook): string | null {
  if ((makerOf(name) ?? 'anthropic') === 'anthropic') return matchClaude(name, book)
  return book.find(name)?.id ?? OTHERS_NAME.exec(name.toLowerCase())?.groups?.undated ?? null
}

function matchClaude(name: string, book: PriceBook): string | null {
  const parts = NAME.exec(name.toLowerCase())?.groups
  if (parts === undefined) return null
  const [major, minor = '0'] = [parts.major ?? parts.leadingMajor, parts.minor ?? parts.leadingMinor]
  const undated = `claude-${parts.family ?? parts.trailingFamily}-${major}${minor === '0' ? '' : `-${minor}`}`
  // Another date on a known model may be another release. A new model's spellings are all filed under one id.
  return book.search(undated).length === 0 ? undated : book.modelId(undated + (parts.date ?? ''))
}
