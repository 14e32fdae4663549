// Random transcripts from small pools of ids, so that requests, calls and agents meet again across files.

import fc from 'fast-check'
import { at, costState, echo, jsonl, prompt, reply, toolResult, toolUse } from '../../../testing/lines.js'

const few = (...values) => fc.constantFrom(...values)
const mostly = (usual, ...others) => fc.oneof({ arbitrary: usual, weight: 8 }, few(...others))
const id = fc.nat(7)
const text = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 40 }),
  fc.string({ unit: few('\\', '"', '\n', 'a', 'é', '\t'), size: 'large' }),
)

const use = fc
  .tuple(id, few('Read', 'Bash', 'Edit', 'Task', 'Skill'), text, fc.nat(3))
  .map(([call, name, words, offset]) =>
    toolUse(
      call,
      name,
      {
        Read: { file_path: words, offset },
        Bash: { command: words },
        Edit: { path: '/a.ts' },
        Task: { subagent_type: 'Explore', prompt: 'Look', name: offset % 2 ? 'checker' : undefined },
        Skill: { skill: 'notes' },
      }[name],
    ),
  )

const assistant = fc
  .record({
    id,
    output: fc.nat(3),
    model: mostly(few('claude-haiku-4-5-20251001', 'claude-opus-4-8'), '<synthetic>', 'mystery', null),
    stop: few(null, 'end_turn'),
    content: fc.array(
      fc.oneof(
        use,
        text.map((words) => ({ type: 'text', text: words })),
      ),
      { maxLength: 3 },
    ),
    usage: mostly(
      few({}, { speed: 'fast' }, { inference_geo: 'us', iterations: [{ type: 'message' }] }),
      { iterations: [{ type: 'advisor_message', model: 'claude-opus-5', input_tokens: 9 }] },
      { server_tool_use: { web_search_requests: 2 } },
      { output_tokens: -1 },
    ),
    extra: mostly(
      few({}, { attributionSkill: 'review' }, { gitBranch: 'fix' }),
      { requestId: undefined },
      { requestSessionId: 's0' },
      { requestedModel: 'opus' },
      { requestedModel: 'us.anthropic.claude-opus-4-8' },
      { isUnmetered: true },
      { forkedFrom: { sessionId: 's0' } },
      { teamName: 'shop', agentName: 'checker' },
      { parentUuid: null },
    ),
    version: few('2.0.42', '2.1.200'),
    cut: mostly(few(''), 'cut_msg_'),
    pausedResponses: mostly(few(undefined), [{ usage: { input_tokens: 4, output_tokens: 2 } }]),
  })
  .map(({ id, extra, cut, pausedResponses, ...options }) => {
    const line = reply(cut + id, { input: 10 + id, read: 100 * id, write1h: id % 2, write5m: 7, ...options, ...extra })
    return { ...line, message: { ...line.message, pausedResponses } }
  })

const result = fc
  .tuple(
    id,
    fc.oneof(
      text,
      text.map((words) => [{ type: 'text', text: words }, { type: 'image' }]),
    ),
    mostly(few({}), { isError: true }, { toolUseResult: { agentId: 'a1', agentType: 'Plan' } }),
  )
  .map(([call, content, rest]) => toolResult(call, content, rest))

const other = few(
  prompt('Look'),
  prompt('Warmup'),
  prompt('<command-message>fix</command-message><command-name>/fix</command-name>', { version: '2.1.30' }),
  prompt('Look', { isSidechain: true, uuid: 'root', parentUuid: null }),
  { type: 'progress', data: { type: 'hook_progress' } },
  { type: 'attachment', attachment: { usage: { input_tokens: 5 } } },
  { type: 'system', subtype: 'compact_boundary', uuid: 'boundary', compactMetadata: { preTokens: 9 } },
  { type: 'summary' },
  { type: 'from-the-future' },
  costState({ 'claude-haiku-4-5-20251001': { inputTokens: 500, outputTokens: 9 } }),
  costState({ 'claude-haiku-4-5-20251001': { inputTokens: 900, outputTokens: 20, webSearchRequests: 1 } }),
)

const said = fc.oneof(text, few('<task-notification>', '[Request interrupted by user]', '<command-name>/model'))
const typed = fc
  .tuple(
    id,
    fc.oneof(
      said,
      said.map((words) => [{ type: 'image' }, { type: 'text', text: words }]),
    ),
    few(
      {},
      {},
      { isMeta: true },
      { isCompactSummary: true },
      { promptSource: 'system' },
      { origin: { kind: 'human' } },
    ),
    fc.boolean(),
  )
  .map(([number, content, marks, isQueued]) =>
    isQueued
      ? { type: 'attachment', uuid: `p${number}`, attachment: { type: 'queued_command', prompt: content, ...marks } }
      : prompt(content, { uuid: `p${number}`, ...marks }),
  )

