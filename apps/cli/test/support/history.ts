import { at, jsonl, reply, toolResult, toolUse } from '../../../../testing/lines.js'

/** $12 over ten days: $1 on Sunday 31 May, $3 and a subagent's $2 on 1 June, and $6 of Opus on 9 June. */
export const HISTORY = {
  '-code-app/s1.jsonl': jsonl(
    reply('a', { input: 1_000_000, timestamp: '2026-05-31T23:30:00Z' }),
    reply('b', {
      output: 400_000,
      read: 3_000_000,
      write5m: 400_000,
      write1h: 100_000,
      content: [toolUse('b', 'Read', { file_path: '/code/app/main.ts' })],
    }),
    toolResult('b', 'done'),
  ),
  '-code-app/s1/subagents/agent-x1.jsonl': jsonl(
    reply('c', { input: 2_000_000, isSidechain: true, agentId: 'x1', timestamp: at(60) }),
  ),
  '-code-app/s1/subagents/agent-x1.meta.json': '{"agentType":"Explore"}',
  '-code-site/s2.jsonl': jsonl(
    reply('d', {
      model: 'claude-opus-4-5-20251101',
      input: 100_000,
      output: 220_000,
      sessionId: 's2',
      cwd: '/code/site',
      gitBranch: 'fix',
      timestamp: '2026-06-09T12:00:00Z',
    }),
  ),
}

export const HISTORY_TOTALS = {
  requests: 4,
  inputTokens: 3_100_000,
  outputTokens: 620_000,
  cacheWrite5mTokens: 400_000,
  cacheWrite1hTokens: 100_000,
  cacheReadTokens: 3_000_000,
  costUsd: 12,
  unpricedRequests: 0,
  incompleteRequests: 0,
}

/** A session for each label, which names its branch and costs $1. */
export function branches(labels) {
  return Object.fromEntries(
    labels.map((gitBranch, index) => [
      `-code-app/s${index}.jsonl`,
      jsonl(reply(index, { input: 1_000_000, sessionId: `s${index}`, gitBranch })),
    ]),
  )
}

const REQUESTS_A_THREAD = 200

/**
 * About 1.2 MB a session: a main thread, a subagent, and a resumed copy of the main thread's start.
 * Each request is logged twice as its output grows, makes one tool call, and costs $0.0025.
 */
export function largeHistory(sessions) {
  const thread = (name, start, envelope) =>
    Array.from({ length: REQUESTS_A_THREAD }, (_, index) => {
      const id = `${name}-${index}`
      const where = { ...envelope, timestamp: at(start + index * 20) }
      const counts = { input: 1000, read: 5000, ...where }
      return jsonl(
        reply(id, { ...counts, output: 1, stop: null, uuid: `first-${id}` }),
        reply(id, { ...counts, output: 200, stop: 'tool_use', content: [toolUse(id, 'Bash', { command: 'ls' })] }),
        toolResult(id, 'a line of output\n'.repeat(80), where),
      )
    })

  const tree = {}
  for (let index = 0; index < sessions; index++) {
    const [sessionId, agentId, start] = [`s${index}`, `x${index}`, index * 30_000]
    const envelope = { sessionId, cwd: `/code/app${index % 3}` }
    const folder = `-code-app${index % 3}`
    const main = thread(sessionId, start, envelope)
    const subagent = thread(agentId, start + 5, { ...envelope, agentId, isSidechain: true })
    tree[`${folder}/${sessionId}.jsonl`] = main.join('')
    tree[`${folder}/resumed-${sessionId}.jsonl`] = main.slice(0, 20).join('')
    tree[`${folder}/${sessionId}/subagents/agent-${agentId}.jsonl`] = subagent.join('')
    tree[`${folder}/${sessionId}/subagents/agent-${agentId}.meta.json`] = `{"agentType":"type-${index % 4}"}`
  }

  const requests = sessions * 2 * REQUESTS_A_THREAD
  return {
    tree,
    bytes: Object.values(tree).reduce((sum, contents) => sum + contents.length, 0),
    stored: { sessions, subagentRuns: sessions, requests, toolCalls: requests },
    totals: {
      requests,
      inputTokens: requests * 1000,
      outputTokens: requests * 200,
      cacheReadTokens: requests * 5000,
      costUsd: requests / 400,
      incompleteRequests: 0,
    },
  }
}

/** A line's time, some minutes before now. */
export function minutesAgo(minutes) {
  return { timestamp: new Date(Date.now() - minutes * 60_000).toISOString() }
}
