// Sentences on why more data alone will not bring a verdict, each with its remedy.

import { counted } from '@interkit/stat-core/internal'
import { bettingSampleSize } from '@interkit/stat-core/statistics'
import { outOfBounds } from '../definition/bounds.ts'
import type { MetricDefinition } from '../definition/definition.ts'
import type { Regression } from '../regression/course.ts'
import { type End, provingSide, type Side } from './end.ts'
import { ALPHA, statisticOf } from './estimate.ts'
import { mayHideTail } from './mean.ts'
import type { Counts } from './samples.ts'

/** How far into the range a suggested target lies. */
const SUGGESTED_SLACK = 0.05

/** The key that bounds a side. The logarithm of 0 bounds nothing. */
export function boundName({ geometric }: MetricDefinition, side: Side): string {
  return side === 'upper' ? '"max"' : geometric ? '"min" above 0' : '"min"'
}

/** What `define` warns of. */
export function definitionCaveat(definition: MetricDefinition): string | null {
  const { target, quantile, geometric, min, max, cap } = definition
  const side = provingSide(definition)
  const isExact = target == null || quantile != null || geometric || (side === 'lower' ? min : (cap ?? max)) != null
  const approximate = `Without ${boundName(definition, side)}, green is approximate: rare bad values may not have shown yet. Declare it if there is one.`
  return percentCaveat(definition) ?? targetCaveat(definition) ?? (isExact ? null : approximate)
}

/** A percentage is a fraction, so 80 is 8,000%. A `max` above 1 shows that the values are written as the target is. */
function percentCaveat({ unit, target, max }: MetricDefinition): string | null {
  if (unit !== 'percentage' || target == null || target <= 1 || max != null) return null
  return `A percentage is a fraction, so write a target of ${target}% as ${Number((target / 100).toPrecision(12))}. If the values run to 100, declare "max: 100".`
}

/** Fractions would all be on one side of such a target, and so be green or red whatever they are. */
export function scaleCaveat(definition: MetricDefinition, { observations, most }: Counts): string | null {
  const caveat = observations > 0 && most <= 1 ? percentCaveat(definition) : null
  return caveat && `No verdict: no value is above 1. ${caveat}`
}

export function outOfRangeCaveat(definition: MetricDefinition, count: number): string {
  return `No verdict: ${counted(count, 'value')} ${count === 1 ? 'is' : 'are'} ${outOfBounds(definition)}. \`interkit track retract --out-of-range\` withdraws ${count === 1 ? 'it' : 'them'}, unless it is the definition that is wrong.`
}

export function regressionCaveat(definition: MetricDefinition, { earlier, later, observations }: Regression): string {
  const shown = (digits: number) => [earlier, later].map((level) => Number(level?.toPrecision(digits)))
  const [from, to] = [3, 5, 8].map(shown).find(([from, to]) => from !== to) ?? shown(3)
  return `Regressed: the ${statisticOf(definition)} went from ${from} to ${to} in the last ${counted(observations, 'observation')}.`
}

/** As `about 120 more samples`. */
export function aboutMore(count: number, noun: string): string {
  return `about ${counted(Number(count.toPrecision(2)), `more ${noun}`)}`
}

export function withCapped(reason: string, { cap }: MetricDefinition, capped: number): string {
  return capped > 0 ? `${reason} ${counted(capped, 'value')} cut to the cap of ${cap}.` : reason
}

export function obstacleCaveat(
  definition: MetricDefinition,
  side: Side,
  obstacle: NonNullable<End['obstacle']>,
): string {
  if (obstacle === 'equal-values')
    return `Equal values prove nothing without a bound: declare ${boundName(definition, side)}.`
  const remedy = side === 'lower' ? '"min"' : '"cap", "quantile" or "geometric"'
  return `A mean of ${definition.unit} has no ${side} limit, since one unseen value could be any size: declare ${remedy}.`
}

/** What keeps a target from ever being proved. The values seen show a rate for what it is where no bounds are declared. */
export function targetCaveat(definition: MetricDefinition, seen?: Counts): string | null {
  const { target, quantile, geometric, cap, direction, unit } = definition
  if (target == null || quantile != null) return null
  const max = cap ?? definition.max
  const [best, worst] = direction === 'higher' ? [max, definition.min] : [definition.min, max]
  const isRate = (unit ?? 'ratio') === 'ratio' || unit === 'percentage'
  const looksLikeLimit =
    best == null &&
    (direction === 'lower' ? target === 0 : target === 1 && isRate) &&
    (seen === undefined || (direction === 'lower' ? seen.least >= target : seen.most <= target))

  if (target === best || looksLikeLimit) {
    const far = worst ?? (direction === 'lower' ? target + 1 : target - 1)
    const suggested = Number((target + (far - target) * SUGGESTED_SLACK).toPrecision(6))
    const run = bettingSampleSize([target], { bound: far, target: suggested, alpha: ALPHA })
    const unless = looksLikeLimit ? ' unless values pass it' : ''
    const bounds =
      worst == null
        ? ` with ${boundName(definition, provingSide(definition))} declared`
        : ` (${run} flawless samples prove it)`
    return `A target of ${target} can never be proved${unless}: try ${suggested}${bounds}.`
  }
  const side = provingSide(definition)
  return worst == null && !geometric && mayHideTail(side, definition)
    ? obstacleCaveat(definition, side, 'heavy-tail')
    : null
}
