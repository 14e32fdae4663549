import { type Nanodollars, totalCost } from '../pricing/money.ts'
import type { PriceBook } from '../pricing/price-book.ts'
import { groupBy } from '../support/collections.ts'
import { type Quantities, totalTokens } from '../tokens.ts'
import type { CostStateFact } from '../transcript/facts.ts'
import { inheritedTotal, lineagesOf } from './lineage.ts'
import { absorb, addQuantities, type ModelQuantities, netCacheWrites, positivePart } from './model-quantities.ts'

/** What a session's lines account for, under one model. */
export interface Itemised extends Quantities {
  sessionId: string
  model: string
  requestedModel: string | null
}

/** What the client's own total holds for a session and model, and no line itemises. */
export interface Unattributed extends Quantities {
  sessionId: string
  model: string
  /** When the session's last total was written. */
  at: number
  /** `null` if the model has no price. */
  cost: Nanodollars | null
}

interface Account {
  sessionId: string
  at: number
  /** Whether its total starts from nothing that is known. */
  isRoot: boolean
  /** Billed less itemised. */
  balance: ModelQuantities
}

/** Compares the client's totals with the itemised requests. Every doubt is settled toward the smaller gap. */
export function reconcile(
  states: readonly CostStateFact[],
  itemised: Iterable<Itemised>,
  book: PriceBook,
): Unattributed[] {
  const itemisedBySession = groupBy(itemised, (item) => item.sessionId)
  return lineagesOf(states).flatMap((lineage) => {
    const accounts = openAccounts(lineage, book)
    const billedModels = new Set(lineage.flatMap(({ models }) => models.map(([model]) => book.modelId(model))))
    for (const account of accounts) {
      for (const item of itemisedBySession.get(account.sessionId) ?? []) {
        addQuantities(account.balance, billedAs(item, billedModels, book), item, -1)
      }
      account.balance.forEach(netCacheWrites)
    }
    return settle(accounts).flatMap((account) => priceGaps(account, book))
  })
}

/** The client files usage under the model that it asked for, which need not be the one that answered. */
function billedAs(item: Itemised, billedModels: ReadonlySet<string>, book: PriceBook): string {
  const requested = item.requestedModel === null ? null : book.modelId(item.requestedModel)
  return requested !== null && billedModels.has(requested) && !billedModels.has(item.model) ? requested : item.model
}

function openAccounts(lineage: CostStateFact[], book: PriceBook): Account[] {
  const bySession = groupBy(lineage, (state) => state.sessionId)
  for (const ancestor of lineage.flatMap((state) => state.ancestors)) {
    if (!bySession.has(ancestor)) bySession.set(ancestor, [])
  }

  return [...bySession].map(([sessionId, states]) => {
    const account: Account = { sessionId, at: 0, isRoot: true, balance: new Map() }
    const post = (state: CostStateFact | null | undefined, sign: 1 | -1) => {
      for (const [model, quantities] of state?.models ?? [])
        addQuantities(account.balance, book.modelId(model), quantities, sign)
    }
    // A total is cumulative while its start time stays. A new start time means that it began again.
    for (const run of groupBy(states, (state) => state.startTime).values()) {
      const inherited = run[0] === undefined ? null : inheritedTotal(run[0], lineage)
      post(run.at(-1), 1)
      post(inherited, -1)
      account.isRoot &&= inherited === null
    }
    for (const state of states) account.at = Math.max(account.at, state.at)
    return account
  })
}

/** Leaves each account with its gap alone. */
function settle(accounts: Account[]): Account[] {
  // Lines that one session holds beyond its own total are inside a relative's: copied history, or a lost parent's.
  const surplus: ModelQuantities = new Map()
  for (const { balance } of accounts) {
    for (const [model, quantities] of positivePart(balance, -1)) addQuantities(surplus, model, quantities, 1)
  }

  // Forks of a parent whose total is lost all carry that total, so only the largest of their gaps is certain.
  const claimedByRoots: ModelQuantities = new Map()
  return accounts.map((account) => {
    const gap = positivePart(account.balance, 1)
    if (account.isRoot) {
      absorb(gap, positivePart(claimedByRoots, 1))
      for (const [model, quantities] of gap) addQuantities(claimedByRoots, model, quantities, 1)
    }
    absorb(gap, surplus)
    return { ...account, balance: gap }
  })
}

function priceGaps({ sessionId, at, balance }: Account, book: PriceBook): Unattributed[] {
  return [...balance]
    .filter(([, gap]) => totalTokens(gap) + gap.webSearches > 0)
    .map(([model, gap]) => {
      const cost = book.priceAtStandardRates(model, gap, at)
      return { sessionId, model, at, ...gap, cost: cost === null ? null : totalCost(cost) }
    })
}
