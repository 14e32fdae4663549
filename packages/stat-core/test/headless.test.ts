// The fixtures are what Claude Code 2.1.358 and 2.1.100 (legacy-) printed and saved against a mock API, less long texts.

import { appendFileSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { FIXTURES, readTree, tempFolder, writeTree } from '../../../testing/files.ts'
import { lacksPostgres, usePostgres } from '../../../testing/team.ts'
import { openLedger, restoreLedger } from '../src/ledger/index.ts'
import { analyze, count, ledgerOn, syncedLedger } from './ledgers.ts'

const HEADLESS = join(FIXTURES, 'headless')
const SCENARIOS = readdirSync(HEADLESS)
const outputOf = (name) => readTree(join(HEADLESS, name, 'output'))
const transcriptsOf = (name) => readTree(join(HEADLESS, name, 'projects'))
const messagesOf = (tree) => Object.values(tree).flatMap((text) => text.trim().split('\n').map(JSON.parse))
const resultsOf = (name) => messagesOf(outputOf(name)).filter(({ type }) => type === 'result')
const logOf = (messages) => ({ 'run.log': messages.map((message) => `${JSON.stringify(message)}\n`).join('') })
const filesOf = (tree) => Object.entries(tree).map(([path, text]) => ({ path, text }))
const spent = ({ totals, unattributedUsd }) => totals.costUsd + unattributedUsd

describe.each(SCENARIOS.filter((name) => !/legacy|pricing/.test(name)))('%s', (name) => {
  const ownTotal = resultsOf(name)
    .flatMap((result) => Object.values(result.model_usage_since_last_result))
    .reduce((sum, { costUSD }) => sum + costUSD, 0)

  test.each([
    ['stream-json', outputOf(name)],
    ['json', logOf(resultsOf(name))],
    ['a list of messages', { 'messages.json': JSON.stringify(messagesOf(outputOf(name)), null, 2) }],
  ])("%s comes to the client's own total", (_, tree) => {
    const { totals, skipped } = count(tree)
    expect(totals.costUsd).toBeCloseTo(ownTotal, 8)
    expect(totals.incompleteRequests).toBe(0)
    expect(skipped).toEqual({ broken: 0, invalidUsage: 0, tooLong: 0, unknownTypes: {} })
  })
})

test('fast mode, US inference, an advisor and a long prompt cost what the client says', () => {
  const results = resultsOf('pricing').filter(({ modelUsage }) => !('claude-unknown-9' in modelUsage))
  expect(results).toHaveLength(5)
  for (const result of results) {
    const stream = messagesOf(outputOf('pricing')).filter(({ session_id }) => session_id === result.session_id)
    for (const messages of [stream, [result]]) {
      expect(count(logOf(messages)).totals.costUsd).toBeCloseTo(result.total_cost_usd, 8)
    }
  }
})

test.each(['legacy-subagent', 'legacy-resume'])('%s comes to what its transcripts do', (name) => {
  expect(count(logOf(messagesOf(outputOf(name)))).totals).toEqual(count(transcriptsOf(name)).totals)
})

test("an older client's own total lacks the premium on one-hour cache writes, and nothing else", () => {
  const [{ total_cost_usd }] = resultsOf('legacy-subagent')
  const premium = (801 * (6 - 3.75) + 803 * (2 - 1.25)) / 1e6
  expect(count(outputOf('legacy-subagent')).totals.costUsd).toBeCloseTo(total_cost_usd + premium, 9)
})

test('an older client that takes several prompts in one process gives a running total', () => {
  const [first, second] = resultsOf('legacy-resume')
  const [[model, before]] = Object.entries(first.modelUsage)
  const running = Object.entries(second.modelUsage[model]).map(([key, value]) => [key, value + before[key]])
  const runOn = { ...second, modelUsage: { [model]: Object.fromEntries(running) } }
  expect(count(logOf([first, runOn])).totals.outputTokens).toBe(342)
  expect(count(logOf([first, second])).totals.outputTokens).toBe(342)
})

test.each(['subagent', 'legacy-subagent'])('%s: each agent has its own cost and calls', async (name) => {
  const [printed, saved] = [analyze(outputOf(name)), analyze(transcriptsOf(name))]
  for (const by of ['agent', 'session', 'project']) {
    expect((await printed.usage({ by })).rows).toEqual((await saved.usage({ by })).rows)
  }
  const callsOf = async (analysis) => (await analysis.tools()).byTool
  expect(await callsOf(printed)).toEqual(await callsOf(saved))
})

test('what was billed and not printed has a row of its own', async () => {
  const { rows } = await analyze(outputOf('web-search')).usage({ by: 'agent' })
  expect(rows.map(({ key, webSearches }) => [key, webSearches]).sort()).toEqual([
    ['main', 0],
    ['not-itemised', 2],
  ])
})

test('a sum of requests is not priced as one long prompt', () => {
  const [result] = resultsOf('subagent')
  const costOf = (cacheReadInputTokens) => {
    const added = { 'claude-haiku-5-5': { inputTokens: 0, cacheReadInputTokens } }
    return count(logOf([{ ...result, usage: { input_tokens: 0 }, model_usage_since_last_result: added }])).totals
      .costUsd
  }
  expect(costOf(5_000_000)).toBeCloseTo(100 * costOf(50_000), 8)
})

test('a run that was cut off counts what it printed, as incomplete', () => {
  const messages = messagesOf(outputOf('web-search')).filter(({ type }) => type !== 'result')
  expect(count(logOf(messages)).totals).toMatchObject({ requests: 2, incompleteRequests: 2 })
})

test('a gateway that answers under another name is not counted twice', () => {
  const renamed = messagesOf(outputOf('compact')).map((line) =>
    line.type === 'assistant' ? { ...line, message: { ...line.message, model: 'house-model' } } : line,
  )
  expect(count(logOf(renamed)).totals).toMatchObject({ inputTokens: 50, outputTokens: 470 })
})

test.each(SCENARIOS)('%s: a transcript counts in place of the output, whichever comes first', async (name) => {
  const [output, transcripts] = [outputOf(name), transcriptsOf(name)]
  const reportsOf = async (ledger) => {
    const sessions = (await ledger.usage({ by: 'session' })).rows.map(({ key }) => ledger.session({ session: key }))
    const reports = await Promise.all([ledger.usage({ by: 'agent' }), ledger.agents(), ledger.tools(), ...sessions])
    // A run is printed a moment after it is saved.
    return JSON.parse(JSON.stringify(reports, (key, value) => (/(?:Ms|At)$/.test(key) ? undefined : value)))
  }
  const expected = await reportsOf(analyze(transcripts))
  expect(await reportsOf(analyze({ ...output, ...transcripts }))).toEqual(expected)

  const outputFirst = await ledgerOn(writeTree(tempFolder(), transcripts))
  await outputFirst.import(filesOf(output))
  await outputFirst.sync()
  expect(await reportsOf(outputFirst)).toEqual(expected)

  const outputLast = await syncedLedger(transcripts)
  expect((await outputLast.import(filesOf(output))).requestsAdded).toBe(0)
  expect(await reportsOf(outputLast)).toEqual(expected)
})

test.each(SCENARIOS)('%s: results that are taken out of a stream count once beside it', async (name) => {
  const stream = outputOf(name)
  const lastResults = Object.entries(stream).map(([path, text]) => [
    `${path}.json`,
    JSON.stringify(messagesOf({ text }).findLast(({ type }) => type === 'result')),
  ])
  const [results, { totals }] = [Object.fromEntries(lastResults), count(stream)]
  expect(count({ ...results, ...stream }).totals).toEqual(totals)
  expect(count({ 'all.jsonl': logOf(resultsOf(name))['run.log'], ...stream }).totals).toEqual(totals)
  for (const order of [
    [results, stream],
    [stream, results],
  ]) {
    const ledger = await ledgerOn(tempFolder())
    for (const tree of order) await ledger.import(filesOf(tree))
    expect((await ledger.usage()).totals).toEqual(totals)
  }
})

test('logs of results that overlap count each result once', () => {
  const results = resultsOf('compact')
  const [early, late] = [results.slice(0, 2), results.slice(1)].map((some) => logOf(some)['run.log'])
  expect(count({ 'early.log': early, 'late.log': late }).totals).toEqual(count(logOf(results)).totals)
})

test('a log that is synced as it grows ends at the same total', async () => {
  const names = ['subagent', 'legacy-subagent', 'fork', 'compact', 'subagent-nested']
  const cuts = fc.array(fc.double({ min: 0, max: 1, noNaN: true }), { maxLength: 4 })
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...names), cuts, async (name, shares) => {
      const text = Object.values(outputOf(name)).join('')
      const ledger = await ledgerOn(tempFolder())
      let written = 0
      for (const share of [...shares.sort((a, b) => a - b), 1]) {
        const end = Math.floor(share * text.length)
        appendFileSync(join(ledger.folder, 'run.jsonl'), text.slice(written, end))
        written = end
        await ledger.sync()
      }
      expect((await ledger.usage()).totals).toEqual(count(outputOf(name)).totals)
    }),
    { numRuns: 25 },
  )
})

