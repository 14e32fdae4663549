// An e-detector on ranks. While nothing changes, a value's rank among those before it is uniform, whatever their
// distribution. So bets that values will rank high are fair, and their winnings are evidence of a rise. A new bettor
// joins at every value (Shiryaev and Roberts), each with less money than the last, so that all of it adds up to 1.

/** The share of values that are above one, and that are at or above it. With ties, its rank is anywhere between. */
export type Rank = readonly [above: number, atOrAbove: number]

/** That `share` of the values will fall in what has been the top `tail`: what it pays for one there, and elsewhere. */
const tailBets = (tail: number, ...shares: number[]): Bet[] =>
  shares.map((share) => ({ tail, best: share / tail, worst: (1 - share) / (1 - tail) }))

/** That values will rank higher throughout. */
const slopeBet = (slope: number): Bet => ({ tail: 1, best: 1 + slope, worst: 1 - slope })

interface Bet {
  tail: number
  best: number
  worst: number
}

const BETS: readonly Bet[] = [
  ...tailBets(0.01, 0.1, 0.7),
  ...tailBets(0.04, 0.25),
  ...tailBets(0.07, 0.3, 0.9),
  ...tailBets(0.13, 0.4),
  ...tailBets(0.25, 0.9),
  ...tailBets(0.5, 0.9),
  ...tailBets(0.8, 0.98),
  slopeBet(0.45),
  slopeBet(0.9),
]
/** Half of the money joins within the first three times this many values. */
const PATIENCE = 100

/** What each kind of bet has made so far. */
export type Winnings = number[]

export function noWinnings(): Winnings {
  return BETS.map(() => 0)
}

/** The money that joins at a value, counted from 0. */
export function entryStake(position: number): number {
  return Math.sqrt(PATIENCE / (PATIENCE + position)) - Math.sqrt(PATIENCE / (PATIENCE + position + 1))
}

/** Settles the bets on one more value, and gives their sum. Without a rise, it reaches `1 / alpha` in `alpha` of runs. */
export function betOnRise(winnings: Winnings, stake: number, above: number, atOrAbove: number): number {
  let sum = 0
  for (let index = 0; index < BETS.length; index++) {
    const won = ((winnings[index] as number) + stake) * payout(BETS[index] as Bet, above, atOrAbove)
    winnings[index] = won
    sum += won
  }
  return sum / BETS.length
}

/** Where a rise most likely began, no earlier than `earliest`, and in which top share of the values it shows best. */
export function onsetOfRise(ranks: readonly Rank[], earliest: number): { onset: number; tail: number } {
  let best = { onset: ranks.length - 1, tail: 0.5, gain: Number.NEGATIVE_INFINITY }
  for (const bet of BETS) {
    let gain = 0
    for (let onset = ranks.length - 1; onset >= earliest; onset--) {
      gain += Math.log(payout(bet, ...(ranks[onset] as Rank)))
      if (gain > best.gain) best = { onset, tail: bet.tail === 1 ? 0.5 : bet.tail, gain }
    }
  }
  return best
}

/** The chance that a value is in the top `tail`, were its ties broken at random. */
export function chanceInTail(tail: number, above: number, atOrAbove: number): number {
  return atOrAbove <= tail ? 1 : above >= tail ? 0 : (tail - above) / (atOrAbove - above)
}

function payout({ tail, best, worst }: Bet, above: number, atOrAbove: number): number {
  return worst + (best - worst) * (tail === 1 ? 1 - (above + atOrAbove) / 2 : chanceInTail(tail, above, atOrAbove))
}

/** Values in ascending order, which new ones are ranked against. */
export class Ranking {
  #sorted: Float64Array
  #length: number

  constructor(values: readonly number[]) {
    this.#sorted = Float64Array.from(values).sort()
    this.#length = values.length
  }

  /** As if it were one of them. */
  rankOf(value: number): Rank {
    const length = this.#length
    return [(length - this.#countUpTo(value, true)) / (length + 1), 1 - this.#countUpTo(value, false) / (length + 1)]
  }

  add(value: number): void {
    if (this.#length === this.#sorted.length) {
      const full = this.#sorted
      this.#sorted = new Float64Array(2 * full.length + 64)
      this.#sorted.set(full)
    }
    const place = this.#countUpTo(value, true)
    this.#sorted.copyWithin(place + 1, place, this.#length++)[place] = value
  }

  remove(value: number): void {
    const next = this.#countUpTo(value, true)
    this.#sorted.copyWithin(next - 1, next, this.#length--)
  }

  #countUpTo(value: number, withTies: boolean): number {
    const sorted = this.#sorted
    let from = 0
    let to = this.#length
    while (from < to) {
      const middle = (from + to) >>> 1
      const other = sorted[middle] as number
      if (other < value || (withTies && other === value)) from = middle + 1
      else to = middle
    }
    return from
  }
}
