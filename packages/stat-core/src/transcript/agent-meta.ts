import { asLabel, isObject, parseJson } from '../support/json.ts'
import { excerpt } from '../support/redact.ts'
import { blankRun, type RunFact } from './facts.ts'
import { MAX_DESCRIPTION_LENGTH } from './tool-blocks.ts'

/** The type of a subagent that nothing names. */
export const UNKNOWN_AGENT_TYPE = 'unknown'

/** Reads a subagent's `.meta.json`, or returns `null` if it is not a JSON object. */
export function readAgentMeta(text: string, sessionId: string, agentId: string): RunFact | null {
  const meta = parseJson(text)
  if (!isObject(meta)) return null
  const dispatchId = asLabel(meta.toolUseId)
  return {
    ...blankRun(sessionId, agentId),
    metaType: asLabel(meta.agentType),
    metaDescription: excerpt(meta.description, MAX_DESCRIPTION_LENGTH),
    metaParentAgentId: asLabel(meta.parentAgentId),
    dispatchId,
    // Earlier than any line, so that it outranks the calls that only continued the agent.
    dispatchSeenAt: dispatchId === null ? null : -1,
  }
}

/** The client's own helpers have no meta file and no dispatch, but say what they are in their id. */
export function typeInAgentId(agentId: string): string | null {
  if (agentId.startsWith('acompact-')) return 'compaction'
  if (agentId.startsWith('aside_question-')) return 'side-question'
  return agentId.startsWith('aprompt_suggestion-') ? 'prompt-suggestion' : null
}
