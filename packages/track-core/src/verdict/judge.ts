import { counted } from '@interkit/stat-core/internal'
import type { Interval } from '@interkit/stat-core/statistics'
import { ROUNDING } from '../definition/bounds.ts'
import type { MetricDefinition } from '../definition/definition.ts'
import { type Regression, regressionOf, turnOf } from '../regression/course.ts'
import { Timeline } from '../regression/timeline.ts'
import {
  aboutMore,
  boundName,
  obstacleCaveat,
  outOfRangeCaveat,
  regressionCaveat,
  scaleCaveat,
  targetCaveat,
  withCapped,
} from './caveats.ts'
import { type Bracket, provingSide, type Side } from './end.ts'
import { ALPHA, MIN_SAMPLES, statisticOf, weigh } from './estimate.ts'
import type { Measurement } from './pool.ts'
import { type Counts, gather, type Samples } from './samples.ts'

/** Green and red are proved. Yellow is undecided, or regressed. */
export type VerdictStatus = 'green' | 'yellow' | 'red' | 'insufficient' | 'untargeted'

/** Whether a metric meets its target, and on what evidence. */
export interface Verdict {
  status: VerdictStatus
  /** One line, for people. */
  reason: string
  /** What the target is for: `mean`, `capped mean`, `geometric mean`, or a quantile such as `p95`. */
  statistic: string
  /** That statistic, with every sample weighing the same. */
  estimate: number | null
  /** Around the estimate. It holds however often it is looked at. */
  interval: Interval
  /** Whether the verdict rests on the values being roughly normal, for want of a declared bound. */
  approximate: boolean
  /** Sessions, and observations that have none. */
  samples: number
  /** How many more should decide it, if they are like those so far. `null` if it is decided, or no number would. */
  samplesNeeded: number | null
  /** Observations that were cut to the cap. */
  capped: number
  /** Observations outside the declared bounds. With any, there is no verdict. */
  outOfRange: number
  /** Whether there is no verdict because the values do not fit the definition: its bounds, or its target's scale. */
  misfit: boolean
  /** Whether it has got worse, and is not back yet. If so, it is never green. */
  regressed: boolean
  regression: Regression | null
}

/** How strict a verdict is when several are read at once. */
export interface JudgeOptions {
  /** How many metrics share the 2.5% chance of a false verdict. By default, each has its own. */
  together?: number
}

/** Without a bound, only more samples give a rare bad value the chance to show. */
const MIN_APPROXIMATE_GREEN = 30
const NO_PRODUCER = 'It has no producer: nothing records it yet.'

type MetricEstimate = Counts & Bracket

type Decision = Pick<Verdict, 'status' | 'reason'> & Partial<Pick<Verdict, 'samplesNeeded' | 'approximate'>>

/**
 * Judges all of a metric's observations since its start, in time order. With bounds declared, a metric that does not
 * beat its target is ever green in at most 2.5% of cases, however often this is called as they come in.
 *
 * @example
 * const passRate = { name: 'pass_rate', direction: 'higher', target: 0.8, min: 0, max: 1 } as const
 * judge(passRate, Array(25).fill({ value: 1 })).status // 'green'
 */
export function judge(
  definition: MetricDefinition,
  measurements: readonly Measurement[],
  { together = 1 }: JudgeOptions = {},
): Verdict {
  const alpha = alphaAmong(together)
  const timeline = new Timeline(definition, { alpha, acknowledged: [] })
  for (const measurement of measurements) timeline.add(measurement, null)
  const change = timeline.change()
  const at = new Date(measurements[change?.index ?? -1]?.observedAt ?? Number.NaN).getTime()
  const turn = turnOf(definition, change && { ...change, at: Number.isNaN(at) ? null : at }, measurements)
  const regression = regressionOf(definition, turn, { measurements, observations: measurements.length })
  return conclude(definition, standingOf(definition, gather(definition, measurements), alpha), regression)
}

export function alphaAmong(metrics: number): number {
  return ALPHA / Math.max(1, metrics)
}

/** Where all the samples together stand against the target, whatever their order. */
export type Standing = Omit<Verdict, 'regressed' | 'regression'>

export function standingOf(definition: MetricDefinition, gathered: Samples, alpha: number): Standing {
  const weighed = { ...gathered, ...weigh(definition, gathered, alpha) }
  const { estimate, lower, upper, samples, capped, outOfRange } = weighed
  const decision = decide(definition, weighed, targetCaveat(definition, gathered))
  return {
    status: decision.status,
    reason: decision.reason,
    statistic: statisticOf(definition),
    estimate,
    interval: { lower: lower.value, upper: upper.value },
    approximate: decision.approximate ?? (lower.isApproximate || upper.isApproximate),
    samples,
    samplesNeeded: decision.samplesNeeded ?? null,
    capped,
    outOfRange,
    misfit: outOfRange > 0 || scaleCaveat(definition, gathered) !== null,
  }
}

