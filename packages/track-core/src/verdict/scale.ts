import type { MetricDefinition } from '../definition/definition.ts'

/** The scale on which a definition's statistic is a plain mean, or a quantile of which less is better. */
export interface Scale {
  to(value: number): number
  from(scaled: number): number
  /** The declared bounds on it. */
  min: number | null
  max: number | null
}

const same = (value: number) => value
const negate = (value: number) => 0 - value

export function scaleOf({
  geometric,
  quantile,
  direction,
  min = null,
  max = null,
  cap,
  pooled,
}: MetricDefinition): Scale {
  if (geometric) {
    const logOf = (bound: number | null) => (bound !== null && bound > 0 ? Math.log(bound) : null)
    return { to: Math.log, from: Math.exp, min: logOf(min), max: logOf(max) }
  }
  if (quantile != null && direction === 'higher') return { to: negate, from: negate, min: null, max: null }
  // A long session pulls a pooled mean further than any one value could.
  if (pooled) return { to: same, from: same, min: null, max: null }
  return { to: same, from: same, min, max: cap ?? max }
}

/** The quantile on that scale. */
export function levelOf({ quantile, direction }: MetricDefinition): number | null {
  return quantile == null ? null : direction === 'higher' ? 1 - quantile : quantile
}
