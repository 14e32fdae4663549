import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { tempFolder, writeTree } from '../../../../testing/files.ts'
import { at, jsonl, prompt, reply, toolUse } from '../../../../testing/lines.js'
import { runningSession } from '../../test/running.ts'

const twelveMegabytes = Array.from({ length: 300 }, (_, index) =>
  jsonl(reply(`r${index}`, { input: 1 }), prompt('x'.repeat(40_000))),
)

test('out of time, it says so and goes on later; a rewritten file counts nothing twice', () => {
  const path = join(writeTree(tempFolder(), { 's1.jsonl': twelveMegabytes.join('') }), 's1.jsonl')
  const count = runningSession(path, 's1')
  const first = count(-1)
  expect(first.isBehind).toBe(true)
  expect(first.tokens).toBeLessThan(300)
  expect(count(-1)).toMatchObject({ isBehind: false, tokens: 300 })

  writeFileSync(path, twelveMegabytes.slice(0, 5).join(''))
  appendFileSync(path, jsonl(reply('new', { input: 1 })))
  expect(count().tokens).toBe(301)
})

test('a fuller sighting replaces the earlier one however late it comes, on its own day', () => {
  const lines = Array.from({ length: 1000 }, (_, index) => reply(index, { output: 1 }))
  const path = join(writeTree(tempFolder(), { 's1.jsonl': jsonl(...lines) }), 's1.jsonl')
  const count = runningSession(path, 's1')
  count()
  appendFileSync(path, jsonl(reply(0, { output: 50, timestamp: at(86_400) })))
  expect(count().rows).toMatchObject([
    { day: '2026-06-01', tokens: 999 },
    { day: '2026-06-02', tokens: 50 },
  ])
})

test('a fork never counts the history it copied, while it is still searching a long original', () => {
  const fork = { sessionId: 's2', timestamp: at(5) }
  const folder = writeTree(tempFolder(), {
    's1.jsonl': twelveMegabytes.join(''),
    's2.jsonl': jsonl(reply('r299', { input: 1, ...fork }), reply('own', { input: 10, ...fork })),
  })
  const count = runningSession(join(folder, 's2.jsonl'), 's2')
  expect(Array.from({ length: 5 }, () => count(-1).tokens)).toEqual([0, 0, 0, 10, 10])
})

test('what lies beside a session and is not its own changes nothing', () => {
  const folder = writeTree(tempFolder(), {
    's1.jsonl': jsonl(reply('a', { input: 1 })),
    's2.jsonl': jsonl(reply('b', { input: 2, sessionId: 's2' })),
    'agent-other.jsonl': jsonl(reply('c', { input: 4, sessionId: 's2' })),
    'agent-broken.jsonl': '{"sessionId":',
    s1: 'not a folder',
  })
  mkdirSync(join(folder, 'agent-folder.jsonl'))
  expect(runningSession(join(folder, 's1.jsonl'), 's1')()).toMatchObject({ tokens: 1, isBehind: false })
})

test("a subagent keeps the bead of the main thread's dispatch, whatever its own start, parent or branch", () => {
  const dispatch = (id, second, gitBranch) =>
    reply(id, { output: 1, content: [toolUse(id, 'Agent')], timestamp: at(second), gitBranch })
  const agent = (agentId, input, meta) => ({
    [`s1/subagents/agent-${agentId}.meta.json`]: JSON.stringify(meta),
    [`s1/subagents/agent-${agentId}.jsonl`]: jsonl(
      reply(agentId, { input, agentId, isSidechain: true, timestamp: at(9), gitBranch: 'worktree' }),
    ),
  })
  const folder = writeTree(tempFolder(), {
    's1.jsonl': jsonl(dispatch('first', 1, 'B-1'), dispatch('second', 3, 'B-2')),
    ...agent('parent', 1, { toolUseId: 'toolu_first' }),
    ...agent('child', 2, { toolUseId: 'toolu_inner', parentAgentId: 'parent' }),
    ...agent('other', 4, { toolUseId: 'toolu_second' }),
    ...agent('loop', 8, { parentAgentId: 'loop' }),
  })
  const timeline = [{ at: Date.parse(at(5)), bead: 'later', phase: null }]
  const count = runningSession(join(folder, 's1.jsonl'), 's1', { timeline, beadPattern: 'B-\\d' })
  const rows = count().rows.filter(({ isSubagent }) => isSubagent)
  expect(Object.fromEntries(rows.map(({ bead, tokens }) => [bead, tokens]))).toEqual({ 'B-1': 3, 'B-2': 4, later: 8 })
})
