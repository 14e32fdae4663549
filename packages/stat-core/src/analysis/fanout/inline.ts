import type { Nanodollars } from '../../pricing/money.ts'
import type { PriceBook } from '../../pricing/price-book.ts'
import { UNKNOWN_AGENT_TYPE } from '../../transcript/agent-meta.ts'
import { firstTurnAfter, nextCompactionAt, type Run } from '../model.ts'
import { isCacheLongLived, standardRates } from '../rates.ts'

export interface InlineEstimate {
  cost: Nanodollars
  /** What the subagent's context grew by, which the parent never had to hold. */
  keptOutTokens: number
  /** Whether it ran on another model than its parent. */
  changesModel: boolean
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
  // Nothing shows that anyone dispatched it. Old clients' warm-up requests look like this.
  if (run.agent === UNKNOWN_AGENT_TYPE) return null
  const dispatchIndex = firstTurnAfter(parent, run.startedAt ?? first.startedAt) - 1
  const dispatch = parent.turns[dispatchIndex]
  const rates = dispatch && standardRates(dispatch, isCacheLongLived(parent.turns, dispatchIndex), book)
  if (!dispatch || !rates) return null

  let cost = 0
  let grown = 0
  for (const turn of turns) {
    const added = Math.max(0, turn.context - first.context)
    cost +=
      (dispatch.context + Math.min(grown, added)) * rates.read +
      Math.max(0, added - grown) * rates.write +
      turn.outputTokens * rates.output
    grown = added
  }
  const laterTurns = firstTurnAfter(parent, nextCompactionAt(parent, last.at)) - firstTurnAfter(parent, last.at)
  return {
    cost: cost + grown * rates.read * laterTurns,
    keptOutTokens: grown,
    changesModel: first.model !== dispatch.model,
  }
}
