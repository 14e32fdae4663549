// For the other interkit packages, which pin this exact version. It is not public, and any release may change it.

export { NO_HISTORY, spendDuring, sumSpend, withLiveSessions } from '../budget/spend.ts'
export {
  addToTally,
  emptyTally,
  latestBranch,
  spendRowsOf,
  type Tally,
  type TallyLines,
  type TallyRules,
} from '../budget/tally.ts'
export { checkOptions } from '../support/options.ts'
export { isTranscript, metaPathOf } from '../transcript/file-role.ts'
export { type ContextEntry, type SeenToolCall, toolCallEntry } from '../work/entries.ts'
export { branchReader, type ContextChange, contextAt, type WorkContext } from '../work/timeline.ts'
export { CONTEXT_TOPIC, TOOL_CALL_TOPIC } from '../work/topics.ts'
