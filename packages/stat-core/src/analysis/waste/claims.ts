import type { Run, Turn } from '../../model/session.ts'
import type { Nanodollars } from '../../model/tokens.ts'
import { getOrAdd, sumOf } from '../../support/collections.ts'

/** The patterns of avoidable spending that are looked for. */
export type WasteKind =
  'retry-loop' | 'cache-expired' | 'cache-broken' | 'model-switch' | 'repeated-read' | 'large-result' | 'dear-subagent'

/** The names of a run, without its requests and calls. */
export type Place = Pick<Run, 'source' | 'sessionId' | 'agent' | 'description'>

export function placeOf({ source, sessionId, agent, description }: Run): Place {
  return { source, sessionId, agent, description }
}

/** One case of waste. */
export interface Incident {
  kind: WasteKind
  /** The tool, agent type or cause that it is grouped under. */
  subject: string | null
  place: Place
  at: number
  filePath: string | null
  program?: string | null
  /** Whether a cache that lasts an hour would have been warm. */
  isWithinHour?: boolean
  tokens: number | null
  requests: number
  cost: Nanodollars
}

const PARTS = ['read', 'write', 'rest'] as const

type Part = (typeof PARTS)[number]

/** For each part of some requests, what it cost and then what is left of it. */
export type Unclaimed = Nanodollars[]

/** Findings draw on what each request really cost, and what one has drawn is gone. So no dollar is claimed twice. */
export class Claims {
  readonly #left = new Map<Turn, Record<Part, Nanodollars>>()

  /** Returns how much of the amount was still there. */
  take(turn: Turn, part: Part, amount: number): Nanodollars {
    if (!turn.isInScope || !(amount > 0)) return 0
    const left = getOrAdd(this.#left, turn, () => partsOf(turn))
    const taken = Math.min(left[part], Math.round(amount))
    left[part] -= taken
    return taken
  }

  takeShare(turn: Turn, share: number): Nanodollars {
    const costs = partsOf(turn)
    return sumOf(PARTS, (part) => this.take(turn, part, costs[part] * share))
  }

  /** For the last finding, which knows its share only when every session has been seen. */
  unclaimedOf(turns: readonly Turn[]): Unclaimed {
    const unclaimed: Unclaimed = []
    for (const turn of turns) {
      if (!turn.isInScope) continue
      const costs = partsOf(turn)
      const left = this.#left.get(turn) ?? costs
      for (const part of PARTS) unclaimed.push(costs[part], left[part])
    }
    return unclaimed
  }
}

/** What `takeShare` would give for those requests. */
export function shareOf(unclaimed: Unclaimed, share: number): Nanodollars {
  let sum = 0
  for (let index = 0; index < unclaimed.length; index += 2) {
    sum += Math.min(unclaimed[index + 1] as number, Math.round((unclaimed[index] as number) * share))
  }
  return sum
}

function partsOf({ costInScope, readCost, writeCost }: Turn): Record<Part, Nanodollars> {
  return { read: readCost, write: writeCost, rest: costInScope - readCost - writeCost }
}
