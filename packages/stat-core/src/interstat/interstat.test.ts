import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import Database from 'better-sqlite3'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { tempFolder, writeTree } from '../../../../testing/files.ts'
import { OLD_DATABASE, OLD_DATABASE_V7 } from '../../../../testing/interstat.ts'
import { at, jsonl, reply, START, toolResult, toolUse } from '../../../../testing/lines.js'
import { ledgerOn } from '../../test/ledgers.ts'
import { CONTEXT_TOPIC } from '../journal/home.ts'
import { appendToJournal } from '../journal/index.ts'
import { interstatModule, recordRoutingDecision } from './index.ts'

const HAIKU = 'claude-haiku-4-5-20251001'

async function open(tree = {}) {
  const home = tempFolder()
  const journal = join(home, 'journal')
  const ledger = await ledgerOn(writeTree(tempFolder(), tree), { modules: [interstatModule], journal })
  await ledger.sync()
  return { ...ledger, ...ledger.modules.interstat, home, journal }
}

/** A database with only the columns that its rows name, as the oldest versions lack several. */
function oldDatabase(tables, path = join(tempFolder(), 'metrics.db')) {
  const database = new Database(path)
  for (const [table, given] of Object.entries(tables)) {
    const rows = given.map((row, index) => ({ ...row, id: row.id ?? index + 1 }))
    const columns = [...new Set(rows.flatMap(Object.keys))]
    database.exec(`drop table if exists ${table}; create table ${table} (${columns})`)
    const insert = database.prepare(`insert into ${table} values (${columns.map(() => '?')})`)
    for (const row of rows) insert.run(columns.map((column) => row[column] ?? null))
  }
  database.close()
  return path
}

const oldRun = (agent_name, input_tokens, seconds, rest = {}) => ({
  ...{ timestamp: at(seconds), session_id: 's1', agent_name, input_tokens, model: HAIKU },
  ...rest,
})

function subagent(agentId, agentType, description, input, seconds) {
  return {
    [`p/s1/subagents/agent-${agentId}.jsonl`]: jsonl(
      reply(agentId, { input, agentId, isSidechain: true, timestamp: at(seconds) }),
    ),
    [`p/s1/subagents/agent-${agentId}.meta.json`]: JSON.stringify({ agentType, description }),
  }
}

const tokensBy = (rows, key) => Object.fromEntries(rows.map((row) => [row[key], row.tokens]))

