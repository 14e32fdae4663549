// For the other interkit packages, which pin this exact version. It is not public, and any release may change it.

export { NO_HISTORY, spendDuring, sumSpend, withLiveSessions } from '../analysis/budgets/spend.ts'
export { CONTEXT_TOPIC, type ContextEntry, TOOL_CALL_TOPIC } from '../journal/entries.ts'
export { catchUp, type SessionProgress } from '../journal/running-session.ts'
export type { ContextChange, WorkContext } from '../model/work.ts'
export { projectsFolders } from '../sources/claude-code/finder.ts'
export { type SeenToolCall, toolCallEntry } from '../sources/claude-code/hook-calls.ts'
export { checkOptions } from '../support/options.ts'
