// What each of the plugin's hooks does, in order.

import { tellSyncTrouble } from '../sync-trouble.ts'
import { alertBudgets } from './budget-alerts.ts'
import { summariseMetrics } from './greeting.ts'
import type { HookHandler } from './hook.ts'
import { journalToolCall, openContext, watchContext } from './journal.ts'
import {
  closeIntercoreSession,
  forgetOldSessions,
  keepLegacyCurrent,
  openIntercoreSession,
  startOverdueSync,
  startSync,
} from './upkeep.ts'

/** For `SessionStart`: opens the bead and phase, sums up the metrics, tells of failing syncs and starts one if due. */
export const SESSION_START_HANDLERS: readonly HookHandler[] = [
  openIntercoreSession,
  openContext,
  watchContext,
  summariseMetrics,
  tellSyncTrouble,
  startOverdueSync,
]

/** For the events of a turn: follows the bead and phase, and warns of budgets. */
export const TURN_HANDLERS: readonly HookHandler[] = [watchContext, alertBudgets, keepLegacyCurrent]

/** For the events of a subagent's dispatch: journals it, follows the bead and phase, and warns of budgets. */
export const DISPATCH_HANDLERS: readonly HookHandler[] = [
  journalToolCall,
  watchContext,
  alertBudgets,
  keepLegacyCurrent,
]

/** For `PostToolUse` and `PostToolUseFailure`: journals the call at once, ahead of the next sync. */
export const CAPTURE_TOOL_HANDLERS: readonly HookHandler[] = [journalToolCall]

/** For `SessionEnd`: starts a sync that outlives the hook, and forgets the state of old sessions. */
export const SESSION_END_HANDLERS: readonly HookHandler[] = [
  watchContext,
  startSync,
  closeIntercoreSession,
  forgetOldSessions,
]