describe('a transcript and an imported run', () => {
  // interstat doubled every count, and gave each Explore row the other's tokens.
  const RUNS = [
    oldRun('main-session', 2000, 50),
    oldRun('Explore', 400, 20, { description: 'first', bead_id: 'a', phase: 'plan' }),
    oldRun('Explore', 200, 10, { description: 'second', bead_id: 'b', phase: 'build' }),
    oldRun('Plan', 14, 30, { description: 'gone', bead_id: 'c' }),
    oldRun('Review', null, 35, { description: 'never parsed', bead_id: 'd' }),
  ]
  const FILES = [
    { 'p/s1.jsonl': jsonl(reply('main', { input: 1000, timestamp: at(50) })) },
    subagent('x', 'Explore', 'first', 100, 10),
    subagent('y', 'Explore', 'second', 200, 20),
    subagent('z', 'Review', 'never parsed', 30, 40),
  ]

  test('count once and keep the bead, in any order of arrival', async () => {
    const database = oldDatabase({ agent_runs: RUNS })
    const importing = (ledger) => ledger.importDatabase(database)
    const steps = [importing, importing, ...FILES.map((tree) => (ledger) => writeTree(ledger.folder, tree))]
    await fc.assert(
      fc.asyncProperty(fc.shuffledSubarray(steps, { minLength: steps.length }), async (order) => {
        const ledger = await open()
        for (const step of order) {
          await step(ledger)
          await ledger.sync()
        }
        expect(tokensBy(await ledger.costQuery('by-bead'), 'bead_id')).toEqual({ a: 100, b: 200, c: 14, d: 30 })
        expect(await ledger.costQuery('session-count')).toEqual([
          { sessions: 1, runs: 5, total_tokens: 1344, imported_runs: 1, imported_tokens: 14 },
        ])
        const { rows, totals } = await ledger.usage({ by: 'phase' })
        expect(totals.inputTokens).toBe(1330)
        expect(rows.find(({ key }) => key === 'plan').inputTokens).toBe(100)
        expect((await ledger.replacedRuns()).map(({ id }) => id).sort()).toEqual([1, 2, 3, 5])
      }),
      { numRuns: 12 },
    )
  })

  test("yield to the session's own timeline", async () => {
    const ledger = await open(FILES[1])
    await ledger.importDatabase(oldDatabase({ agent_runs: [oldRun('Explore', 9, 10, { bead_id: 'old', phase: 'p' })] }))
    expect(await ledger.agentRuns()).toMatchObject([{ bead_id: 'old', phase: 'p', total_tokens: 100 }])
    appendToJournal(ledger.journal, CONTEXT_TOPIC, [{ sessionId: 's1', at: START, bead: 'new' }])
    await ledger.sync()
    expect(await ledger.agentRuns()).toMatchObject([{ bead_id: 'new', phase: '' }])
  })

  test('both count, with their own beads, if the run ended before the transcript began', async () => {
    const ledger = await open(subagent('x', 'Explore', 'weeks later', 100, 40 * 86_400))
    await ledger.importDatabase(oldDatabase({ agent_runs: [oldRun('Explore', 7, 10, { bead_id: 'old' })] }))
    expect(await ledger.costQuery('aggregate')).toMatchObject([{ runs: 2, tokens: 107, imported_tokens: 7 }])
    expect(tokensBy(await ledger.costQuery('by-bead'), 'bead_id')).toEqual({ old: 7 })
    expect(await ledger.replacedRuns()).toEqual([])
  })

  test('count once if the transcript is a fork with no request of its own', async () => {
    const copy = (sessionId) => ({ [`p/${sessionId}.jsonl`]: jsonl(reply('shared', { input: 100, sessionId })) })
    const ledger = await open({ ...copy('s1'), ...copy('s2') })
    const rows = ['s1', 's2'].map((session_id) => oldRun('main-session', 100, 0, { session_id }))
    await ledger.importDatabase(oldDatabase({ agent_runs: rows }))
    expect(await ledger.costQuery('session-count')).toMatchObject([{ total_tokens: 100, imported_runs: 0 }])
  })

  test("stay apart if only a subagent's transcript survives", async () => {
    const ledger = await open(FILES[1])
    await ledger.importDatabase(oldDatabase({ agent_runs: [oldRun('main-session', 7, 50)] }))
    expect(await ledger.costQuery('session-count')).toMatchObject([{ total_tokens: 107, imported_tokens: 7 }])
  })

  test('are told apart by the file, where the old row names it', async () => {
    const ledger = await open(FILES[1])
    const from = (agentId) => ({ source_path: `/p/s1/subagents/agent-${agentId}.jsonl` })
    await ledger.importDatabase(
      oldDatabase({ agent_runs: [oldRun('Explore', 7, 10, from('other')), oldRun('Explore', 900, 99, from('x'))] }),
    )
    expect(await ledger.costQuery('aggregate')).toMatchObject([{ runs: 2, tokens: 107, imported_tokens: 7 }])
  })
})

