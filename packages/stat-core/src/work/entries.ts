// What hooks put in the journal for the ledger itself, and how it is read back.

import { asCount, asLabel, asObject, isObject } from '../support/json.ts'
import type { FactSet } from '../transcript/fact-set.ts'
import { blankRun, Evidence, MAIN } from '../transcript/facts.ts'
import { readToolResult, readToolUse } from '../transcript/tool-blocks.ts'
import type { ContextChange } from './timeline.ts'

export interface ContextEntry extends ContextChange {
  sessionId: string
}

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
  const owner = { sessionId, agentId: MAIN, evidence: Evidence.hook, openedAt: at }
  const { filePath, target, agentType, description } = readToolUse({ name, input }, { owner, at, position: 0 })
  const result =
    outcome &&
    readToolResult({ is_error: outcome.error !== null, content: outcome.error }, {}, Evidence.hook, outcome.at)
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
      agentId: asLabel(outcome.dispatchedAgentId),
    },
  }
}

/** Adds an entry's facts, which any transcript outranks. Returns whether it was one. */
export function readToolCallEntry(line: unknown, facts: FactSet): boolean {
  const entry = asObject(line)
  const [id, sessionId, name, project] = [entry.id, entry.sessionId, entry.name, entry.cwd].map(asLabel)
  const at = timeOf(entry.at)
  if (!id || !sessionId || !name || at === null) return false

  const evidence = Evidence.hook
  const outcome = asObject(entry.outcome)
  const endedAt = timeOf(outcome.at)
  facts.addToolCall({
    id,
    use: {
      owner: { sessionId, agentId: asLabel(entry.agentId) ?? MAIN, evidence, openedAt: at },
      name,
      at,
      position: 0,
      filePath: asLabel(entry.filePath),
      target: typeof entry.target === 'number' ? entry.target : null,
      agentType: asLabel(entry.agentType),
      description: asLabel(entry.description),
    },
    result:
      endedAt === null
        ? null
        : {
            evidence,
            at: endedAt,
            isError: outcome.isError === true,
            bytes: 0,
            errorText: asLabel(outcome.errorText),
            errorCode: null,
          },
  })
  if (project) facts.sessions.add({ id: sessionId, project, evidence, seenAt: at })
  const dispatched = asLabel(outcome.agentId)
  if (dispatched !== null)
    facts.runs.add({ ...blankRun(sessionId, dispatched), dispatchId: id, dispatchSeenAt: endedAt })
  return true
}

export function readContextEntry(line: unknown): ContextEntry | null {
  if (!isObject(line)) return null
  const [sessionId, at] = [asLabel(line.sessionId), timeOf(line.at)]
  return sessionId === null || at === null
    ? null
    : { sessionId, at, bead: asLabel(line.bead), phase: asLabel(line.phase) }
}

function timeOf(value: unknown): number | null {
  return asCount(value, 8.64e15) || null
}
