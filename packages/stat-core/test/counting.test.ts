// One suite for the four places that count requests: memory, the ledger, a running session and a team's database.

import { appendFileSync, mkdirSync, readdirSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { FIXTURES, lacksPublicFixtures, PUBLIC_FIXTURES, readTree, tempFolder } from '../../../testing/files.ts'
import { at, jsonl, prompt, reply } from '../../../testing/lines.js'
import { query } from '../../../testing/postgres.js'
import { lacksPostgres, usePostgres } from '../../../testing/team.ts'
import { sumSpend } from '../src/analysis/budgets/spend.ts'
import { openLedger } from '../src/ledger/index.ts'
import { groupBy } from '../src/support/collections.ts'
import { forkedTree } from './arbitraries.ts'
import { count, ledgerOn, syncedLedger } from './ledgers.ts'
import { runningSession } from './running.ts'

const spendOf = (usages) =>
  sumSpend(usages.map((usage) => ({ ...usage, tokens: usage.inputTokens + usage.outputTokens })))

function inMemory(tree) {
  const { totals, requests } = count(tree)
  const sessions = [...groupBy(requests, ({ sessionId }) => sessionId)]
  return {
    totals,
    sessions: Object.fromEntries(sessions.map(([id, own]) => [id, spendOf(own.map(({ usage }) => usage))])),
  }
}

async function inLedger(ledger) {
  const { totals, rows } = await ledger.usage({ by: 'session' })
  const used = rows.filter(({ requests }) => requests > 0)
  return { totals, sessions: Object.fromEntries(used.map((row) => [row.key, spendOf([row])])) }
}

/** Writes a tree in steps, each of which adds to every file and may end mid-line. */
async function grow(folder, tree, percents, afterStep) {
  let done = 0
  for (const percent of [...percents.toSorted((a, b) => a - b), 100]) {
    for (const [path, text] of Object.entries(tree)) {
      const bytes = Buffer.from(text)
      mkdirSync(dirname(join(folder, path)), { recursive: true })
      appendFileSync(join(folder, path), bytes.subarray((bytes.length * done) / 100, (bytes.length * percent) / 100))
    }
    done = percent
    await afterStep()
  }
}

/** Where the client would say that a session's transcript is. Some samples keep only its subagents. */
function transcriptOf(tree, sessionId) {
  const paths = Object.keys(tree)
  const own = paths.find((path) => basename(path) === `${sessionId}.jsonl`)
  const other = paths.find((path) => tree[path].includes(sessionId))
  return own ?? (/agent-/.test(other) ? join(other.split(/[\\/]/)[0], `${sessionId}.jsonl`) : other)
}

async function expectRunningSessions(tree, percents) {
  const { sessions } = inMemory(tree)
  const folder = tempFolder()
  const counts = Object.keys(sessions).map((id) => [id, runningSession(join(folder, transcriptOf(tree, id)), id)])
  await grow(folder, tree, percents, () => counts.map(([, running]) => running()))
  expect(Object.fromEntries(counts.map(([id, running]) => [id, sumSpend(running().rows)]))).toEqual(sessions)
}

/** With a `url`, the ledger pushes after every step, so that the team merges too. */
async function expectLedger(tree, percents, url) {
  const ledger = await ledgerOn(tempFolder())
  if (url) await query(url, 'drop schema if exists interkit cascade')
  await grow(ledger.folder, tree, percents, async () => {
    await ledger.sync()
    if (url) await ledger.push({ url })
  })
  const team = url && (await openLedger({ database: url }))
  expect(await (team ? inLedger(team).finally(team.close) : inLedger(ledger))).toEqual(inMemory(tree))
}

const withId = reply('a', { input: 5, output: 1 })
const withoutId = reply('a', { input: 5, output: 9, requestId: undefined })
const inAgent = (line) => ({ ...line, isSidechain: true, agentId: 'a1' })
const history = [prompt('Start'), reply('a', { input: 5, timestamp: at(1) })]
const forkOf = (opening, copied) => ({
  'app/s1.jsonl': jsonl(...history, reply('b', { input: 20, timestamp: at(2) })),
  'app/s2.jsonl': jsonl(
    ...[...opening, ...copied, reply('c', { input: 100, timestamp: at(9) })].map((line) => ({
      ...line,
      sessionId: 's2',
    })),
  ),
})

const cut = reply('cut_msg_a', { input: 5, output: 9, requestId: undefined, isUnmetered: true })
const paused = { ...withId, message: { ...withId.message, pausedResponses: [{ usage: { input_tokens: 20 } }, null] } }

/** Each with its sessions' input and output tokens. */
const SCENES = [
  ['a reply with its request id, then without', { 'app/s1.jsonl': jsonl(withId, withoutId) }, { s1: 14 }],
  ['a reply without its request id, then with', { 'app/s1.jsonl': jsonl(withoutId, withId) }, { s1: 14 }],
  [
    'the same across files',
    { 'app/s1.jsonl': jsonl(withId), 'app/s1/subagents/agent-a1.jsonl': jsonl(inAgent(withoutId)) },
    { s1: 14 },
  ],
  [
    'the same across files, reversed',
    { 'app/s1.jsonl': jsonl(withoutId), 'app/s1/subagents/agent-a1.jsonl': jsonl(inAgent(withId)) },
    { s1: 14 },
  ],
  [
    'one message id on two prompts',
    { 'app/s1.jsonl': jsonl(withId, reply('a', { input: 6, output: 9, requestId: undefined })) },
    { s1: 21 },
  ],
  ['a reply and what was kept of it when cut short', { 'app/s1.jsonl': jsonl(withId, cut) }, { s1: 14 }],
  ['a cut reply alone', { 'app/s1.jsonl': jsonl(cut) }, { s1: 14 }],
  ['an unmetered line', { 'app/s1.jsonl': jsonl(withId, reply('b', { input: 20, isUnmetered: true })) }, { s1: 6 }],
  ['paused responses on two lines', { 'app/s1.jsonl': jsonl(withId, paused, paused) }, { s1: 26 }],
  ['an unmarked fork that opens with a copied line', forkOf([], history), { s1: 25, s2: 100 }],
  [
    'an unmarked fork that opens with an undated line',
    forkOf([{ type: 'file-history-snapshot' }], history),
    { s1: 25, s2: 100 },
  ],
  ['an unmarked fork from the middle', forkOf([], [reply('b', { input: 20, timestamp: at(2) })]), { s1: 25, s2: 100 }],
  [
    'subagents beside their sessions',
    {
      'app/s1.jsonl': jsonl(withId),
      'app/agent-a1.jsonl': jsonl(inAgent(reply('b', { input: 20 }))),
      'app/agent-a2.jsonl': jsonl(reply('c', { input: 100, sessionId: 's2', isSidechain: true })),
    },
    { s1: 26, s2: 100 },
  ],
]

test.each(SCENES)('%s', (_, tree, tokens) => {
  expect(Object.entries(inMemory(tree).sessions).map(([id, spend]) => [id, spend.tokens])).toEqual(
    Object.entries(tokens),
  )
})

const treesIn = (folder) => readdirSync(folder).map((name) => [name, readTree(join(folder, name, 'projects'))])

function agreesWithMemory(expectAgreement, numRuns) {
  const agrees = (_, tree) => expectAgreement(tree, [55])
  test.each([...SCENES, ...treesIn(join(FIXTURES, 'cases')), ...treesIn(join(FIXTURES, 'client'))])('%s', agrees)

  test.skipIf(lacksPublicFixtures())(
    'published transcripts',
    async () => {
      for (const [name, tree] of treesIn(PUBLIC_FIXTURES)) await agrees(name, tree)
    },
    120_000,
  )

  test('random sessions and their forks', async () => {
    await fc.assert(fc.asyncProperty(forkedTree, fc.array(fc.nat(100), { maxLength: 2 }), expectAgreement), { numRuns })
  }, 120_000)
}

describe('a running session agrees with memory', () => {
  agreesWithMemory(async (tree, percents) => {
    await expectRunningSessions(tree, [])
    await expectRunningSessions(tree, [10, ...percents])
  }, 60)
})

describe('the ledger agrees with memory', () => agreesWithMemory(expectLedger, 20))

describe.skipIf(lacksPostgres())("a team's database agrees with memory", () => {
  const server = usePostgres()
  let url = ''
  agreesWithMemory(async (tree, percents) => {
    url ||= await server.createDatabase()
    await expectLedger(tree, percents, url)
  }, 10)

  test('a cut reply that the team holds under its old key is not doubled', async () => {
    const own = await server.createDatabase()
    const tree = { 'app/s1.jsonl': jsonl(cut) }
    await (await syncedLedger(tree)).push({ url: own })
    await query(
      own,
      "update interkit.requests set key = 'msg_cut_msg_a' || chr(10) || '5' || chr(10) || '0' || chr(10) || '0'",
    )
    await (await syncedLedger(tree)).push({ url: own })
    const team = await openLedger({ database: own })
    expect(await inLedger(team).finally(team.close)).toEqual(inMemory(tree))
  })
})
