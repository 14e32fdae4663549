import {
  bettingDifference,
  differenceSummary,
  evidenceNeeded,
  groupEvidence,
  summarizeWeighted,
  type Weighted,
} from '@interkit/stat-core/internal/statistics'
import {
  bettingSampleSize,
  bettingSequence,
  type Summary,
  summarize,
  tMixtureSequence,
} from '@interkit/stat-core/statistics'
import { ROUNDING } from '../definition/bounds.ts'
import type { MetricDefinition } from '../definition/definition.ts'
import { mayHideTail } from '../verdict/mean.ts'
import { passesOf, type Samples } from '../verdict/samples.ts'
import { scaleOf } from '../verdict/scale.ts'
import { between, type Contrast, openContrast, signOf } from './contrast.ts'

/** The t-mixture spends all of its risk on normal data, so some is held back for data that is not. */
const APPROXIMATE_SHARE = 0.6

interface Bounds {
  min: number
  max: number
  alpha: number
}

/** Exact where both bounds are declared, and else approximate. In pairs, the sides list their samples in one order. */
export function contrastMeans(
  definition: MetricDefinition,
  sides: [base: Samples, other: Samples],
  isPaired: boolean,
  alpha: number,
): Contrast {
  const { min, max } = scaleOf(definition)
  const [base, other] = [sides[0].means(), sides[1].means()]
  const betting = isPaired ? bettingOnPairs : bettingOnGroups
  if (isByRatio(definition) && !isPaired) return mixtureOnRatio(base, other, alpha * APPROXIMATE_SHARE)
  if (min !== null && max !== null) return betting(base, other, { min, max, alpha })
  if (!definition.geometric) {
    if (mayHideTail('upper', definition)) return openContrast('heavy-tail')
    // Passes and failures are too skewed for the t-mixture, and show their bounds.
    if (passesIn(base) !== null && passesIn(other) !== null)
      return { ...betting(base, other, { min: 0, max: 1, alpha }), isApproximate: true }
  }
  return (isPaired ? mixtureOnPairs : mixtureOnGroups)(base, other, alpha * APPROXIMATE_SHARE)
}

function bettingOnGroups(baseMeans: Weighted, otherMeans: Weighted, bounds: Bounds): Contrast {
  const [base, other] = [groupOf(baseMeans), groupOf(otherMeans)]
  const [low, high] = base.mean < other.mean ? [base, other] : [other, base]
  // The common mean that is hardest to rule out lies between the two.
  const candidates = between(low.mean, high.mean).map((mean) => ({
    ofBase: groupEvidence(base.means, base === high ? bounds.min : bounds.max, mean),
    ofOther: groupEvidence(other.means, other === high ? bounds.min : bounds.max, mean),
  }))
  return {
    interval: bettingDifference(base.means, other.means, bounds),
    isApproximate: false,
    wouldSettle: (baseSamples, otherSamples) =>
      candidates.every(
        ({ ofBase, ofOther }) =>
          ofBase(baseSamples / base.count) + ofOther(otherSamples / other.count) >= evidenceNeeded(bounds.alpha),
      ),
  }
}

function groupOf(means: Weighted) {
  const { count, mean } = summarizeWeighted(means)
  const passes = passesIn(means)
  return { count, mean: mean ?? 0, means: passes === null ? means : passesOf(passes, count) }
}

function bettingOnPairs(base: Weighted, other: Weighted, { min, max, alpha }: Bounds): Contrast {
  const differences = differencesOf(base, other)
  const bound = (summarize(differences).mean ?? 0) > 0 ? min - max : max - min
  const size = bettingSampleSize(differences, { bound, target: 0, alpha })
  return {
    interval: bettingSequence(differences, { min: min - max, max: max - min, alpha }),
    isApproximate: false,
    wouldSettle: (pairs) => size !== null && pairs >= size,
  }
}

function mixtureOnGroups(baseMeans: Weighted, otherMeans: Weighted, alpha: number): Contrast {
  const [base, other] = [summarizeWeighted(baseMeans), summarizeWeighted(otherMeans)]
  if (base.variance === 0 && other.variance === 0) return openContrast('equal-values')
  return mixture(
    (baseSamples, otherSamples) =>
      differenceSummary({ ...base, count: baseSamples }, { ...other, count: otherSamples }),
    [base.count, other.count],
    alpha,
  )
}

/** Whether the interval is of the logarithm of the ratio of the estimates, and not of their difference. */
export function isByRatio({ pooled, min }: MetricDefinition): boolean {
  return pooled === true && min === 0
}

/** A side that has not yet met a large value looks both lower and steadier, so each gets the larger relative spread. */
function mixtureOnRatio(baseMeans: Weighted, otherMeans: Weighted, alpha: number): Contrast {
  const [base, other] = [summarizeWeighted(baseMeans), summarizeWeighted(otherMeans)]
  if (!base.mean || !other.mean) return openContrast()
  const variance = Math.max((base.variance ?? 0) / base.mean ** 2, (other.variance ?? 0) / other.mean ** 2)
  if (variance === 0) return openContrast('equal-values')
  const logOf = ({ mean }: Summary, count: number) => ({ count, mean: Math.log(mean ?? 1), variance })
  return mixture((from, to) => differenceSummary(logOf(base, from), logOf(other, to)), [base.count, other.count], alpha)
}

function mixtureOnPairs(base: Weighted, other: Weighted, alpha: number): Contrast {
  const { count, mean, variance } = summarize(differencesOf(base, other))
  // Tasks that all moved by the same amount have moved, though there is no spread to scale an interval by.
  const spread = variance === null ? null : Math.max(variance, (ROUNDING * (mean ?? 0)) ** 2)
  return mixture((pairs) => ({ count: pairs, mean, variance: spread }), [count, count], alpha)
}

function mixture(summaryAt: (...sizes: [number, number]) => Summary, now: [number, number], alpha: number): Contrast {
  return {
    interval: tMixtureSequence(summaryAt(...now), alpha),
    isApproximate: true,
    wouldSettle: (...sizes) => signOf(tMixtureSequence(summaryAt(...sizes), alpha)) !== 0,
  }
}

/** One that is only rounding counts as none, since it would have no spread and so look certain. */
function differencesOf(base: Weighted, other: Weighted): Float64Array {
  return Float64Array.from(other.values, (value, index) => {
    const difference = value - (base.values[index] as number)
    return Math.abs(difference) <= ROUNDING * Math.abs(value) ? 0 : difference
  })
}

/** `null` unless all are 0 or 1. */
function passesIn({ values }: Weighted): number | null {
  let passes = 0
  for (let index = 0; index < values.length; index++) {
    if (values[index] === 1) passes++
    else if (values[index] !== 0) return null
  }
  return passes
}
