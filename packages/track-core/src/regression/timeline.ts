import { counterOf } from '../definition/bounds.ts'
import type { MetricDefinition } from '../definition/definition.ts'
import type { Measurement } from '../verdict/pool.ts'
import { levelOf, scaleOf } from '../verdict/scale.ts'
import { type Change, Watch, type WatchSettings, type WatchState } from './watch.ts'

/** A session that comes back after this many others is a new sample, so that the past can be closed. */
const OPEN = 1000

/** A sample that may still grow. */
type OpenSample = [badness: number, index: number, at: number | null, count: number, sessionId: string | null]

/** Plain data, from which a timeline goes on. */
export interface TimelineState {
  observations: number
  open: OpenSample[]
  watch: WatchState
}

/** Turns observations in time order into samples, for a watch. */
export class Timeline {
  readonly state: TimelineState
  readonly #settings: WatchSettings
  readonly #watch: Watch
  readonly #bySession = new Map<string, OpenSample>()
  readonly #badnessOf: (value: number) => number
  readonly #isIndependent: boolean

  constructor(definition: MetricDefinition, settings: Omit<WatchSettings, 'level'>, from?: TimelineState) {
    const [asCounted, { to }, level] = [counterOf(definition), scaleOf(definition), levelOf(definition)]
    const sign = definition.direction === 'higher' && level === null ? -1 : 1
    this.#badnessOf = (value) => sign * to(asCounted(value))
    this.#isIndependent = definition.independent === true
    this.#settings = { alpha: settings.alpha, acknowledged: settings.acknowledged, level }
    this.#watch = new Watch(this.#settings, from?.watch)
    this.state = { observations: from?.observations ?? 0, open: from?.open ?? [], watch: this.#watch.state }
    for (const sample of this.state.open) if (sample[4] !== null) this.#bySession.set(sample[4], sample)
  }

  add(measurement: Measurement, at: number | null): void {
    const { state } = this
    const index = state.observations++
    const badness = this.#badnessOf(measurement.value)
    if (Number.isNaN(badness)) return
    const sessionId = (!this.#isIndependent && measurement.sessionId) || null
    const known = sessionId === null ? undefined : this.#bySession.get(sessionId)
    if (known !== undefined) {
      known[0] += (badness - known[0]) / ++known[3]
      return
    }
    const sample: OpenSample = [badness, index, at, 1, sessionId]
    if (sessionId !== null) this.#bySession.set(sessionId, sample)
    if (state.open.push(sample) <= OPEN) return
    const oldest = state.open.shift() as OpenSample
    if (oldest[4] !== null) this.#bySession.delete(oldest[4])
    close(oldest, this.#watch)
  }

  /** With the open samples as they stand. */
  change(): Change | null {
    const watch = new Watch(this.#settings, this.#watch.state)
    for (const sample of this.state.open) close(sample, watch)
    watch.acknowledgeBefore(Number.POSITIVE_INFINITY)
    return watch.state.change
  }
}

/** Rounded, so that the order in which a session's values were added up cannot break a tie. */
function close([badness, index, at, count]: OpenSample, watch: Watch): void {
  watch.add([count === 1 ? badness : Number(badness.toPrecision(12)), index, at])
}
