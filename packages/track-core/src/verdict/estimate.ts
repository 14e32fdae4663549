import { summarizeWeighted } from '@interkit/stat-core/internal/statistics'
import type { MetricDefinition } from '../definition/definition.ts'
import { type Bracket, type End, openEnd } from './end.ts'
import { bracketMean } from './mean.ts'
import { bracketQuantile, quantileEstimate } from './quantile.ts'
import type { Samples } from './samples.ts'
import { levelOf, scaleOf } from './scale.ts'

/** The chance that an interval ever misses, half of it on each side. */
export const ALPHA = 0.05
export const MIN_SAMPLES = 10

/** What some samples say about the statistic that a definition names, in the metric's own unit. */
export function weigh(definition: MetricDefinition, samples: Samples, alpha: number): Bracket {
  if (samples.outOfRange > 0 || samples.observations === 0)
    return { estimate: null, lower: openEnd(), upper: openEnd() }
  const { to, from, min, max } = scaleOf(definition)
  const { direction, geometric } = definition
  const level = levelOf(definition)
  const pulls = definition.pooled ? (samples.means().values as Float64Array).slice().sort() : []
  const extremes = {
    least: Math.min(to(samples.least), pulls[0] ?? Number.POSITIVE_INFINITY),
    most: Math.max(to(samples.most), pulls.at(-1) ?? Number.NEGATIVE_INFINITY),
  }
  // Logarithms have no heavy tail.
  const shape = { direction, min, max, unit: geometric ? null : definition.unit }
  const { estimate, lower, upper } =
    level === null ? bracketMean(samples.means(), extremes, shape, alpha) : bracketQuantile(samples, level, alpha)

  const floor = (definition.pooled ? definition.min : null) ?? Number.NEGATIVE_INFINITY
  const back = (value: number | null) => (value === null ? null : Math.max(from(value), floor))
  const inUnit = (end: End): End => ({
    ...end,
    value: back(end.value),
    sampleSize: (target) => end.sampleSize(to(target)),
  })
  const isMirrored = from(0) > from(1)
  return {
    estimate: back(estimate),
    lower: inUnit(isMirrored ? upper : lower),
    upper: inUnit(isMirrored ? lower : upper),
  }
}

/** The statistic alone, for a fraction of the work. */
export function estimateOf(definition: MetricDefinition, samples: Samples): number | null {
  const level = levelOf(definition)
  const scaled = level === null ? summarizeWeighted(samples.means()).mean : quantileEstimate(samples, level)
  return scaled === null ? null : scaleOf(definition).from(scaled)
}

/** As `mean` or `p95`. */
export function statisticOf({ quantile, geometric, cap }: MetricDefinition): string {
  if (quantile != null) return `p${Number((quantile * 100).toPrecision(12))}`
  return geometric ? 'geometric mean' : cap != null ? 'capped mean' : 'mean'
}
