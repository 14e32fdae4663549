/** The modes of `cost-query`. The first is its default. */
export const COST_MODES = [
  ...(['aggregate', 'by-bead', 'by-phase', 'by-phase-model', 'by-bead-phase', 'session-count', 'per-session'] as const),
  ...(['cost-usd', 'cost-snapshot', 'session-cost', 'effectiveness', 'baseline', 'baseline-general'] as const),
  ...(['shadow-savings', 'shadow-by-model', 'shadow-roi'] as const),
] as const

/** The modes of `failure-query`. The first is its default. */
export const FAILURE_MODES = ['summary', 'by-tool', 'by-session', 'scale-correlation', 'recent', 'raw'] as const

/** A question that `cost-query` answers, by interstat's name for it. */
export type CostMode = (typeof COST_MODES)[number]
/** A question that `failure-query` answers, by interstat's name for it. */
export type FailureMode = (typeof FAILURE_MODES)[number]
