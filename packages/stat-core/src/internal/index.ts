// For the other interkit packages, which pin this exact version. It is not public, and any release may change it.

export { NO_HISTORY, spendDuring, sumSpend, withLiveSessions } from '../analysis/budgets/spend.ts'
export { CONTEXT_TOPIC, type ContextEntry, TOOL_CALL_TOPIC } from '../journal/entries.ts'
export {
  addToTally,
  emptyTally,
  latestBranch,
  spendRowsOf,
  type Tally,
  type TallyLines,
  type TallyRules,
} from '../memory/running-count.ts'
export { branchReader, type ContextChange, contextAt, type WorkContext } from '../model/work.ts'
export { isTranscript, metaPathOf } from '../sources/claude-code/file-role.ts'
export { type SeenToolCall, toolCallEntry } from '../sources/claude-code/hook-calls.ts'
export { checkOptions } from '../support/options.ts'
