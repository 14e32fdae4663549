import type { HookHandler } from '../hook.ts'
import { journalToolCall } from '../tool-call.ts'

/** For `PostToolUse` and `PostToolUseFailure`: journals the call at once, ahead of the next sync. */
export const CAPTURE_TOOL_HANDLERS: readonly HookHandler[] = [journalToolCall]
