import { UNKNOWN_AGENT_TYPE } from '../../model/facts.ts'
import { firstTurnAfter, nextCompactionAt, type Run } from '../../model/session.ts'
import type { Nanodollars } from '../../model/tokens.ts'
import type { PriceBook } from '../../pricing/price-book.ts'
import { isCacheLongLived, ratesOf, type UnitRates } from '../rates.ts'

export interface InlineEstimate {
  cost: Nanodollars
  /** What the subagent's context grew by, which the parent never had to hold. */
  keptOutTokens: number
  /** The same at the subagent's own model, which takes the choice of model out of the comparison. */
  costOnOwnModel: Nanodollars
}

/**
 * What the parent would have paid to make the same requests itself: on its own model, on top of its own context
 * in place of the subagent's start-up prompt, and then carrying what was added until its next compaction.
 * `null` if the parent's state is unknown or either has no price.
 */
export function estimateInline(run: Run, book: PriceBook): InlineEstimate | null {
  const { parent, turns } = run
  const [first, last] = [turns[0], turns.at(-1)]
  if (parent === null || first === undefined || last === undefined || turns.some((turn) => !turn.isPriced)) return null
  // Nothing shows that anyone dispatched it.
  if (run.agent === UNKNOWN_AGENT_TYPE) return null
  const dispatchIndex = firstTurnAfter(parent, run.startedAt ?? first.startedAt) - 1
  const dispatch = parent.turns[dispatchIndex]
  const isLongLived = isCacheLongLived(parent.turns, dispatchIndex)
  const [parentRates, ownRates] = [dispatch && ratesOf(dispatch, isLongLived, book), ratesOf(first, isLongLived, book)]
  if (!dispatch || !parentRates || !ownRates) return null

  let [read, written, output, extraCost, grown] = [0, 0, 0, 0, 0]
  for (const turn of turns) {
    const added = Math.max(0, turn.context - first.context)
    read += dispatch.context + Math.min(grown, added)
    written += Math.max(0, added - grown)
    output += turn.outputTokens
    extraCost += turn.extraCost
    grown = added
  }
  read += grown * (firstTurnAfter(parent, nextCompactionAt(parent, last.at)) - firstTurnAfter(parent, last.at))
  const costAt = (rates: UnitRates) => read * rates.read + written * rates.write + output * rates.output + extraCost
  return { cost: costAt(parentRates), costOnOwnModel: costAt(ownRates), keptOutTokens: grown }
}
