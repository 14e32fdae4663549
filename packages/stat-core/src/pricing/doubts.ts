// Prices that are valid, and probably not what their author meant.

import { nearestName } from '../support/nearest.ts'
import { type ListedModel, RATE_NAMES } from './models.ts'
import { otherMakers } from './other-makers.ts'
import { createPriceBook, type PriceBook } from './price-book.ts'

/** In dollars per million tokens. No real rate is this low, and any real one per token is lower. */
const LEAST_RATE = 0.001
/** A rate per thousand tokens is a thousandth of the real one. No discount comes near. */
const LEAST_SHARE = 0.01
const MOST_TYPING_EDITS = 3

/**
 * A sentence for each of the user's own prices that looks mistyped. With `modelsInUse`, that is any price for an unknown
 * model that is not among them. Without, it is one whose name is nearly a known model's.
 */
export async function priceDoubts(book: PriceBook, modelsInUse?: () => Promise<string[]>): Promise<string[]> {
  const own = book.overridden
  if (own.length === 0) return []
  const builtIn = createPriceBook({ tables: [otherMakers] })
  const usual = ({ id }: ListedModel) => builtIn.find(id) ?? undefined
  const unknown = own.filter((model) => usual(model)?.id !== model.id)
  const used = unknown.length === 0 ? [] : ((await modelsInUse?.()) ?? [])
  // Other makers' names are so short and so many that a real one is always near another.
  const known = unknown.length === 0 ? [] : book.search('claude').filter((model) => !unknown.includes(model))
  const names = [...used, ...known.map(({ id }) => id)]
  return [
    ...own.flatMap((model) => wrongUnit(model, usual(model)) ?? []),
    ...unknown.flatMap(({ id }) => {
      if (used.includes(id)) return []
      const meant = nearestName(undated(id), names.map(undated), MOST_TYPING_EDITS)
      const remedy = meant === undefined ? 'Check its spelling.' : `Did you mean "${meant}"?`
      if (used.length > 0) return `The price of "${id}" applies to no stored request. ${remedy}`
      return meant === undefined ? [] : `The price of "${id}" is for no known model. ${remedy}`
    }),
  ]
}

function undated(id: string): string {
  return id.replace(/-\d{8}$/, '')
}

function wrongUnit({ id, periods }: ListedModel, usual: ListedModel | undefined): string | null {
  for (const { rates, origins } of periods) {
    for (const name of RATE_NAMES) {
      const rate = rates[name]
      const least = usual ? LEAST_SHARE * Math.min(...usual.periods.map((period) => period.rates[name])) : 0
      if (origins[name].source !== 'config' || rate === 0 || rate >= Math.max(least, LEAST_RATE)) continue
      const [unit, factor] = rate < (least > 0 ? least / 1000 : LEAST_RATE) ? ['token', 1e6] : ['thousand tokens', 1e3]
      const typed = rate.toFixed(12).replace(/0+$/, '')
      return `The price of "${id}" has ${name} at $${typed} per million tokens. If that is per ${unit}, write ${Number((rate * factor).toPrecision(6))}, and likewise for its other rates.`
    }
  }
  return null
}
