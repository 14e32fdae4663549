import { evidenceNeeded, groupEvidence, LEAST_EVIDENCE } from '@interkit/stat-core/internal/statistics'
import { ROUNDING } from '../definition/bounds.ts'
import { quantileEnd, quantileEstimate } from '../verdict/quantile.ts'
import type { Samples } from '../verdict/samples.ts'
import { between, type Contrast } from './contrast.ts'

/** Into how many parts the ways to share the evidence are cut. More would narrow the interval a little. */
const SHARES = 40

/** As for two means, the groups' evidence against a pair of quantiles is added up. It needs no bounds. */
export function contrastQuantiles([base, other]: [Samples, Samples], level: number, alpha: number): Contrast {
  const goal = evidenceNeeded(alpha)
  const step = (goal - 2 * LEAST_EVIDENCE) / SHARES
  const evidence = (side: Samples, bound: 0 | 1, limit: number) => groupEvidence(side.sharesUpTo(limit), bound, level)

  function endsOf(side: Samples, bound: 0 | 1): (share: number) => number | null {
    const known = new Map<number, number>()
    return (share) =>
      quantileEnd(side, bound, (limit) => {
        if (!known.has(limit)) known.set(limit, evidence(side, bound, limit)(1))
        return (known.get(limit) as number) >= share
      })
  }

  function leastLead(high: Samples, low: Samples): number | null {
    const [lowerEnd, upperEnd] = [endsOf(high, 1), endsOf(low, 0)]
    let least = Number.POSITIVE_INFINITY
    for (let part = 0; part < SHARES; part++) {
      // Each gets the most that it could have within the part.
      const share = LEAST_EVIDENCE + part * step
      const [lower, upper] = [lowerEnd(share + step), upperEnd(goal - share)]
      if (lower === null || upper === null) return null
      least = Math.min(least, lower - upper)
    }
    return least
  }

  const [ofBase, ofOther] = [quantileEstimate(base, level) ?? 0, quantileEstimate(other, level) ?? 0]
  // Against a common quantile, the lower side must show that its own is below it, which a tie does not.
  const against = (side: Samples, isHigher: boolean, limit: number) =>
    isHigher ? evidence(side, 1, limit) : evidence(side, 0, limit - (Math.abs(limit) * ROUNDING || Number.MIN_VALUE))
  const candidates = [ofBase, ...between(ofBase, ofOther), ofOther].map((limit) => ({
    base: against(base, ofBase > ofOther, limit),
    other: against(other, ofBase <= ofOther, limit),
  }))
  const baseLead = leastLead(base, other)
  return {
    interval: { lower: leastLead(other, base), upper: baseLead === null ? null : 0 - baseLead },
    isApproximate: false,
    wouldSettle: (baseSamples, otherSamples) =>
      candidates.every(
        (common) => common.base(baseSamples / base.samples) + common.other(otherSamples / other.samples) >= goal + step,
      ),
  }
}