describe('import', () => {
  test('uses a breakdown in place of its run, with the price of 1-hour writes', async () => {
    const [old, recent] = [await open(), await open()]
    await old.importDatabase(OLD_DATABASE)
    await recent.importDatabase(OLD_DATABASE_V7)
    expect(await recent.costQuery('session-count')).toEqual(await old.costQuery('session-count'))
    // The sum of the costs that interstat's later releases stored for these rows.
    const [{ cost_usd }] = await recent.costQuery('session-cost', { session: '127f91eb-7b5e-4903-8e22-530338cd05bc' })
    expect(cost_usd).toBe(6.9822)
  })

  test('reads the write-ahead log, and leaves every file as it was', async () => {
    const path = oldDatabase({ agent_runs: [oldRun('Plan', 1, 0)] })
    const writer = new Database(path)
    writer.pragma('journal_mode = WAL')
    writer.exec('update agent_runs set input_tokens = 5')
    writeFileSync(join(dirname(path), 'failed_inserts.jsonl'), jsonl(oldRun('Explore', undefined, 3), '{"cut'))
    const files = () => readdirSync(dirname(path)).map((name) => [name, readFileSync(join(dirname(path), name), 'hex')])
    const before = files()

    const ledger = await open()
    const rehearsed = await ledger.importDatabase(path, { dryRun: true })
    expect(await ledger.importedHistory()).toBeNull()
    expect(await ledger.importDatabase(path)).toEqual({ ...rehearsed, dryRun: false })
    expect(rehearsed.failedInserts).toMatchObject({ taken: 1, skipped: [{ count: 1 }] })
    expect(await ledger.costQuery('aggregate')).toMatchObject([{ agent: 'Plan', tokens: 5 }])
    expect(files()).toEqual(before)
    writer.close()
  })

  test('takes what was measured since, and an older copy undoes nothing', async () => {
    const ledger = await open()
    const [pending, parsed] = [null, 8].map((tokens) => oldDatabase({ agent_runs: [oldRun('Plan', tokens, 0)] }))
    const taken = []
    for (const path of [pending, parsed, pending, parsed]) taken.push((await ledger.importDatabase(path)).runs.taken)
    expect(taken).toEqual([1, 1, 0, 0])
    expect(await ledger.costQuery('aggregate')).toMatchObject([{ runs: 1, tokens: 8 }])
  })

  test("leaves out nonsense, interkit's own rows and repeated figures, and says so", async () => {
    const ledger = await open()
    const good = oldRun('Plan', 200, 0)
    const { runs } = await ledger.importDatabase(
      oldDatabase({
        agent_runs: [good, good, oldRun('Plan', 9, 1), oldRun('Plan', -1, 2), { ...good, timestamp: 'noon 5' }],
        interkit_rows: [{ table_name: 'agent_runs', id: 3, key: 'k' }],
      }),
    )
    expect(runs).toEqual({
      taken: 2,
      skipped: [
        { reason: 'written by interkit', count: 1 },
        { reason: 'a value is missing or makes no sense', count: 2 },
      ],
      notes: [{ reason: "repeat another row's tokens, which count once", count: 1 }],
    })
    expect(await ledger.costQuery('aggregate')).toMatchObject([{ runs: 1, tokens: 200 }])
  })

  test('a run with no model leaves the totals a lower bound, and a model with no price leaves them unknown', async () => {
    const ledger = await open()
    const outcomes = { landedChanges: async () => ({ count: 2, source: 'test' }), closedItems: async () => 4 }
    const totals = async () => [
      (await ledger.costQuery('baseline', { outcomes })).cost_usd,
      (await ledger.costQuery('baseline', { outcomes })).north_star.usd_per_landable_change,
      (await ledger.costQuery('baseline-general', { outcomes })).cpvo_usd,
      (await ledger.costQuery('cost-snapshot', { bead: 'a' })).total_cost_usd,
      (await ledger.costQuery('session-cost', { session: 's1' }))[0].cost_usd,
    ]
    const add = (id, model) =>
      ledger.importDatabase(oldDatabase({ agent_runs: [oldRun('Plan', 1e6, id, { id, model, bead_id: 'a' })] }))

    await add(1, '<synthetic>')
    await add(2, null)
    expect(await totals()).toEqual([null, null, null, null, null])
    await add(3, HAIKU)
    expect(await totals()).toEqual([1, 0.5, 0.25, 1, 1])
    await add(4, 'some-new-model')
    expect(await totals()).toEqual([null, null, null, null, null])
  })

  test('names a failed_inserts.jsonl that it cannot read', async () => {
    const path = oldDatabase({ agent_runs: [oldRun('Plan', 1, 0)] })
    mkdirSync(join(dirname(path), 'failed_inserts.jsonl'))
    await expect((await open()).importDatabase(path)).rejects.toThrow(/Cannot read .*failed_inserts\.jsonl/)
  })

  test("refuses another program's database", async () => {
    const { importDatabase } = await open()
    await expect(importDatabase(oldDatabase({ other: [{}] }))).rejects.toThrow(/not interstat's/)
  })
})

describe("the ledger's own work", () => {
  const edit = (id) => [toolUse(id, 'Edit', { file_path: '/code/app/a.ts' })]
  const TREE = {
    'p/s1.jsonl': jsonl(
      reply('1', { input: 1e6, read: 1e6, timestamp: at(0), content: edit('1') }),
      toolResult('1', 'File has not been read yet', { isError: true, timestamp: at(1) }),
      reply('2', { output: 1e6, model: 'claude-sonnet-4-6', timestamp: at(20), content: edit('2') }),
      toolResult('2', 'done', { timestamp: at(21) }),
    ),
  }

  async function underTwoBeads() {
    const ledger = await open(TREE)
    appendToJournal(ledger.journal, CONTEXT_TOPIC, [
      { sessionId: 's1', at: START, bead: 'a' },
      { sessionId: 's1', at: START + 10_000, bead: 'b', phase: 'build' },
    ])
    await ledger.sync()
    return ledger
  }

  test('is split by model, bead and time, and is still one run', async () => {
    const { costQuery, usage } = await underTwoBeads()
    expect(tokensBy(await costQuery('by-bead'), 'bead_id')).toEqual({ a: 1e6, b: 1e6 })
    expect(await costQuery('cost-usd', { since: '2026-06-01T10:00:10' })).toMatchObject([{ cost_usd: 15 }])
    expect(await costQuery('session-cost', { session: 's1' })).toMatchObject([
      { agent_runs: 1, total_tokens: 2e6, cost_usd: 16.1, first_run: at(0), last_run: at(20), imported_runs: 0 },
    ])
    expect((await usage()).totals.costUsd).toBe(16.1)
  })

  test("replaces the session's imported tool events", async () => {
    const ledger = await underTwoBeads()
    const event = { timestamp: at(0), session_id: 's1', seq: 1, tool_name: 'Edit', outcome: 'failure' }
    await ledger.importDatabase(oldDatabase({ agent_runs: [oldRun('Plan', 1, 0)], tool_selection_events: [event] }))
    expect(await ledger.failureQuery('raw', { session: 's1' })).toMatchObject([
      { seq: 1, outcome: 'failure', failure_category: 'sequencing', bead_id: 'a', imported: false },
      { seq: 2, outcome: 'success', preceding_tool: 'Edit', retry_of_seq: 1, bead_id: 'b', phase: 'build' },
    ])
  })
})

test('records routing decisions through the journal', async () => {
  const ledger = await open()
  const record = (decision) =>
    recordRoutingDecision(
      { confidence: 0.5, localModel: 'l', cloudModel: 'c', cloudCostUsd: 1, localCostUsd: 0.25, ...decision },
      { env: { INTERKIT_HOME: ledger.home } },
    ).ok
  const decisions = [
    { decision: 'accept' },
    { decision: 'cloud' },
    {},
    { decision: 'accept', cloudCostUsd: Number.NaN },
  ]
  expect(decisions.map(record)).toEqual([true, true, false, false])
  await ledger.sync()
  expect(await ledger.costQuery('shadow-roi')).toMatchObject([
    { total_decisions: 2, total_savings_usd: 0.75, roi_multiplier: 4, local_serve_pct: 50 },
  ])
})
