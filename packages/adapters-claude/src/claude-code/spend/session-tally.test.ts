import { appendFileSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { countTranscripts, createPriceBook } from '@interkit/stat-core'
import { spendRowsOf, sumSpend } from '@interkit/stat-core/internal'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { FIXTURES, readTree, tempFolder, writeTree } from '../../../../../testing/files.ts'
import { at, jsonl, prompt, reply, toolUse } from '../../../../../testing/lines.js'
import { catchUp, freshState } from './session-tally.ts'

const rulesFor = (sessionId) => ({
  sessionId,
  book: createPriceBook(),
  timeline: [],
  beadPattern: undefined,
  dayAt: () => 'day',
})
const spendOf = (state) => sumSpend(spendRowsOf(state.tally))
const SCENARIOS = readdirSync(join(FIXTURES, 'client'))

test.each(SCENARIOS)("%s: counted as its files grow, each session's spend is that of a whole count", (scenario) => {
  const tree = readTree(join(FIXTURES, 'client', scenario, 'projects'))
  const { requests } = countTranscripts(Object.entries(tree).map(([path, text]) => ({ path, text })))
  const shares = fc.array(fc.integer({ min: 0, max: 100 }), { maxLength: 4 })
  fc.assert(
    fc.property(shares, (percents) => {
      const folder = tempFolder()
      const states = new Map(requests.map(({ sessionId }) => [sessionId, freshState('')]))
      for (const percent of [...percents.sort((a, b) => a - b), 100]) {
        writeTree(
          folder,
          Object.fromEntries(
            Object.entries(tree).map(([path, text]) => [path, text.slice(0, (text.length * percent) / 100)]),
          ),
        )
        for (const [id, stored] of states) {
          const state = JSON.parse(JSON.stringify(stored))
          catchUp(state, join(folder, '-home-dev-app', `${id}.jsonl`), rulesFor(id), 60_000)
          states.set(id, state)
        }
      }
      for (const [id, state] of states) {
        const own = requests.filter(({ sessionId }) => sessionId === id)
        expect(spendOf(state)).toEqual(
          sumSpend(own.map(({ usage }) => ({ ...usage, tokens: usage.inputTokens + usage.outputTokens }))),
        )
      }
    }),
    { numRuns: 4 },
  )
})

test('out of time, it says so and goes on later; a rewritten file counts nothing twice', () => {
  const path = join(tempFolder(), 's1.jsonl')
  const lines = Array.from({ length: 300 }, (_, index) =>
    jsonl(reply(`r${index}`, { input: 1 }), prompt('x'.repeat(40_000))),
  )
  writeFileSync(path, lines.join(''))
  const state = freshState('')
  expect(catchUp(state, path, rulesFor('s1'), -1).isBehind).toBe(true)
  expect(spendOf(state).tokens).toBeLessThan(300)
  expect(catchUp(state, path, rulesFor('s1'), -1).isBehind).toBe(false)
  expect(spendOf(state).tokens).toBe(300)

  writeFileSync(path, lines.slice(0, 5).join(''))
  appendFileSync(path, jsonl(reply('new', { input: 1 })))
  catchUp(state, path, rulesFor('s1'), 60_000)
  expect(spendOf(state).tokens).toBe(301)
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
  const state = freshState('')
  catchUp(state, join(folder, 's1.jsonl'), { ...rulesFor('s1'), timeline, beadPattern: 'B-\\d' }, 60_000)
  const rows = spendRowsOf(state.tally).filter(({ isSubagent }) => isSubagent)
  expect(Object.fromEntries(rows.map(({ bead, tokens }) => [bead, tokens]))).toEqual({ 'B-1': 3, 'B-2': 4, later: 8 })
})
