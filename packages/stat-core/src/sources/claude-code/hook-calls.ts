import { ClaimRank, MAIN, type ToolUse } from '../../model/facts.ts'
import { keptCall } from '../../model/kept-text.ts'
import { asLabel } from '../../support/json.ts'
import { readToolResult, readToolUse } from './tool-blocks.ts'
import { CLAUDE_CODE, vocabulary } from './vocabulary.ts'

/** A tool call as a hook sees it. Times are in milliseconds. */
export interface SeenToolCall {
  id: string
  sessionId: string
  /** The subagent that made the call. */
  agentId: string | null
  cwd: string | null
  name: string
  input: object
  at: number
  /** Once it has ended. */
  outcome: { at: number; error: string | null; dispatchedAgentId: string | null } | null
}

/** Cuts a call down to the labels that the ledger keeps, so that no content reaches the journal. */
export function toolCallEntry({ id, sessionId, agentId, cwd, name, input, at, outcome }: SeenToolCall): object {
  const owner = { source: CLAUDE_CODE, sessionId, agentId: MAIN, evidence: ClaimRank.hook, openedAt: at }
  const seen = {
    id,
    use: readToolUse({ name, input }, { owner, at, position: 0 }),
    result:
      outcome &&
      readToolResult({ is_error: outcome.error !== null, content: outcome.error }, {}, ClaimRank.hook, outcome.at),
  }
  const { use, result } = keptCall(seen, vocabulary)
  const { filePath, target, agentType, description } = use as ToolUse
  return {
    ...Object.fromEntries(
      Object.entries({ id, sessionId, agentId, cwd, name }).map(([key, label]) => [key, asLabel(label)]),
    ),
    at,
    filePath,
    target,
    agentType,
    description,
    outcome: result && {
      at: result.at,
      isError: result.isError,
      errorText: result.errorText,
      agentId: asLabel(outcome?.dispatchedAgentId),
    },
  }
}
