import { InterkitError } from '@interkit/stat-core/journal'
import type { Interval } from '@interkit/stat-core/statistics'
import { ROUNDING } from '../definition/bounds.ts'
import type { MetricDefinition } from '../definition/definition.ts'
import { withCapped } from '../verdict/caveats.ts'
import type { Bracket } from '../verdict/end.ts'
import { ALPHA, statisticOf, weigh } from '../verdict/estimate.ts'
import { gather, type Samples } from '../verdict/samples.ts'
import { levelOf } from '../verdict/scale.ts'
import { type Contrast, openContrast } from './contrast.ts'
import { type Decision, decide } from './decide.ts'
import { contrastMeans, isByRatio } from './means.ts'
import { pairUp, type Sides, samplesOfPairs, type TaskMeasurement } from './pairs.ts'
import { contrastQuantiles } from './quantiles.ts'
import { changeFromDifference, differenceFromChange } from './relative.ts'

/** How one group of observations differs from another. */
export interface MetricChange extends Decision {
  /** This group's estimate less the base's. */
  difference: number | null
  /** Around the difference. It holds however often it is looked at. */
  interval: Interval
  /** The difference in percent of the base's estimate, where that is above 0: -30 is 30% lower. */
  percent: number | null
  percentInterval: Interval
  /** Whether the interval rests on the values being roughly normal, for want of a declared bound. */
  approximate: boolean
  /** How many tasks were compared with themselves. `null` if the sides were not paired. */
  pairedTasks: number | null
  /** Observations that pairing left out, since the other side lacks their task. */
  unpaired: number
  /** Observations outside the declared bounds. With any, there is no verdict. */
  outOfRange: number
}

/** One side's figures, and how much work is behind them. */
export interface ComparedSide {
  observations: number
  samples: number
  /** How many different tasks its observations name. */
  tasks: number
  /** The sum of its values, none of them capped. */
  total: number
  /** Observations that were cut to the cap. */
  capped: number
  estimate: number | null
  interval: Interval
}

/** Two groups, and how the second differs from the first. */
export interface Difference extends MetricChange {
  /** What is compared: `mean`, `capped mean`, `geometric mean`, or a quantile such as `p95`. */
  statistic: string
  base: ComparedSide
  other: ComparedSide
}

/** How the two sides relate. */
export interface PairingOptions {
  /** Compares each `task` with itself, which needs far fewer runs where tasks differ much. */
  paired?: boolean
}

/** An end beyond a hundredfold rise tells no more than an open one. */
const MOST_TOLD_RISE = 100

/** How a comparison sits among others. */
interface Setting extends PairingOptions {
  /** How many groups there are, the base included. They share the risk of error. */
  groups: number
  isBaseClosed: boolean
}

/**
 * Whether `other` is better or worse than `base`. With bounds declared, equal groups are ever decided in at most 5% of
 * cases, however often this is called as they grow.
 *
 * @example
 * const passRate = { name: 'pass_rate', direction: 'higher', min: 0, max: 1 } as const
 * compare(passRate, Array(20).fill({ value: 0 }), Array(20).fill({ value: 1 })).verdict // 'better'
 */
export function compare(
  definition: MetricDefinition,
  base: readonly TaskMeasurement[],
  other: readonly TaskMeasurement[],
  { paired }: PairingOptions = {},
): Difference {
  if (definition?.direction !== 'higher' && definition?.direction !== 'lower')
    throw new InterkitError(
      'INVALID_INPUT',
      'The definition needs a "direction": higher or lower, whichever is better.',
    )
  if (![base, other].every((side) => Array.isArray(side) && side.every((one) => typeof one?.value === 'number')))
    throw new InterkitError('INVALID_INPUT', 'Each side is a list of measurements, such as [{ value: 1 }].')
  return compareIn({ paired, groups: 2, isBaseClosed: false }, definition, [base, other])
}

