// Statistics for track-core alone. Not public.

export {
  bettingDifference,
  evidenceNeeded,
  groupEvidence,
  LEAST_EVIDENCE,
} from '../statistics/betting-difference.ts'
export {
  betOnRise,
  chanceInTail,
  entryStake,
  noWinnings,
  onsetOfRise,
  type Rank,
  Ranking,
  type Winnings,
} from '../statistics/change-detector.ts'
export { smallestCount } from '../statistics/search.ts'
export { summarizeWeighted, type Weighted } from '../statistics/summary.ts'
export { differenceSummary } from '../statistics/t-mixture.ts'
