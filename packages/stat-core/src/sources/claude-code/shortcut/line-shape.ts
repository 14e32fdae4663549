// The fields of a transcript line that the shortcut reads, or whose presence sends the line to a full parse.

import { object, type Shape, TEXT, TIME, VALUE } from '../../../support/skim/shape.ts'
import { TARGET_INPUTS } from '../tool-blocks.ts'

const targets = Object.fromEntries(TARGET_INPUTS.map((name): [string, Shape] => [name, VALUE]))

export const INPUT = object({ file_path: TEXT, notebook_path: VALUE, path: TEXT, ...targets })
export const CONTENT = object({ text: VALUE })
export const BLOCK = object({
  type: TEXT,
  id: TEXT,
  name: TEXT,
  input: INPUT,
  tool_use_id: TEXT,
  is_error: VALUE,
  content: CONTENT,
  text: VALUE,
})

export const SPLIT = object({ ephemeral_5m_input_tokens: VALUE, ephemeral_1h_input_tokens: VALUE })
export const SERVER_TOOLS = object({ web_search_requests: VALUE })
export const ITERATION = object({ type: TEXT })
export const USAGE = object({
  input_tokens: VALUE,
  output_tokens: VALUE,
  cache_creation_input_tokens: VALUE,
  cache_read_input_tokens: VALUE,
  cache_creation: SPLIT,
  server_tool_use: SERVER_TOOLS,
  speed: TEXT,
  inference_geo: TEXT,
  service_tier: TEXT,
  iterations: ITERATION,
})

export const DIAGNOSTICS = object({ cache_miss_reason: VALUE })
export const MESSAGE = object({
  id: TEXT,
  model: TEXT,
  stop_reason: VALUE,
  content: BLOCK,
  usage: USAGE,
  pausedResponses: VALUE,
  diagnostics: DIAGNOSTICS,
})
export const OUTCOME = object({ agentId: VALUE, agentType: VALUE })

/** A message's own line, or its echo inside a `progress` line. */
const entry = {
  type: TEXT,
  timestamp: TIME,
  requestId: VALUE,
  requestedModel: TEXT,
  attributionSkill: TEXT,
  isUnmetered: VALUE,
  message: MESSAGE,
  toolUseResult: OUTCOME,
}
export const ENTRY = object(entry)
export const DATA = object({ message: ENTRY, agentId: VALUE })

export const ATTACHMENT = object({ type: TEXT })
export const ORIGIN = object({ kind: VALUE })

// It starts with the entry's members, so that a line can be read as an entry.
export const LINE = object({
  ...entry,
  subtype: TEXT,
  sessionId: TEXT,
  agentId: TEXT,
  isSidechain: VALUE,
  uuid: VALUE,
  cwd: VALUE,
  gitBranch: TEXT,
  requestSessionId: VALUE,
  forkedFrom: VALUE,
  teamName: TEXT,
  agentName: TEXT,
  parentToolUseID: VALUE,
  data: DATA,
  isMeta: VALUE,
  isCompactSummary: VALUE,
  promptSource: VALUE,
  origin: ORIGIN,
  attachment: ATTACHMENT,
})
