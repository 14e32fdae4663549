// Sentences on why more data alone will not bring a verdict, each with its remedy.

import { counted } from '@interkit/stat-core/internal'
import { bettingSampleSize } from '@interkit/stat-core/statistics'
import { outOfBounds } from '../definition/bounds.ts'
import type { MetricDefinition } from '../definition/definition.ts'
import { type End, provingSide, type Side } from './end.ts'
import { ALPHA } from './estimate.ts'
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
  return targetCaveat(definition) ?? (isExact ? null : approximate)
}

export function outOfRangeCaveat(definition: MetricDefinition, count: number): string {
  return `No verdict: ${counted(count, 'value')} ${count === 1 ? 'is' : 'are'} ${outOfBounds(definition)}. Retract what is wrong, or correct the definition.`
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
