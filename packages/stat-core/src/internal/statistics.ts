// Statistics for track-core alone. Not public.

export {
  bettingDifference,
  evidenceNeeded,
  groupEvidence,
  LEAST_EVIDENCE,
} from '../statistics/betting-difference.ts'
export { smallestCount } from '../statistics/search.ts'
export { summarizeWeighted, type Weighted } from '../statistics/summary.ts'
export { differenceSummary } from '../statistics/t-mixture.ts'
