// The shortcut covers the common lines. `needsFullParse` must catch every line of which
// the reader would use a field that is not in the shape.

import { asArray, asLabel, asObject, type JsonObject } from '../../support/json.ts'
import { echoedEntry, isCompactionBoundary, type TranscriptReader } from '../../transcript/reader.ts'
import { isDispatch, TARGET_INPUTS } from '../../transcript/tool-blocks.ts'
import { keep, object, type Shape } from './shape.ts'

export function lineShape(): Shape {
  const counts = {
    ...keep('input_tokens', 'output_tokens', 'cache_creation_input_tokens', 'cache_read_input_tokens'),
    cache_creation: object(keep('ephemeral_5m_input_tokens', 'ephemeral_1h_input_tokens')),
    server_tool_use: object(keep('web_search_requests')),
  }
  const block = object({
    ...keep('type', 'id', 'name', 'tool_use_id', 'is_error'),
    input: object(keep('file_path', 'notebook_path', 'path', ...TARGET_INPUTS)),
    content: object({ text: object({}, 'measure') }, 'measure'),
  })
  const entry = {
    ...keep('type', 'timestamp', 'requestId', 'requestedModel', 'attributionSkill'),
    toolUseResult: object(keep('agentId', 'agentType')),
    message: object({
      ...keep('id', 'model', 'stop_reason'),
      content: block,
      usage: object({ ...counts, ...keep('speed', 'inference_geo', 'service_tier'), iterations: object(keep('type')) }),
    }),
  }
  return object({
    ...entry,
    ...keep('subtype', 'sessionId', 'requestSessionId', 'agentId', 'isSidechain', 'gitBranch', 'parentToolUseID'),
    data: object({ ...keep('agentId'), message: object(entry) }),
  })
}

export function needsFullParse(line: JsonObject, { role, state, attribution }: TranscriptReader): boolean {
  if (role.kind === 'model-calls' || line.type === 'cost-state') return true
  if (isCompactionBoundary(line) || attribution.isInlineSubagent(line)) return true

  const entry =
    line.type === 'progress' ? echoedEntry(line) : line.type === 'assistant' || line.type === 'user' ? line : null
  if (entry === null) return false
  const sessionId = asLabel(line.sessionId) ?? attribution.sessionId
  const isCopy = (line.requestSessionId ?? sessionId) !== sessionId
  return state.firstMessageId === null || state.placedSessionId !== sessionId || isCopy || isUnusual(entry)
}

function isUnusual(entry: JsonObject): boolean {
  const message = asObject(entry.message)
  if (entry.type === 'assistant' && asLabel(message.id) === null) return true
  return (
    asArray(message.content).some(isUnusualBlock) || asArray(asObject(message.usage).iterations).some(isExtraIteration)
  )
}

function isUnusualBlock(item: unknown): boolean {
  const block = asObject(item)
  return block.is_error === true || isDispatch(block)
}

function isExtraIteration(item: unknown): boolean {
  return asObject(item).type !== 'message'
}
