// The handlers that tell the ledger, through the journal, what a transcript does not.

import { TOOL_CALL_TOPIC, toolCallEntry } from '@interkit/stat-core/internal/sources'
import { appendToJournal } from '@interkit/stat-core/journal'
import { findCommand } from '../../host/find-program.ts'
import { objectOf, textOf } from '../../host/json.ts'
import type { Place } from '../../host/locations.ts'
import { readContextFile, writeContextFile } from '../../interverse/context/interstat-files.ts'
import { followContext, newEnvironmentBead, takeEnvironmentBead } from '../../interverse/context/timeline.ts'
import type { HookHandler } from './hook.ts'
import { tellIntercore } from './upkeep.ts'

/** For `SessionStart`: tells other tools the session's id, takes `CLAVAIN_BEAD_ID` with its phase, and tells Intercore. */
export const openContext: HookHandler = async (input, context) => {
  const { env } = context
  writeContextFile('session-id', input.sessionId, env)
  const bead = newEnvironmentBead(input.sessionId, context)
  if (bead === null) return
  const phase =
    readContextFile(`phase-${bead}`, env)?.text ?? (await lookUpPhase(bead, { env, cwd: input.cwd ?? undefined }))
  takeEnvironmentBead(input.sessionId, context, phase)
  return tellIntercore('attribute', [`--bead=${bead}`, ...(phase === null ? [] : [`--phase=${phase}`])], input, context)
}

/** The hook waits for it, so that the first request has its phase. */
async function lookUpPhase(bead: string, place: Place): Promise<string | null> {
  if (findCommand('ic', place.env) === null) return null
  return (await import('../../interverse/context/run-phase.ts')).phaseOfRun(bead, place)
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
