import {
  betOnRise,
  entryStake,
  noWinnings,
  onsetOfRise,
  type Rank,
  Ranking,
  type Winnings,
} from '@interkit/stat-core/internal/statistics'
import { quantile, summarize } from '@interkit/stat-core/statistics'
import { type Fall, fallFrom, type Point, Recovery } from './recovery.ts'

/** How many of the latest samples a new one is ranked against. */
const REMEMBERED = 1000
/** Fewer samples are no level to move away from. */
const LEAST_LEVEL = 20
/** A level that has lasted this many times as long as the one before is the metric's own, and its verdict is about it. */
const OUTLASTED = 10

/** Where a metric moved to another level. Places are counted in observations. */
export interface Change {
  direction: 'improving' | 'regressing'
  index: number
  at: number | null
  /** Where the level before it began. */
  previousIndex: number
}

/** Plain data, from which a watch goes on. */
export interface WatchState {
  /** The latest samples at the present level. */
  points: Point[]
  /** Where that level began, and how many samples it has had. */
  start: number
  seen: number
  regressing: Winnings
  improving: Winnings
  /** The one to tell of. */
  change: Change | null
  /** The latest regression, until the metric is back where it was. */
  fall: Fall | null
}

export interface WatchSettings {
  /** The chance of ever seeing a change where there is none, half of it in each direction. */
  alpha: number
  /** The quantile of badness that the metric is about, if not its mean. */
  level: number | null
  /** Regressions that had been noticed by one of these times are accepted. */
  acknowledged: readonly number[]
}

/** Follows a metric's samples in time order, and notices when they move to another level. */
export class Watch {
  readonly state: WatchState
  readonly #settings: WatchSettings
  #ranking: Ranking
  #recovery: Recovery | null

  constructor(settings: WatchSettings, from?: WatchState) {
    const { points = [], regressing = noWinnings(), improving = noWinnings(), fall = null } = from ?? {}
    this.state = {
      points: [...points],
      start: from?.start ?? 0,
      seen: from?.seen ?? 0,
      regressing: [...regressing],
      improving: [...improving],
      change: from?.change ?? null,
      fall: fall && { ...fall, excesses: [...fall.excesses] },
    }
    this.#settings = settings
    this.#ranking = new Ranking(points.map(badnessOf))
    this.#recovery = this.state.fall && new Recovery(this.state.fall)
  }

  add(point: Point): void {
    const { state } = this
    const [badness, index, at] = point
    this.acknowledgeBefore(at ?? 0)
    const { change } = state
    if (change !== null && index - change.index > OUTLASTED * (change.index - change.previousIndex)) this.#settle()
    const [above, atOrAbove] = this.#ranking.rankOf(badness)
    this.#ranking.add(badness)
    if (state.points.push(point) > REMEMBERED) this.#ranking.remove(badnessOf(state.points.shift() as Point))

    if (++state.seen <= LEAST_LEVEL) return
    const stake = entryStake(state.seen - LEAST_LEVEL - 1)
    const goal = 2 / this.#settings.alpha
    const isWorse = betOnRise(state.regressing, stake, above, atOrAbove) >= goal
    const isBetter = betOnRise(state.improving, stake, 1 - atOrAbove, 1 - above) >= goal
    if (state.fall !== null && this.#recovery?.isCompleteWith(badness)) this.#recover(state.fall)
    else if (isWorse || isBetter) this.#notice(isWorse ? 'regressing' : 'improving')
  }

  acknowledgeBefore(time: number): void {
    const { change, points } = this.state
    if (change?.direction !== 'regressing') return
    const latest = points.at(-1)?.[2] ?? 0
    if (this.#settings.acknowledged.some((at) => at >= latest && at < time)) this.state.change = null
  }

  #notice(direction: Change['direction']): void {
    const { state } = this
    const { points } = state
    const ranks = points.map(([badness]): Rank => {
      const [above, atOrAbove] = this.#ranking.rankOf(badness)
      return direction === 'regressing' ? [above, atOrAbove] : [1 - atOrAbove, 1 - above]
    })
    const { onset, tail } = onsetOfRise(ranks, LEAST_LEVEL)
    const [before, since] = [points.slice(0, onset), points.slice(onset)]
    state[direction] = noWinnings()
    // A wider spread also brings more extreme values, and is no change of level.
    const rise = this.#levelOf(since) - this.#levelOf(before)
    if (!(direction === 'regressing' ? rise > 0 : rise < 0)) return

    const [, index, at] = since[0] as Point
    // A regression stands until it is over or acknowledged, whatever else happens meanwhile.
    if (state.change?.direction !== 'regressing') {
      state.change = { direction, index, at, previousIndex: state.start }
      if (direction === 'regressing') {
        state.fall = fallFrom(before, state.start, tail, since.length)
        this.#recovery = new Recovery(state.fall)
      }
    }
    this.#restart(since, index)
  }

  #recover({ before, start, stretch }: Fall): void {
    this.#restart([...before, ...this.state.points.slice(-stretch)].slice(-REMEMBERED), start)
    this.#settle()
  }

  #settle(): void {
    this.state.change = this.state.fall = this.#recovery = null
  }

  #restart(points: Point[], start: number): void {
    Object.assign(this.state, { points, start, seen: points.length, regressing: noWinnings(), improving: noWinnings() })
    this.#ranking = new Ranking(points.map(badnessOf))
  }

  #levelOf(points: readonly Point[]): number {
    const values = Float64Array.from(points, badnessOf)
    const { level } = this.#settings
    return (level === null ? summarize(values).mean : quantile(values.sort(), level)) ?? Number.NaN
  }
}

function badnessOf([badness]: Point): number {
  return badness
}
