import { blankRun, type RunFact } from '../../model/facts.ts'
import { asLabel, isObject, parseJson } from '../../support/json.ts'
import { excerpt } from '../../support/redact.ts'
import { MAX_DESCRIPTION_LENGTH } from './tool-blocks.ts'
import { CLAUDE_CODE } from './vocabulary.ts'

/** Reads a subagent's `.meta.json`, or returns `null` if it is not a JSON object. */
export function readAgentMeta(text: string, sessionId: string, agentId: string): RunFact | null {
  const meta = parseJson(text)
  if (!isObject(meta)) return null
  const dispatchId = asLabel(meta.toolUseId)
  return {
    ...blankRun({ source: CLAUDE_CODE, sessionId, agentId }),
    metaType: asLabel(meta.agentType),
    metaDescription: excerpt(meta.description, MAX_DESCRIPTION_LENGTH),
    metaParentAgentId: asLabel(meta.parentAgentId),
    dispatchId,
    // Earlier than any line, so that it outranks the calls that only continued the agent.
    dispatchSeenAt: dispatchId === null ? null : -1,
  }
}
