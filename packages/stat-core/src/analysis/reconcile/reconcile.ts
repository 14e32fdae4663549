import type { ClientTotalFact } from '../../model/facts.ts'
import {
  type Nanodollars,
  netCacheWrites,
  noQuantities,
  QUANTITY_KEYS,
  type Quantities,
  totalTokens,
} from '../../model/tokens.ts'
import { totalCost } from '../../pricing/money.ts'
import type { PriceBook } from '../../pricing/price-book.ts'
import { getOrAdd, groupBy } from '../../support/collections.ts'
import { bucketOf, HOUR } from '../../time/calendar.ts'
import { inheritedTotal, lineagesOf } from './lineage.ts'
import { addToModel, claimExcess, type ModelQuantities } from './model-quantities.ts'

/** What a session's lines account for: one request, or several of one model within a quarter of an hour. */
export interface Itemised extends Quantities {
  sessionId: string
  model: string
  requestedModel: string | null
  firstAt: number
  lastAt: number
}

/** What the client's own total holds for a session and model, and no line itemises. */
export interface Unattributed extends Quantities {
  sessionId: string
  model: string
  /** The last request before the total that revealed it. */
  at: number
  /** At standard rates. `null` if the model has no price. */
  cost: Nanodollars | null
}

/** A total has no time of its own, so it is taken to cover all work up to the next pause of this length. */
const PAUSE = HOUR

/** Compares the client's totals with the itemised requests. Where the files leave doubt, the gap is understated. */
export function reconcile(
  states: readonly ClientTotalFact[],
  itemised: readonly Itemised[],
  book: PriceBook,
): Unattributed[] {
  const itemisedIn = groupBy(
    itemised.toSorted((a, b) => a.firstAt - b.firstAt),
    (item) => item.sessionId,
  )
  return lineagesOf(states).flatMap((lineage) => {
    // Forks of a parent whose total is lost all carry that total, so only the largest of their gaps is certain.
    const claimedByRoots = new Map<number, ModelQuantities>()
    return [...groupBy(lineage, (state) => state.sessionId)].flatMap(([sessionId, totals]) => {
      const own = itemisedIn.get(sessionId) ?? []
      const [first] = totals.sort((a, b) => a.startTime - b.startTime) as [ClientTotalFact]
      const isRoot = inheritedTotal(first, lineage) === null
      if (isRoot && hasLostFirstReply(first, own)) return []

      const claimed = isRoot ? getOrAdd(claimedByRoots, first.startTime, () => new Map()) : new Map()
      const inherited = (isRoot ? first.ancestors : []).flatMap((id) =>
        coveredAt(first.ownWorkFrom ?? first.at, itemisedIn.get(id) ?? []),
      )
      return billedSoFar(totals, lineage, book).flatMap(({ total, billed }) => {
        const covered = coveredAt(total.at, own)
        const gaps = claimExcess(subtractItemised(billed, [...covered, ...inherited], book), claimed)
        return priceGaps(gaps, sessionId, lastRequestBefore(total.at, covered), book)
      })
    })
  })
}

/** An unmarked copy in another session has taken some of its requests, and nothing says how many. */
function hasLostFirstReply({ ownWorkFrom }: ClientTotalFact, own: readonly Itemised[]): boolean {
  return ownWorkFrom !== null && !own.some((item) => item.firstAt <= ownWorkFrom)
}

/** What the session itself had been billed at each of its totals. A new start time means a total that began again. */
function billedSoFar(totals: ClientTotalFact[], lineage: ClientTotalFact[], book: PriceBook) {
  const entries: [total: ClientTotalFact, sign: 1 | -1][] = []
  return totals.map((total, index) => {
    const previous = totals[index - 1]
    const base = previous?.startTime === total.startTime ? previous : inheritedTotal(total, lineage)
    entries.push([total, 1])
    if (base !== null) entries.push([base, -1])
    const billed: ModelQuantities = new Map()
    for (const [{ models }, sign] of entries) {
      for (const [model, quantities] of models) addToModel(billed, book.modelId(model), quantities, sign)
    }
    return { total, billed }
  })
}

function coveredAt(time: number, items: readonly Itemised[]): Itemised[] {
  let end = time
  return items.filter((item) => {
    const isCovered = item.firstAt < end + PAUSE
    if (isCovered) end = Math.max(end, item.lastAt)
    return isCovered
  })
}

/** To the quarter hour, which is all that reports tell apart. */
function lastRequestBefore(time: number, covered: readonly Itemised[]): number {
  const last = covered.reduce((latest, item) => Math.max(latest, item.lastAt), 0)
  const at = last > 0 ? Math.min(time, last) : time
  return bucketOf(at)
}

function subtractItemised(balance: ModelQuantities, items: readonly Itemised[], book: PriceBook): ModelQuantities {
  for (const item of items) addToModel(balance, item.model, item, -1)
  balance.forEach(netCacheWrites)

  // The client may file a request under the model that it asked for, not the one that answered.
  for (const item of items) {
    if (item.requestedModel === null) continue
    const answered = getOrAdd(balance, item.model, noQuantities)
    const moved = noQuantities()
    for (const key of QUANTITY_KEYS) moved[key] = Math.min(item[key], Math.max(0, -answered[key]))
    addToModel(balance, item.model, moved, 1)
    addToModel(balance, book.modelId(item.requestedModel), moved, -1)
  }
  balance.forEach(netCacheWrites)
  return balance
}

function priceGaps(gaps: ModelQuantities, sessionId: string, at: number, book: PriceBook): Unattributed[] {
  return [...gaps]
    .filter(([, gap]) => totalTokens(gap) + gap.webSearches > 0)
    .map(([model, gap]) => {
      const cost = book.priceAtStandardRates(model, gap, at)
      return { sessionId, model, at, ...gap, cost: cost === null ? null : totalCost(cost) }
    })
}
