import { TOOL_CALL_TOPIC, toolCallEntry } from '@interkit/stat-core/internal/sources'
import { appendToJournal } from '@interkit/stat-core/journal'
import { objectOf, textOf } from '../../host/json.ts'
import type { HookHandler } from './hook.ts'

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
