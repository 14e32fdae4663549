import type { Nanodollars } from '../../model/tokens.ts'
import { compareText } from '../../support/collections.ts'
import type { Incident } from './claims.ts'

/** The cases of one kind and subject. A team has millions, so only sums and the dearest are held. */
export class Cases {
  count = 0
  cost: Nanodollars = 0
  withinHour = 0
  readonly costByProgram = new Map<string, Nanodollars>()
  readonly #most: number
  readonly #held: Incident[] = []
  #leastHeld = 0

  constructor(most: number) {
    this.#most = most
  }

  add(incident: Incident): void {
    const { cost, program, isWithinHour } = incident
    this.count++
    this.cost += cost
    if (isWithinHour) this.withinHour++
    if (program) this.costByProgram.set(program, (this.costByProgram.get(program) ?? 0) + cost)
    if (cost < this.#leastHeld || this.#held.push(incident) <= 10 * this.#most) return
    this.#held.sort(dearestFirst).length = this.#most
    this.#leastHeld = (this.#held.at(-1) as Incident).cost
  }

  get dearest(): [Incident, ...Incident[]] {
    return this.#held.sort(dearestFirst).slice(0, this.#most) as [Incident, ...Incident[]]
  }
}

function dearestFirst(a: Incident, b: Incident): number {
  return b.cost - a.cost || a.at - b.at || compareText(a.place.sessionId, b.place.sessionId)
}
