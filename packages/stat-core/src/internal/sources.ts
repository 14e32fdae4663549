// For adapters-claude, which pins this exact version. It is not public, and any release may change it.

export { budgetedTokens, NO_HISTORY, spendDuring, sumSpend, withLiveSessions } from '../analysis/budgets/spend.ts'
export { rebuildCostOf } from '../analysis/rates.ts'
export { CONTEXT_TOPIC, TOOL_CALL_TOPIC } from '../journal/home.ts'
export { catchUp, type SessionProgress } from '../journal/running-session.ts'
export type { LatestRequest } from '../memory/running-count.ts'
export { ORIGINAL_SOURCE } from '../model/source-names.ts'
export type { ContextChange, WorkContext } from '../model/work.ts'
export { claudeCodeSessions, projectsFolders } from '../sources/claude-code/finder.ts'
export { toolCallEntry } from '../sources/claude-code/hook-calls.ts'
