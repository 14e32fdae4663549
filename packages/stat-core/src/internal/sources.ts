// For adapters-claude, which pins this exact version. It is not public, and any release may change it.

export { burnRateOf } from '../analysis/activity/burn.ts'
export {
  budgetedTokens,
  NO_HISTORY,
  spendDuring,
  sumSpend,
  weekOf,
  withLiveSessions,
} from '../analysis/budgets/spend.ts'
export { cacheLifetimeOf, rebuildCostOf } from '../analysis/rates.ts'
export { CONTEXT_TOPIC, LIMIT_TOPIC, TOOL_CALL_TOPIC } from '../journal/home.ts'
export { catchUp, type SessionProgress } from '../journal/running-session.ts'
export type { LatestRequest } from '../memory/running-count.ts'
export type { LimitFact } from '../model/facts.ts'
export { ORIGINAL_SOURCE } from '../model/source-names.ts'
export type { ContextChange, WorkContext } from '../model/work.ts'
export { claudeCodeSessions, projectsFolders } from '../sources/claude-code/finder.ts'
export { toolCallEntry } from '../sources/claude-code/hook-calls.ts'