const git = few(
  { type: 'pr-link', prRepository: 'acme/app', prNumber: 1 },
  { type: 'pr-link', prRepository: 'acme/app', prNumber: 2 },
  { type: 'worktree-state', worktreeSession: { worktreePath: '/code/cart', worktreeBranch: 'cart' } },
  { type: 'worktree-state', worktreeSession: null },
)

export function lineIn(sessionId) {
  const echoed = fc.tuple(fc.oneof(assistant, result), few('a1', 'a2'), id).map((parts) => echo(...parts))
  const time = mostly(fc.nat(200_000).map(at), undefined, '2026-06-01 10:00:00', '2026-02-31T25:00:00.000Z')
  return fc
    .tuple(
      fc.oneof(
        { arbitrary: assistant, weight: 4 },
        { arbitrary: result, weight: 2 },
        echoed,
        other,
        fc.oneof(typed, typed, git),
      ),
      time,
    )
    .map(([line, timestamp]) => ({ ...line, sessionId, timestamp }))
}

const fileOf = (sessionId) =>
  fc
    .array(
      mostly(
        lineIn(sessionId).map((line) => JSON.stringify(line)),
        '{"type":"assis',
        '',
      ),
      { maxLength: 14, size: 'max' },
    )
    .map((lines) => lines.map((line) => `${line}\n`).join(''))

export const transcriptTree = fc.record({
  'app/s1.jsonl': fileOf('s1'),
  'app/s2.jsonl': fileOf('s2'),
  'app/s1/subagents/agent-a1.jsonl': fileOf('s1'),
  'app/s1/subagents/agent-a1.meta.json': few('{"agentType":"Explore","toolUseId":"toolu_1"}', '{}'),
})

const datedLines = fc
  .array(fc.tuple(lineIn('s1'), fc.nat(200_000)), { maxLength: 10, size: 'max' })
  .map((lines) => lines.map(([line, second]) => ({ ...line, requestSessionId: undefined, timestamp: at(second) })))

/** A session with a subagent in either layout, and a fork of it, whose copy of the history is marked or not. */
export const forkedTree = fc
  .record({
    main: datedLines,
    subagent: datedLines,
    own: datedLines,
    // A fork with the lower id wins a tie for the history, and does not read its original's agents of the old layout.
    names: few(['app', 's2'], ['app/s1/subagents', 's2'], ['app/s1/subagents', 's0']),
    copied: fc.nat(10),
    requestSessionId: few(undefined, 's1'),
    opening: few([], [{ type: 'file-history-snapshot' }], [{ type: 'queue-operation', timestamp: at(300_000) }]),
  })
  .map(({ main, subagent, own, names: [folder, forkId], copied, requestSessionId, opening }) => {
    const history = [prompt('Start', { timestamp: at(-2) }), reply('first', { input: 3, timestamp: at(-1) }), ...main]
    const copies = history
      .slice(0, 2 + copied)
      .filter(({ type }) => requestSessionId === undefined || type !== 'progress')
    return {
      'app/s1.jsonl': jsonl(...history),
      [`${folder}/agent-a1.jsonl`]: jsonl(...subagent),
      [`app/${forkId}.jsonl`]:
        jsonl(...opening, ...copies.map((line) => ({ ...line, sessionId: forkId, requestSessionId }))) +
        jsonl(...own.map((line) => ({ ...line, sessionId: forkId }))).replaceAll('"msg_', '"msg_fork'),
    }
  })

/** The same value as other programs would write it: keys reversed, spaces added, letters escaped. */
export function respell(value, style) {
  const space = style.spaces ? ' ' : ''
  if (Array.isArray(value)) return `[${space}${value.map((item) => respell(item, style)).join(`,${space}`)}]`
  if (typeof value === 'string' && style.ascii) {
    return JSON.stringify(value).replace(
      /[^ -.0-~]/g,
      (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
    )
  }
  if (typeof value !== 'object' || value === null) return JSON.stringify(value)
  const members = Object.entries(value)
    .filter(([, member]) => member !== undefined)
    .map(([key, member]) => `"${key}"${space}:${space}${respell(member, style)}`)
  return `{${(style.reversed ? members.reverse() : members).join(`,${space}`)}${space}}`
}

export const spelling = fc.record({ spaces: fc.boolean(), reversed: fc.boolean(), ascii: fc.boolean() })
