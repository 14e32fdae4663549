import { counterOf } from '../definition/bounds.ts'
import type { MetricDefinition } from '../definition/definition.ts'
import { estimateOf } from '../verdict/estimate.ts'
import type { Measurement } from '../verdict/pool.ts'
import { gather } from '../verdict/samples.ts'
import type { Change } from './watch.ts'

/** At most this many observations are behind each of `earlier` and `later`. */
const LEVEL_OBSERVATIONS = 2000
export const LATEST_OBSERVATIONS = 2 * LEVEL_OBSERVATIONS

/** Whether a metric has moved to another level. */
export interface Trend {
  direction: 'improving' | 'regressing' | 'unclear'
  /** The estimate before the change and since. With none, in the two halves of the latest observations. */
  earlier: number | null
  later: number | null
}

/** A change for the worse that is neither over nor acknowledged. */
export interface Regression extends Pick<Trend, 'earlier' | 'later'> {
  /** When it most likely began, in ISO 8601. `null` if the measurements have no times. */
  since: string | null
  /** How many observations there have been since, the first included. */
  observations: number
}

/** A change, with the level that came before it. */
export interface Turn extends Change {
  earlier: number | null
}

/** The end of a metric's history: at least `LATEST_OBSERVATIONS`, or all of it. */
interface Latest {
  measurements: readonly Measurement[]
  /** In the whole history. */
  observations: number
}

export function turnOf(definition: MetricDefinition, change: Change | null, all: readonly Measurement[]): Turn | null {
  if (change === null) return null
  const before = all.slice(Math.max(change.previousIndex, change.index - LEVEL_OBSERVATIONS), change.index)
  return { ...change, earlier: levelAmong(definition, before) }
}

export function trendOf(
  definition: MetricDefinition,
  turn: Turn | null,
  { measurements, observations }: Latest,
): Trend {
  if (turn !== null) {
    const since = measurements.slice(-Math.min(LEVEL_OBSERVATIONS, observations - turn.index))
    return { direction: turn.direction, earlier: turn.earlier, later: levelAmong(definition, since) }
  }
  const both = measurements.slice(-LATEST_OBSERVATIONS)
  const middle = both.length >> 1
  return {
    direction: 'unclear',
    earlier: levelAmong(definition, both.slice(0, middle)),
    later: levelAmong(definition, both.slice(middle)),
  }
}

export function regressionOf(definition: MetricDefinition, turn: Turn | null, latest: Latest): Regression | null {
  if (turn?.direction !== 'regressing') return null
  const { earlier, later } = trendOf(definition, turn, latest)
  const since = turn.at === null ? null : new Date(turn.at).toISOString()
  return { since, observations: latest.observations - turn.index, earlier, later }
}

function levelAmong(definition: MetricDefinition, measurements: readonly Measurement[]): number | null {
  const asCounted = counterOf(definition)
  const sound = measurements.filter(({ value }) => !Number.isNaN(asCounted(value)))
  return estimateOf(definition, gather(definition, sound))
}
