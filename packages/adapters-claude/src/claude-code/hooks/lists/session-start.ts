import { openIntercoreSession, startFirstSync } from '../background.ts'
import { openContext, watchContext } from '../context.ts'
import { offerCli, summariseMetrics } from '../greeting.ts'
import type { HookHandler } from '../hook.ts'

/** For `SessionStart`: opens the bead and phase, sums up the metrics, and starts a first sync. */
export const SESSION_START_HANDLERS: readonly HookHandler[] = [
  openContext,
  watchContext,
  summariseMetrics,
  offerCli,
  startFirstSync,
  openIntercoreSession,
]
