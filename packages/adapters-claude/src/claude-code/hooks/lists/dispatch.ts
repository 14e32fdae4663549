import { alertBudgets } from '../budget-alerts.ts'
import { watchContext } from '../context.ts'
import type { HookHandler } from '../hook.ts'
import { keepLegacyCurrent } from '../legacy.ts'
import { journalToolCall } from '../tool-call.ts'

/** For the events of a subagent's dispatch: journals it, follows the bead and phase, and warns of budgets. */
export const DISPATCH_HANDLERS: readonly HookHandler[] = [
  journalToolCall,
  watchContext,
  alertBudgets,
  keepLegacyCurrent,
]
