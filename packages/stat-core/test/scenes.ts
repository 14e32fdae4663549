// Small sessions with round numbers. Per million tokens, the default model costs $1 in, $1.25 to write,
// $0.10 to read and $5 out.

import { at, jsonl, prompt, reply, toolResult, toolUse } from '../../../testing/lines.js'

let lastId = 0

/** A request at a second, and the results of its calls one second later. A call is `[tool, input, result]`. */
export function step(second, usage, ...calls) {
  const ids = calls.map(() => ++lastId)
  const content = calls.map(([name, input], index) => toolUse(ids[index], name, input))
  const results = calls.map(([, , { bytes = 2, error, ...rest } = {}], index) =>
    toolResult(ids[index], error ?? 'x'.repeat(bytes), {
      isError: error !== undefined,
      timestamp: at(second + 1),
      ...rest,
    }),
  )
  return jsonl(reply(++lastId, { input: 0, output: 0, ...usage, content, timestamp: at(second) }), ...results)
}

export function compaction(second) {
  return jsonl({
    type: 'system',
    subtype: 'compact_boundary',
    uuid: `c${second}`,
    sessionId: 's1',
    timestamp: at(second),
  })
}

/** The files of a subagent that starts at a second. */
export function subagent(id, meta, start, ...steps) {
  return {
    [`s1/subagents/agent-${id}.jsonl`]: jsonl(prompt('Task', { timestamp: at(start) })) + steps.join(''),
    [`s1/subagents/agent-${id}.meta.json`]: JSON.stringify({ agentType: 'Explore', ...meta }),
  }
}
