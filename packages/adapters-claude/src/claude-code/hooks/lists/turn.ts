import { alertBudgets } from '../budget-alerts.ts'
import { watchContext } from '../context.ts'
import type { HookHandler } from '../hook.ts'
import { keepLegacyCurrent } from '../legacy.ts'

/** For the events of a turn: follows the bead and phase, and warns of budgets. */
export const TURN_HANDLERS: readonly HookHandler[] = [watchContext, alertBudgets, keepLegacyCurrent]
