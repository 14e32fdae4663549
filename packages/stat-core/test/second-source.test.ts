// A made-up agent, added as a real one would be: a source, a finder, and a line in the list of each.

import { appendFileSync, createReadStream, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { createGunzip, gzipSync } from 'node:zlib'
import Database from 'better-sqlite3'
import { describe, expect, onTestFinished, test } from 'vitest'
import { tempFolder, writeTree } from '../../../testing/files.ts'
import { jsonl, reply, toolResult, toolUse } from '../../../testing/lines.js'
import { lacksPostgres, usePostgres } from '../../../testing/team.ts'
import { analyzeTranscripts, createPriceBook } from '../src/index.ts'
import { interstatModule } from '../src/interstat/index.ts'
import { openLedger, transcriptFolders } from '../src/ledger/index.ts'
import { ClaimRank, MAIN } from '../src/model/facts.ts'
import { noSkippedLines } from '../src/model/skipped.ts'
import { FINDERS } from '../src/sources/finders.ts'
import { SOURCES } from '../src/sources/index.ts'
import { count, ledgerOn, syncedLedger } from './ledgers.ts'

const toy = {
  name: 'toy',
  edition: 1,
  vocabulary: {
    toolKind: (name) => (name === 'run' ? 'shell' : 'other'),
    failureClass: ({ text }) => (text === 'not allowed' ? 'permission-denied' : undefined),
    isHelper: () => false,
    words: { agent: 'Toy', instructions: 'TOY.md', compact: ':fold', clear: ':new', shellOutputLimit: 'TOY_OUTPUT' },
  },
  isTranscript: (_, fileName) => /^toy-.*\.(?:jsonl|jsonl\.gz|json|db)$/.test(fileName),
  isDocument: (path) => path.endsWith('.json'),
  sidecarOf: (path) => (path.endsWith('.db') ? `${path}-wal` : null),
  open(_, facts, state = { skipped: noSkippedLines(), chat: null }) {
    return { state, read: (line) => readToyLine(line, state, facts) }
  },
}

/** Only a file's first line names its chat. A document lists its lines as `steps`. */
function readToyLine({ chat, folder, steps = [], step, at, said, tool, error }, state, facts) {
  if (chat !== undefined) {
    state.chat = chat
    facts.sessions.add({ id: chat, project: folder, evidence: ClaimRank.mainThread, seenAt: 0 })
  }
  for (const line of steps) readToyLine(line, state, facts)
  if (step === undefined) return
  const evidence = ClaimRank.mainThread
  const owner = { source: 'toy', sessionId: state.chat, agentId: MAIN, evidence, openedAt: 0 }
  const charge = {
    ...{ model: 'toy-1', inputTokens: 0, outputTokens: said, webSearches: 0 },
    ...{ cacheWrite5mTokens: 0, cacheWrite1hTokens: 0, cacheReadTokens: 0 },
  }
  facts.requests.add({
    ...{ key: `toy-${step}`, kind: 'turn', owner, at, startedAt: at, complete: true, charges: [charge] },
    ...{ requestedModel: null, branch: null, skill: null },
  })
  if (tool === undefined) return
  facts.addToolCall(
    {
      id: `toy-${step}`,
      use: { owner, name: tool, at, position: step, filePath: null, target: step, agentType: null, description: null },
      result: { evidence, at, isError: error !== undefined, bytes: 0, errorText: error ?? null, errorCode: null },
    },
    toy.vocabulary,
  )
}

async function* rowsOf(path) {
  const database = new Database(path, { readonly: true })
  try {
    yield* database.prepare('select line from log').pluck().iterate()
  } finally {
    database.close()
  }
}

SOURCES.unshift(toy)
FINDERS.toy = {
  folders: (_, expand) => [expand('~/.toy')],
  unpack(path) {
    if (path.endsWith('.gz')) return createInterface({ input: createReadStream(path).pipe(createGunzip()) })
    return path.endsWith('.db') ? rowsOf(path) : null
  },
}

const prices = createPriceBook({
  prices: { 'toy-1': { input: 0, output: 1000, cacheWrite5m: 0, cacheWrite1h: 0, cacheRead: 0 } },
})
const opening = (chat) => ({ chat, folder: '/work/toys' })
const step = (step, more) => ({ step, at: Date.UTC(2026, 5, 1, 10, step), said: 1000, ...more })
const CLAUDE_REFUSAL = "The user doesn't want to proceed"

const TREE = {
  'toy-a.jsonl': jsonl(
    opening('a'),
    step(1, { tool: 'run' }),
    step(1, { tool: 'run' }),
    step(2, { tool: 'run', error: 'not allowed' }),
    step(3, { tool: 'run', error: CLAUDE_REFUSAL }),
  ),
  'toy-b.json': JSON.stringify({ ...opening('b'), steps: [step(4)] }, null, 2),
  's1.jsonl': jsonl(
    reply('c', { output: 1, content: [toolUse('t', 'run')] }),
    toolResult('t', 'not allowed', { isError: true }),
  ),
}

const costsOf = async (ledger, by = 'session') =>
  Object.fromEntries((await ledger.usage({ by, model: 'toy-1' })).rows.map(({ key, costUsd }) => [key, costUsd]))

async function expectTree(ledger) {
  expect(await costsOf(ledger)).toEqual({ a: 3, b: 1 })
  expect((await ledger.usage()).totals).toEqual(count(TREE, prices).totals)
  // One tool name and two error texts, each judged by its own agent's rules.
  const classesIn = async (session) => (await ledger.tools({ session })).byClass.map(({ key }) => key).sort()
  expect(await classesIn('a')).toEqual(['command-failed', 'permission-denied'])
  expect(await classesIn('s1')).toEqual(['other'])
  expect((await ledger.tools()).totals).toMatchObject({ calls: 4, faults: 2, refusals: 1 })
  await expectSources(ledger)
}

/** Under the filter, each report is what it would be had that agent's files been the only ones. */
async function expectSources(reports) {
  const requestsOf = (rows) => rows.flatMap(({ key, requests }) => [key, requests])
  expect(requestsOf((await reports.usage({ by: 'source' })).rows)).toEqual(['toy', 4, 'claude-code', 1])
  expect(requestsOf((await reports.report()).bySource)).toEqual(['toy', 4, 'claude-code', 1])
  for (const name of ['usage', 'report', 'session', 'agents', 'signal', 'fanout', 'tools', 'waste']) {
    if (name !== 'session') expect((await reports[name]()).sources, name).toEqual(['claude-code', 'toy'])
    for (const source of ['toy', 'claude-code']) {
      const alone = analyze((path) => path.startsWith('toy-') === (source === 'toy'))
      const [got, wanted] = [await reports[name]({ source }), await alone[name]()].map(withoutProjects)
      expect(got, `${name} of ${source}`).toEqual(wanted)
    }
  }
  expect(await reports.usage({ by: 'block', model: 'toy-1' })).toMatchObject({ rows: [], requestsOutsidePlan: 4 })
  expect(await reports.toolCalls({ source: 'Claude' })).toHaveLength(1)
  for (const source of ['all', 'TOY, Claude Code', ['toy', 'claude-code']])
    expect((await reports.usage({ source })).totals.requests).toBe(5)
  for (const source of ['toys', '', []])
    await expect(reports.usage({ source })).rejects.toThrow(/There is no source ".*"\. Use one of .*claude-code, .*toy/)
}

/** A team knows them by their last folder. */
const withoutProjects = (report) => JSON.parse(JSON.stringify(report).replace(/"\/[^"]*\/([^"]*)"/g, '"$1"'))

function analyze(isWanted = () => true) {
  const files = Object.entries(TREE).flatMap(([path, text]) => (isWanted(path) ? { path, text } : []))
  return analyzeTranscripts(files, { prices, timezone: 'UTC' })
}

test('it is counted in memory, beside Claude Code', () => {
  const { requests, skipped } = count(TREE, prices)
  expect(requests.map(({ sessionId }) => sessionId).sort()).toEqual(['a', 'a', 'a', 'b', 's1'])
  expect(requests.find(({ sessionId }) => sessionId === 'b')).toMatchObject({ model: 'toy-1', usage: { costUsd: 1 } })
  expect(skipped).toEqual(noSkippedLines())
})

test('reports in memory filter and group by it', () => expectSources(analyze()))

test('what was made for Claude Code alone leaves it out', async () => {
  const ledger = await syncedLedger(TREE, { prices, modules: [interstatModule], now: () => Date.UTC(2026, 5, 2) })
  const { interstat } = ledger.modules
  expect((await interstat.agentRuns()).map((row) => row.session_id)).toEqual(['s1'])
  expect((await interstat.toolEvents()).map((row) => row.session_id)).toEqual(['s1'])
  expect(await interstat.costQuery('session-cost', { session: 'a' })).toMatchObject([{ total_tokens: 0 }])
  const sessionsIn = ({ sessions }) => sessions.map(([id]) => id).sort()
  expect(sessionsIn(await ledger.spending())).toEqual(['s1'])
  expect(sessionsIn(await ledger.spending({ source: 'all' }))).toEqual(['a', 'b', 's1'])
})

test("a subscription's leverage and blocks count only its maker's requests", async () => {
  const hours = (hour) => new Date(Date.UTC(2026, 5, 1, hour)).toISOString()
  const text = jsonl(
    reply('early', { model: 'glm-4.6', input: 1, timestamp: hours(6) }),
    ...[10, 12].map((hour) => reply(`at-${hour}`, { model: 'mine', input: 1e6, timestamp: hours(hour) })),
  )
  const reports = analyzeTranscripts(
    [
      { path: 's1.jsonl', text },
      { path: 'toy-a.jsonl', text: TREE['toy-a.jsonl'] },
    ],
    {
      prices: createPriceBook({ modelAliases: { mine: 'claude-haiku-4-5' } }),
      timezone: 'UTC',
    },
  )
  expect(await reports.usage({ by: 'block' })).toMatchObject({
    rows: [{ key: hours(10), requests: 2 }],
    totals: { requests: 2 },
    requestsOutsidePlan: 4,
  })
  expect(await reports.usage({ by: 'block', model: 'glm-4.6' })).toMatchObject({ rows: [], requestsOutsidePlan: 1 })
  const leverageOf = async (subscriptionMaker) =>
    (await reports.report({ subscriptionUsd: 30, subscriptionMaker })).subscription
  expect(await leverageOf()).toMatchObject({ maker: 'anthropic', leverage: 2, unpricedRequests: 0, otherRequests: 4 })
  expect(await leverageOf('zai')).toMatchObject({ requests: 1, otherRequests: 5 })
  expect(await leverageOf('openai')).toMatchObject({ requests: 0, leverage: 0 })
  await expect(leverageOf('acme')).rejects.toThrow('must be one of anthropic, openai')
})

test('its sessions can be forgotten alone', async () => {
  const ledger = await syncedLedger(TREE, { prices })
  expect((await ledger.forget({ source: 'toy' })).sessions.map(({ id }) => id).sort()).toEqual(['a', 'b'])
  expect((await ledger.usage()).sources).toEqual(['claude-code'])
})

test('its folder is searched with the others', () => {
  const HOME = tempFolder()
  expect(transcriptFolders({ HOME, CLAUDE_CONFIG_DIR: '~/c' })).toEqual(
    expect.arrayContaining([join(HOME, 'c/projects'), join(HOME, '.toy')]),
  )
})

test('a ledger reports on it, and goes on where it stopped', async () => {
  const ledger = await syncedLedger(TREE, { prices })
  await expectTree(ledger)
  expect(await costsOf(ledger, 'project')).toEqual({ '/work/toys': 4 })

  const more = jsonl(step(5))
  appendFileSync(join(ledger.folder, 'toy-a.jsonl'), more)
  expect(await ledger.sync()).toMatchObject({ filesRead: 1, bytesRead: more.length })
  expect(await costsOf(ledger)).toEqual({ a: 4, b: 1 })
})

test('its compressed files and its database are read whenever they change', async () => {
  const folder = writeTree(tempFolder(), { 'toy-z.jsonl.gz': gzipSync(jsonl(opening('z'), step(1), '{"cut')) })
  const database = new Database(join(folder, 'toy-d.db'))
  onTestFinished(() => database.close())
  database.exec('pragma journal_mode = WAL; create table log (line text)')
  const log = (line) => database.prepare('insert into log values (?)').run(JSON.stringify(line))
  for (const line of [opening('d'), step(2)]) log(line)

  const ledger = await ledgerOn(folder, { prices })
  expect(await ledger.sync()).toMatchObject({ filesRead: 2, unreadable: [] })
  expect(await costsOf(ledger)).toEqual({ d: 1, z: 1 })
  expect((await ledger.status()).skipped.broken).toBe(1)

  log(step(3))
  expect(await ledger.sync()).toMatchObject({ filesRead: 1 })
  expect(await costsOf(ledger)).toEqual({ d: 2, z: 1 })

  writeFileSync(join(folder, 'toy-y.jsonl.gz'), 'not compressed')
  expect((await ledger.sync()).unreadable).toEqual([
    { path: join(folder, 'toy-y.jsonl.gz'), reason: 'incorrect header check' },
  ])
})

test('a file is read from the top when a source first takes it, and when its reader changes', async () => {
  SOURCES.shift()
  const ledger = await syncedLedger({ 'toy-a.jsonl': TREE['toy-a.jsonl'] }, { prices }).finally(() =>
    SOURCES.unshift(toy),
  )
  expect((await ledger.usage()).totals.requests).toBe(0)
  await ledger.sync()
  expect(await costsOf(ledger)).toEqual({ a: 3 })

  expect(await ledger.sync()).toMatchObject({ bytesRead: 0 })
  toy.edition++
  expect(await ledger.sync()).toMatchObject({ bytesRead: TREE['toy-a.jsonl'].length })
  expect(await costsOf(ledger)).toEqual({ a: 3 })
})

describe.skipIf(lacksPostgres())('a team', () => {
  const server = usePostgres()

  test('gets it only when asked, and then with its history', async () => {
    const url = await server.createDatabase()
    const ledger = await syncedLedger(TREE, { prices })
    expect(await ledger.push({ url })).toMatchObject({ sent: { sessions: 1 }, sourcesLeftOut: ['toy'] })
    const team = await openLedger({ database: url, prices, timezone: 'UTC' })
    onTestFinished(() => team.close())
    expect((await team.usage()).sources).toEqual(['claude-code'])

    expect(await ledger.push({ url, source: 'all' })).toMatchObject({ sourcesLeftOut: [] })
    expect(await costsOf(team)).toEqual({ a: 3, b: 1 })
    for (const source of ['all', undefined]) expect((await ledger.push({ url, source })).sent).toEqual({})
  })

  test.each([false, true])('gets the same figures, with details: %s', async (details) => {
    const url = await server.createDatabase()
    await (await syncedLedger(TREE, { prices })).push({ url, details, source: 'all' })
    const team = await openLedger({ database: url, prices, timezone: 'UTC' })
    onTestFinished(() => team.close())
    await expectTree(team)
  })
})
