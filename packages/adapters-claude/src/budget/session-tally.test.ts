import { appendFileSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { countTranscripts, createPriceBook, spendRowsOf, sumSpend } from '@interkit/stat-core'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { FIXTURES, readTree, tempFolder, writeTree } from '../../../../testing/files.ts'
import { jsonl, prompt, reply } from '../../../../testing/lines.js'
import { catchUp, freshState } from './session-tally.ts'

const rulesFor = (sessionId) => ({
  sessionId,
  book: createPriceBook(),
  timeline: [],
  beadPattern: undefined,
  dayAt: () => 'day',
})
const spendOf = (state) => sumSpend(spendRowsOf(state.tally))
// Without its marker, a fork's copied history looks like its own.
const SCENARIOS = readdirSync(join(FIXTURES, 'client')).filter((name) => name !== 'legacy-fork')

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
