import { chanceInTail, Ranking } from '@interkit/stat-core/internal/statistics'

const STRETCH = { least: 50, most: 1000 }
const ROUNDING = 1e-9

/** A sample, placed by its first observation. Higher is worse. */
export type Point = readonly [badness: number, index: number, at: number | null]

/** What it takes to tell that a regression is over. Plain data. */
export interface Fall {
  /** The samples before it, and where their level began. */
  before: Point[]
  start: number
  /** The share of those, from the worst, among which the regression showed. */
  tail: number
  /** How many samples in a row must be as good as those. */
  stretch: number
  /** For each of the latest, how much worse it ranks than is usual, and how much more it is in that tail. */
  excesses: [rank: number, tail: number][]
}

/** A regression that was slow to show is as slow to rule out. */
export function fallFrom(before: Point[], start: number, tail: number, samplesToNotice: number): Fall {
  const stretch = Math.min(Math.max(STRETCH.least, 3 * samplesToNotice), STRETCH.most)
  return { before, start, tail, stretch, excesses: [] }
}

/** Ranks samples against those from before a regression. */
export class Recovery {
  readonly #fall: Fall
  readonly #ranking: Ranking
  #rank = 0
  #tail = 0

  constructor(fall: Fall) {
    this.#fall = fall
    this.#ranking = new Ranking(fall.before.map(([badness]) => badness))
    for (const excess of fall.excesses) this.#count(excess, 1)
  }

  isCompleteWith(badness: number): boolean {
    const { tail, stretch, excesses } = this.#fall
    const [above, atOrAbove] = this.#ranking.rankOf(badness)
    const excess: [number, number] = [1 - above - atOrAbove, chanceInTail(tail, above, atOrAbove) - tail]
    this.#count(excess, 1)
    if (excesses.push(excess) > stretch) this.#count(excesses.shift() as [number, number], -1)
    return excesses.length === stretch && this.#rank <= ROUNDING && this.#tail <= ROUNDING
  }

  #count([rank, tail]: [number, number], sign: number): void {
    this.#rank += sign * rank
    this.#tail += sign * tail
  }
}
