// The handlers that tell the ledger, through the journal, what a transcript does not.

import { TOOL_CALL_TOPIC, toolCallEntry } from '@interkit/stat-core/internal/sources'
import { appendToJournal } from '@interkit/stat-core/journal'
import { objectOf, textOf } from '../../host/json.ts'
import { writeContextFile } from '../../interverse/context/interstat-files.ts'
import { followContext, takeEnvironmentBead } from '../../interverse/context/timeline.ts'
import type { HookHandler } from './hook.ts'

/** For `SessionStart`: takes the session's bead from `CLAVAIN_BEAD_ID`, and tells other tools the session's id. */
export const openContext: HookHandler = ({ sessionId }, context) => {
  takeEnvironmentBead(sessionId, context)
  writeContextFile('session-id', sessionId, context.env)
  return undefined
}

/** Journals a bead or phase that another tool has put in interstat's files. */
export const watchContext: HookHandler = ({ sessionId }, context) => void followContext(sessionId, context)

/** For the tool events: journals the call by its id. Where a transcript has it too, the transcript's account holds. */
export const journalToolCall: HookHandler = ({ event, sessionId, agentId, cwd, tool }, { locations, now }) => {
  if (!tool?.id) return
  const error = event === 'PostToolUseFailure' ? (tool.error ?? '') : null
  const outcome =
    event === 'PreToolUse' ? null : { at: now, error, dispatchedAgentId: textOf(objectOf(tool.response).agentId) }
  const at = now - Math.round(Math.max(0, tool.durationMs ?? 0))
  const call = { id: tool.id, name: tool.name, input: tool.input, sessionId, agentId, cwd, at, outcome }
  appendToJournal(locations.journal, TOOL_CALL_TOPIC, [toolCallEntry(call)])
  return undefined
}
