// Builders for transcript lines, shared by the tests and the benchmark.

export const START = Date.parse('2026-06-01T10:00:00Z')

/** An ISO time, some seconds after `START`. */
export function at(seconds) {
  return new Date(START + seconds * 1000).toISOString()
}

export function jsonl(...lines) {
  return lines.map((line) => `${typeof line === 'string' ? line : JSON.stringify(line)}\n`).join('')
}

function envelope(rest) {
  return { isSidechain: false, cwd: '/code/app', sessionId: 's1', gitBranch: 'main', timestamp: at(0), ...rest }
}

/** An `assistant` line. Its default model costs $1 in, $5 out, $1.25 and $2 to write and $0.10 to read. */
export function reply(id, options = {}) {
  const { input = 0, output = 0, read = 0, write5m = 0, write1h = 0, usage, ...afterCounts } = options
  const { model = 'claude-haiku-4-5-20251001', content = [], stop = 'end_turn', ...rest } = afterCounts
  const counts = {
    input_tokens: input,
    output_tokens: output,
    cache_read_input_tokens: read,
    cache_creation_input_tokens: write5m + write1h,
    cache_creation: { ephemeral_5m_input_tokens: write5m, ephemeral_1h_input_tokens: write1h },
    ...usage,
  }
  const message = { id: `msg_${id}`, model, role: 'assistant', content, stop_reason: stop, usage: counts }
  return envelope({ message, requestId: `req_${id}`, type: 'assistant', uuid: `uuid-${id}`, ...rest })
}

export function prompt(text, rest = {}) {
  return envelope({ type: 'user', message: { role: 'user', content: text }, ...rest })
}

export function toolUse(id, name, input = {}) {
  return { type: 'tool_use', id: `toolu_${id}`, name, input }
}

export function toolResult(id, content, { isError = false, ...rest } = {}) {
  return prompt([{ type: 'tool_result', tool_use_id: `toolu_${id}`, content, is_error: isError }], rest)
}

/** A subagent's line, repeated in its parent's file. */
export function echo({ type, timestamp, message, requestId, uuid }, agentId, dispatchId, rest = {}) {
  const data = { type: 'agent_progress', agentId, message: { type, timestamp, message, requestId, uuid } }
  return envelope({ type: 'progress', data, parentToolUseID: `toolu_${dispatchId}`, timestamp, ...rest })
}

export function costState(modelUsage, rest = {}) {
  return { type: 'cost-state', sessionId: 's1', startTime: START - 1000, totalDuration: 1000, modelUsage, ...rest }
}