export function conclude(definition: MetricDefinition, standing: Standing, regression: Regression | null): Verdict {
  const { status, reason } = regression === null ? standing : despite(regression, definition, standing)
  const regressed = regression !== null
  return { ...standing, status, reason: withCapped(reason, definition, standing.capped), regressed, regression }
}

/** A long good past keeps the interval above the target well after things have gone wrong. */
function despite(regression: Regression, definition: MetricDefinition, { status, reason }: Decision): Decision {
  const caveat = regressionCaveat(definition, regression)
  if (status !== 'green') return { status, reason: `${caveat} ${reason}` }
  return {
    status: 'yellow',
    reason: `${caveat} Over all its history, it still meets the target of ${definition.target}.`,
  }
}

function decide(definition: MetricDefinition, weighed: MetricEstimate, caveat: string | null): Decision {
  const { target } = definition
  const { samples, outOfRange } = weighed
  const misfit = outOfRange > 0 ? outOfRangeCaveat(definition, outOfRange) : scaleCaveat(definition, weighed)
  if (misfit !== null) {
    const status = target == null ? 'untargeted' : samples < MIN_SAMPLES ? 'insufficient' : 'yellow'
    return { status, reason: misfit }
  }
  if (target == null) {
    const isIdle = samples === 0 && definition.hasProducer === false
    return { status: 'untargeted', reason: isIdle ? `No target is set. ${NO_PRODUCER}` : 'No target is set.' }
  }
  const decision = samples < MIN_SAMPLES ? tooFew(definition, weighed) : against(target, definition, weighed, caveat)
  const isSaid = caveat === null || decision.status === 'green' || decision.reason.includes(caveat)
  return isSaid ? decision : { ...decision, reason: `${decision.reason} ${caveat}` }
}

function tooFew({ hasProducer }: MetricDefinition, { observations, samples }: MetricEstimate): Decision {
  const none = hasProducer === false ? NO_PRODUCER : 'No observations yet.'
  const pooled = observations > samples ? ` (the ${counted(observations, 'observation')} count once per session)` : ''
  return {
    status: 'insufficient',
    reason:
      samples === 0
        ? none
        : `Only ${counted(samples, 'sample')}${pooled}; a verdict needs at least ${MIN_SAMPLES - samples} more.`,
    samplesNeeded: MIN_SAMPLES - samples,
  }
}

function against(
  target: number,
  definition: MetricDefinition,
  weighed: MetricEstimate,
  caveat: string | null,
): Decision {
  const proving = provingSide(definition)
  const refuting = proving === 'lower' ? 'upper' : 'lower'
  const lead = (value: number | null) =>
    value === null ? Number.NaN : proving === 'lower' ? value - target : target - value
  const [good, bad] = proving === 'lower' ? ['above', 'below'] : ['below', 'above']

  function decided(status: VerdictStatus, side: Side, where: string): Decision {
    const approximate = weighed[side].isApproximate
    const note = approximate ? ` (approximate: no ${boundName(definition, side)} is declared)` : ''
    return { status, approximate, reason: `The whole interval is ${where} the target of ${target}${note}.` }
  }
  const floor = weighed[proving].isApproximate ? MIN_APPROXIMATE_GREEN : 0
  if (lead(weighed[proving].value) >= 0 && weighed.samples >= floor) return decided('green', proving, `at or ${good}`)
  if (lead(weighed[refuting].value) < 0) return decided('red', refuting, bad)

  const isLevel = Math.abs(lead(weighed.estimate)) <= Math.abs(target) * ROUNDING
  const isAhead = isLevel || lead(weighed.estimate) > 0
  const side = isAhead ? proving : refuting
  const { obstacle, sampleSize } = weighed[side]
  const leaning = `Undecided, and so far ${isLevel ? 'at' : isAhead ? good : bad} the target of ${target}`
  if (isAhead && caveat !== null) return { status: 'yellow', reason: `${leaning}.` }
  if (obstacle !== undefined)
    return { status: 'yellow', reason: `${leaning}. ${obstacleCaveat(definition, side, obstacle)}` }

  // Level with the target, there is no lead to extend. Four times the samples halve an interval.
  const size = isLevel ? null : sampleSize(target)
  const samplesNeeded = Math.max(1, Math.max(size ?? 4 * weighed.samples, isAhead ? floor : 0) - weighed.samples)
  const about = aboutMore(samplesNeeded, 'sample')
  const outlook =
    size === null ? `too close to call; ${about} would halve the interval` : `${about} like these would settle it`
  return { status: 'yellow', samplesNeeded, reason: `${leaning}: ${outlook}.` }
}
