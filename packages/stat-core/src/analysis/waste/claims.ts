import type { Nanodollars } from '../../pricing/money.ts'
import { getOrAdd } from '../../support/collections.ts'
import type { Run, Turn } from '../model.ts'

/** The patterns of avoidable spending that are looked for. */
export type WasteKind =
  'retry-loop' | 'cache-expired' | 'model-switch' | 'repeated-read' | 'large-result' | 'dear-subagent'

/** One case of waste. */
export interface Incident {
  kind: WasteKind
  /** The tool or agent type that it is grouped under. */
  subject: string | null
  run: Run
  at: number
  filePath: string | null
  tokens: number | null
  requests: number
  cost: Nanodollars
}

type Part = 'read' | 'write' | 'rest'

/** Findings draw on what each request really cost, and what one has drawn is gone. So no dollar is claimed twice. */
export class Claims {
  readonly #left = new Map<Turn, Record<Part, Nanodollars>>()

  /** Returns how much of the amount was still there. */
  take(turn: Turn, part: Part, amount: number): Nanodollars {
    if (!turn.isInScope || !(amount > 0)) return 0
    const left = getOrAdd(this.#left, turn, () => ({
      read: turn.readCost,
      write: turn.writeCost,
      rest: turn.cost - turn.readCost - turn.writeCost,
    }))
    const taken = Math.min(left[part], Math.round(amount))
    left[part] -= taken
    return taken
  }

  takeShare(turn: Turn, share: number): Nanodollars {
    const rest = turn.cost - turn.readCost - turn.writeCost
    return (
      this.take(turn, 'read', turn.readCost * share) +
      this.take(turn, 'write', turn.writeCost * share) +
      this.take(turn, 'rest', rest * share)
    )
  }
}
