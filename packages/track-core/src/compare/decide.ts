import { counted } from '@interkit/stat-core/internal'
import { smallestCount } from '@interkit/stat-core/internal/statistics'
import type { MetricDefinition } from '../definition/definition.ts'
import { aboutMore, obstacleCaveat, outOfRangeCaveat } from '../verdict/caveats.ts'
import { MIN_SAMPLES } from '../verdict/estimate.ts'
import { type Contrast, signOf } from './contrast.ts'
import type { Sides } from './pairs.ts'

export interface Decision {
  verdict: 'better' | 'worse' | 'undecided'
  /** One line, for people. */
  reason: string
  /**
   * How many more samples should decide it, if they are like those so far: on the smaller side, and on the other as far
   * as it takes to keep up. `null` if it is decided, or no number would.
   */
  samplesNeeded: number | null
}

interface Standing {
  samples: Sides<number>
  outOfRange: number
  /** Whether the estimates are equal. */
  isLevel: boolean
  /** The tasks that both sides have, if samples are pairs of them. */
  pairedTasks: number | null
  /** Whether the base is a period that is over. */
  isBaseClosed: boolean
}

const NO_PROOF = 'It could have gone either way, which is no proof that nothing changed.'

export function decide(definition: MetricDefinition, contrast: Contrast, standing: Standing): Decision {
  const { interval, obstacle, isApproximate } = contrast
  const { outOfRange, samples } = standing
  if (outOfRange > 0) return undecided(outOfRangeCaveat(definition, outOfRange))
  if (Math.min(...samples) < MIN_SAMPLES) return tooFew(standing)
  const sign = signOf(interval)
  if (sign !== 0) {
    const moved = sign > 0 ? 'higher' : 'lower'
    return {
      verdict: moved === definition.direction ? 'better' : 'worse',
      reason: `It is ${moved}, by more than chance explains${isApproximate ? ' (approximate)' : ''}.`,
      samplesNeeded: null,
    }
  }
  if (obstacle === 'equal-values')
    return undecided('Equal values prove nothing without bounds: declare "min" and "max".')
  return obstacle === undefined ? outlook(contrast, standing) : undecided(obstacleCaveat(definition, 'upper', obstacle))
}

function tooFew({ samples, pairedTasks, isBaseClosed }: Standing): Decision {
  const fewest = Math.min(...samples)
  const needed = isBaseClosed && samples[0] < MIN_SAMPLES ? null : MIN_SAMPLES - fewest
  if (pairedTasks === null)
    return undecided(`One side has only ${counted(fewest, 'sample')}, and each needs ${MIN_SAMPLES}.`, needed)
  const shared =
    pairedTasks > fewest
      ? `, which count as ${counted(fewest, 'sample')} since they share sessions. Declare "independent" if they do not affect each other`
      : ''
  return undecided(
    `Pairing needs ${MIN_SAMPLES} tasks that both sides have, and there ${pairedTasks === 1 ? 'is' : 'are'} ${pairedTasks}${shared}.`,
    needed,
  )
}

function outlook(
  { wouldSettle }: Contrast,
  { samples: [base, other], isLevel, isBaseClosed, pairedTasks }: Standing,
): Decision {
  const growsAlone = isBaseClosed && pairedTasks === null
  const now = growsAlone ? other : Math.min(base, other)
  const size = isLevel
    ? null
    : smallestCount((size) => wouldSettle(growsAlone ? base : Math.max(base, size), Math.max(other, size)))
  const noun = pairedTasks === null ? 'sample' : 'task'
  if (size === null) {
    if (growsAlone) return undecided(`${NO_PROOF} The earlier period is too short ever to show so small a change.`)
    // There is no lead to extend. Four times the samples halve an interval.
    return undecided(
      `${NO_PROOF} It is too close to call; ${aboutMore(3 * now, noun)} would halve the interval.`,
      3 * now,
    )
  }
  const needed = Math.max(1, size - now)
  const where = growsAlone
    ? ''
    : size <= Math.max(base, other) && base !== other
      ? ' on the smaller side'
      : ' on each side'
  return undecided(`${NO_PROOF} If it goes on like this, ${aboutMore(needed, noun)}${where} would settle it.`, needed)
}

function undecided(reason: string, samplesNeeded: number | null = null): Decision {
  return { verdict: 'undecided', reason, samplesNeeded }
}
