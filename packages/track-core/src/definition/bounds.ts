import type { MetricDefinition } from './definition.ts'

/** Numbers this close, relatively, differ only by rounding. */
export const ROUNDING = 1e-12

/** Gives a value as it counts: cut to the cap, and `NaN` if the definition rules it out. */
export function counterOf({ min, max, cap, geometric }: MetricDefinition): (value: number) => number {
  const ceiling = cap ?? Number.POSITIVE_INFINITY
  const least = min ?? -Number.MAX_VALUE
  const most = max ?? Number.MAX_VALUE
  const slack = ROUNDING * Math.max(Math.abs(min ?? 0), Math.abs(max ?? 0))
  return (value) => {
    const cut = Math.min(value, ceiling)
    const within = Math.min(Math.max(cut, least), most)
    return Math.abs(cut - within) <= slack && !(geometric && cut <= 0) ? within : Number.NaN
  }
}

/** What is wrong with a value that is ruled out, as `above the max of 1`. */
export function outOfBounds({ min, max, geometric }: Partial<MetricDefinition>): string {
  const limits = [
    geometric && 'not above 0',
    min != null && `below the min of ${min}`,
    max != null && `above the max of ${max}`,
  ]
  return limits.filter(Boolean).join(' or ') || 'not finite'
}

/** Why one value is refused, or `null` if it is within the bounds. */
export function boundsProblem(definition: MetricDefinition, value: number): string | null {
  if (!Number.isFinite(value) || !Number.isNaN(counterOf(definition)(value))) return null
  const { name, min, max } = definition
  const passed = value > (max ?? value) ? { max } : value < (min ?? value) ? { min } : { geometric: true }
  return `${value} is ${outOfBounds(passed)} for "${name}". Correct the value, or the definition.`
}
