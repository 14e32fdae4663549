import { closeIntercoreSession, startSync } from '../background.ts'
import { watchContext } from '../context.ts'
import type { HookHandler } from '../hook.ts'
import { forgetOldSessions } from '../tidy.ts'

/** For `SessionEnd`: starts a sync that outlives the hook, and forgets the state of old sessions. */
export const SESSION_END_HANDLERS: readonly HookHandler[] = [
  watchContext,
  startSync,
  closeIntercoreSession,
  forgetOldSessions,
]