export function compareIn(
  { paired, groups, isBaseClosed }: Setting,
  definition: MetricDefinition,
  given: Sides<readonly TaskMeasurement[]>,
): Difference {
  const pairs = paired ? pairUp(definition, given) : null
  const level = levelOf(definition)
  // A quantile is not an average over tasks, so pairing only chooses its observations.
  const isPaired = pairs !== null && level === null
  const [base, other] = ([0, 1] as const).map((side) => {
    const measurements = pairs?.flatMap(({ sides }) => sides[side]) ?? given[side]
    const own = gather(definition, measurements)
    const samples = isPaired ? samplesOfPairs(definition, pairs, side) : own
    const bracket = weigh(definition, samples, ALPHA / groups)
    return { own, samples, bracket, figures: { ...sideOf(measurements, own, bracket), samples: samples.samples } }
  }) as Sides<{ own: Samples; samples: Samples; bracket: Bracket; figures: ComparedSide }>

  const [from, to] = [base.bracket.estimate, other.bracket.estimate]
  const difference = from === null || to === null ? null : to - from
  const contrast =
    difference === null
      ? openContrast()
      : contrastOf(definition, [base.samples, other.samples], isPaired, ALPHA / (groups - 1))
  const isLogRatio = definition.geometric === true || (isByRatio(definition) && !isPaired)
  const isUnsigned = Math.min(base.own.least, other.own.least) >= 0
  const { interval, change } = intervalsOf(isLogRatio, contrast.interval, [base.bracket, other.bracket], isUnsigned)

  const outOfRange = base.own.outOfRange + other.own.outOfRange
  const pairedTasks = pairs?.length ?? null
  const { verdict, reason, samplesNeeded } = decide(definition, contrast, {
    outOfRange,
    pairedTasks,
    isBaseClosed,
    samples: [base.samples.samples, other.samples.samples],
    isLevel: Math.abs(difference ?? 0) <= ROUNDING * Math.abs(from ?? 0),
  })
  const hasPercent = difference !== null && from !== null && from > 0
  return {
    verdict,
    samplesNeeded,
    reason: withCapped(reason, definition, base.own.capped + other.own.capped),
    statistic: statisticOf(definition),
    difference,
    interval,
    percent: hasPercent ? (100 * difference) / from : null,
    percentInterval: mapEnds(change, (end) => (hasPercent ? 100 * end : null)),
    approximate: contrast.isApproximate,
    pairedTasks,
    unpaired: given[0].length + given[1].length - base.own.observations - other.own.observations,
    outOfRange,
    base: base.figures,
    other: other.figures,
  }
}

export function sideOf(measurements: readonly TaskMeasurement[], counts: Samples, bracket: Bracket): ComparedSide {
  const tasks = new Set<string>()
  let total = 0
  for (const { task, value } of measurements) {
    if (task != null) tasks.add(String(task))
    total += value
  }
  const { observations, samples, capped } = counts
  const interval = { lower: bracket.lower.value, upper: bracket.upper.value }
  return { observations, samples, tasks: tasks.size, total, capped, estimate: bracket.estimate, interval }
}

function contrastOf(definition: MetricDefinition, sides: Sides<Samples>, isPaired: boolean, alpha: number): Contrast {
  const level = levelOf(definition)
  if (level === null) return contrastMeans(definition, sides, isPaired, alpha)
  const contrast = contrastQuantiles(sides, level, alpha)
  if (definition.direction === 'lower') return contrast
  const { lower, upper } = mapEnds(contrast.interval, (end) => 0 - end)
  return { ...contrast, interval: { lower: upper, upper: lower } }
}

function intervalsOf(isLogRatio: boolean, tested: Interval, sides: Sides<Bracket>, isUnsigned: boolean) {
  if (!isLogRatio) return { interval: tested, change: changeFromDifference(tested, ...sides, isUnsigned) }
  const { lower, upper } = mapEnds(tested, Math.expm1)
  const change = { lower, upper: (upper ?? 0) > MOST_TOLD_RISE * Math.max(1, lower ?? 0) ? null : upper }
  return { interval: differenceFromChange(change, sides[0]), change }
}

/** An end too far to be a number is an open one. */
function mapEnds({ lower, upper }: Interval, map: (end: number) => number | null): Interval {
  const finite = (end: number | null) => (Number.isFinite(end) ? end : null)
  return { lower: lower === null ? null : finite(map(lower)), upper: upper === null ? null : finite(map(upper)) }
}
