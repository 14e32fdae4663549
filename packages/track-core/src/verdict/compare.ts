import { counted } from '@interkit/stat-core/internal'
import type { Interval } from '@interkit/stat-core/statistics'
import type { MetricDefinition } from '../definition/definition.ts'
import { obstacleCaveat, outOfRangeCaveat, withCapped } from './caveats.ts'
import { type MetricEstimate, MIN_SAMPLES } from './estimate.ts'

/** How one group of observations differs from another. */
export interface MetricChange {
  verdict: 'better' | 'worse' | 'undecided'
  /** One line, for people. */
  reason: string
  /** This group's estimate less the base's. */
  difference: number | null
  /** Around the difference. It holds however often it is looked at. */
  interval: Interval
  /** Whether the interval rests on the values being roughly normal, for want of a declared bound. */
  approximate: boolean
}

/** Both intervals hold together if their alphas were shared out, so the difference lies between their far ends. */
export function changeFrom(base: MetricEstimate, other: MetricEstimate, definition: MetricDefinition): MetricChange {
  const minus = (a: number | null, b: number | null) => (a === null || b === null ? null : a - b)
  const interval = {
    lower: minus(other.lower.value, base.upper.value),
    upper: minus(other.upper.value, base.lower.value),
  }
  const approximate = [base.lower, base.upper, other.lower, other.upper].some((end) => end.isApproximate)
  const difference = minus(other.estimate, base.estimate)
  const { verdict, reason } = decide(interval, [base, other], definition, approximate)
  return {
    verdict,
    reason: withCapped(reason, definition, base.capped + other.capped),
    difference,
    interval,
    approximate,
  }
}

function decide(
  { lower, upper }: Interval,
  groups: [MetricEstimate, MetricEstimate],
  definition: MetricDefinition,
  approximate: boolean,
): Pick<MetricChange, 'verdict' | 'reason'> {
  const undecided = (reason: string) => ({ verdict: 'undecided' as const, reason })
  const outOfRange = groups[0].outOfRange + groups[1].outOfRange
  if (outOfRange > 0) return undecided(outOfRangeCaveat(definition, outOfRange))
  const fewest = Math.min(groups[0].samples, groups[1].samples)
  if (fewest < MIN_SAMPLES)
    return undecided(`One side has only ${counted(fewest, 'sample')}, and each needs ${MIN_SAMPLES}.`)

  const moved = (lower ?? 0) > 0 ? 'higher' : (upper ?? 0) < 0 ? 'lower' : null
  if (moved !== null) {
    const reason = `It is ${moved}, and the interval of the difference leaves out 0${approximate ? ' (approximate)' : ''}.`
    return { verdict: moved === definition.direction ? 'better' : 'worse', reason }
  }
  for (const side of ['upper', 'lower'] as const) {
    const obstacle = groups[0][side].obstacle ?? groups[1][side].obstacle
    if (obstacle !== undefined) return undecided(obstacleCaveat(definition, side, obstacle))
  }
  return undecided('The interval of the difference includes 0. That is no proof that nothing changed.')
}