test('an import is dated on arrival if need be, counts once, and is backed up', async () => {
  const options = { database: join(tempFolder(), 'ledger.db'), backups: {}, timezone: 'UTC' }
  const files = filesOf(logOf(resultsOf('legacy-resume')))
  const ledger = await openLedger({ ...options, now: () => Date.parse('2026-12-01T12:00Z') })
  expect(await ledger.import(files)).toMatchObject({ requestsAdded: 4, totals: { requests: 4 } })
  expect(await ledger.import(files)).toMatchObject({ requestsAdded: 0, totals: { requests: 4 } })
  await expect(ledger.import([{ path: 'notes.txt', text: 'Hello' }])).rejects.toThrow("notes.txt holds no agent's work")
  await ledger.close()

  writeTree(join(options.database, '..'), { 'ledger.db': '' })
  await restoreLedger(options)
  const { rows } = await (await ledgerOn(tempFolder(), options)).usage({ by: 'day' })
  expect(rows).toMatchObject([{ key: '2026-12-01', requests: 4 }])
})

describe.skipIf(lacksPostgres())('a team', () => {
  const server = usePostgres()

  test.each([false, true])(
    'counts a run once, when one machine has the output and another its transcript',
    async (isSwapped) => {
      const url = await server.createDatabase()
      const machines = [outputOf('web-search'), transcriptsOf('web-search')]
      for (const tree of isSwapped ? machines.reverse() : machines) await (await syncedLedger(tree)).push({ url })
      const team = await openLedger({ database: url })
      const usage = await team.usage().finally(team.close)
      expect(usage.totals).toEqual(count(transcriptsOf('web-search')).totals)
      expect(spent(usage)).toBeCloseTo(resultsOf('web-search')[0].total_cost_usd, 8)
    },
  )
})
