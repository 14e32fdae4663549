// An e-detector on ranks. While nothing changes, a value's rank among those before it is uniform, whatever their
// distribution. So bets that values will rank high are fair, and their winnings are evidence of a rise. A new bettor
// joins at every value (Shiryaev and Roberts), each with less money than the last, so that all of it adds up to 1.

/** The share of values that are above one, and that are at or above it. With ties, its rank is anywhere between. */
export type Rank = readonly [above: number, atOrAbove: number]

/** That `share` of the values will fall in what has been the top `tail`. */
interface TailBet {
  tail: number
  share: number
}

/** That values will rank higher throughout. */
interface SlopeBet {
  tail: null
  slope: number
}

const tailBets = (tail: number, ...shares: number[]): TailBet[] => shares.map((share) => ({ tail, share }))

const BETS: readonly (TailBet | SlopeBet)[] = [
  ...tailBets(0.01, 0.1, 0.7),
  ...tailBets(0.04, 0.25),
  ...tailBets(0.07, 0.3, 0.9),
  ...tailBets(0.13, 0.4),
  ...tailBets(0.25, 0.9),
  ...tailBets(0.5, 0.9),
  ...tailBets(0.8, 0.98),
  { tail: null, slope: 0.45 },
  { tail: null, slope: 0.9 },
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
    const won = ((winnings[index] as number) + stake) * payout(BETS[index] as TailBet | SlopeBet, above, atOrAbove)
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
      if (gain > best.gain) best = { onset, tail: bet.tail ?? 0.5, gain }
    }
  }
  return best
}

/** The chance that a value is in the top `tail`, were its ties broken at random. */
export function chanceInTail(tail: number, above: number, atOrAbove: number): number {
  return atOrAbove <= tail ? 1 : above >= tail ? 0 : (tail - above) / (atOrAbove - above)
}

function payout(bet: TailBet | SlopeBet, above: number, atOrAbove: number): number {
  if (bet.tail === null) return 1 + bet.slope * (1 - above - atOrAbove)
  const chance = chanceInTail(bet.tail, above, atOrAbove)
  return (chance * bet.share) / bet.tail + ((1 - chance) * (1 - bet.share)) / (1 - bet.tail)
}

/** Values in ascending order, which new ones are ranked against. */
export class Ranking {
  readonly #sorted: number[]

  constructor(values: readonly number[]) {
    this.#sorted = [...values].sort((a, b) => a - b)
  }

  /** As if it were one of them. */
  rankOf(value: number): Rank {
    const { length } = this.#sorted
    return [(length - this.#countUpTo(value, true)) / (length + 1), 1 - this.#countUpTo(value, false) / (length + 1)]
  }

  add(value: number): void {
    this.#sorted.splice(this.#countUpTo(value, true), 0, value)
  }

  remove(value: number): void {
    this.#sorted.splice(this.#countUpTo(value, true) - 1, 1)
  }

  #countUpTo(value: number, withTies: boolean): number {
    const sorted = this.#sorted
    let from = 0
    let to = sorted.length
    while (from < to) {
      const middle = (from + to) >>> 1
      const other = sorted[middle] as number
      if (other < value || (withTies && other === value)) from = middle + 1
      else to = middle
    }
    return from
  }
}
