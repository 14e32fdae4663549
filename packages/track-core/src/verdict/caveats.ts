// Sentences on why more data alone will not bring a verdict, each with its remedy.

import { bettingSampleSize } from '@interkit/stat-core/statistics'
import type { MetricDefinition } from '../definition/definition.ts'
import type { End, Side } from './end.ts'
import { ALPHA } from './evidence.ts'
import { mayHideTail } from './mean.ts'
import type { Measurement } from './pool.ts'

/** How far into the range a suggested target lies. */
const SUGGESTED_SLACK = 0.05

export function counted(count: number, noun: string): string {
  return `${String(count).replace(/\B(?=(\d{3})+$)/g, ',')} ${noun}${count === 1 ? '' : 's'}`
}

/** The end that must pass the target for a metric to meet it. */
export function provingSide({ direction }: MetricDefinition): Side {
  return direction === 'higher' ? 'lower' : 'upper'
}

export function boundName(side: Side): string {
  return side === 'lower' ? 'min' : 'max'
}

export function outOfRangeCaveat({ min, max, geometric }: MetricDefinition, count: number): string {
  const limits = [
    geometric && 'not above 0',
    min != null && `below the min of ${min}`,
    max != null && `above the max of ${max}`,
  ].filter(Boolean)
  return `No verdict: ${counted(count, 'value')} ${count === 1 ? 'is' : 'are'} ${limits.join(' or ') || 'not finite'}. Correct the definition, or set "since" to a later time.`
}

export function obstacleCaveat({ unit }: MetricDefinition, side: Side, obstacle: NonNullable<End['obstacle']>): string {
  if (obstacle === 'equal-values') return `Equal values prove nothing without a bound: declare "${boundName(side)}".`
  const remedy = side === 'lower' ? '"min"' : '"cap", "quantile" or "geometric"'
  return `A mean of ${unit} has no ${side} limit, since one unseen value could be any size: declare ${remedy}.`
}

/** What keeps a target from ever being proved. Measurements show a rate for what it is where no bounds are declared. */
export function targetCaveat(definition: MetricDefinition, measurements: readonly Measurement[] = []): string | null {
  const { target, quantile, geometric, cap, direction, unit } = definition
  if (target == null || quantile != null) return null
  const max = cap ?? definition.max
  const [best, worst] = direction === 'higher' ? [max, definition.min] : [definition.min, max]
  const isRate = (unit ?? 'ratio') === 'ratio' || unit === 'percentage'
  const looksLikeLimit =
    best == null &&
    (direction === 'lower' ? target === 0 : target === 1 && isRate) &&
    measurements.every(({ value }) => (direction === 'lower' ? value >= target : value <= target))

  if (target === best || looksLikeLimit) {
    const far = worst ?? (direction === 'lower' ? target + 1 : target - 1)
    const suggested = Number((target + (far - target) * SUGGESTED_SLACK).toPrecision(6))
    const run = bettingSampleSize([target], { bound: far, target: suggested, alpha: ALPHA })
    const unless = looksLikeLimit ? ' unless values pass it' : ''
    const bounds =
      worst == null ? ` with "${boundName(provingSide(definition))}" declared` : ` (${run} flawless samples prove it)`
    return `A target of ${target} can never be proved${unless}: try ${suggested}${bounds}.`
  }
  const side = provingSide(definition)
  return worst == null && !geometric && mayHideTail(side, definition)
    ? obstacleCaveat(definition, side, 'heavy-tail')
    : null
}
