// Holds Gemini CLI, OpenCode, Copilot CLI and pi to what a mock API billed the real clients.

import { appendFileSync, cpSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { lacksPublicFixtures, PUBLIC_FIXTURES, readJson, tempFolder, writeTree } from '../../../testing/files.ts'
import { jsonl, reply } from '../../../testing/lines.js'
import { analyze, count, dump, select, syncedLedger } from './ledgers.ts'
import {
  filesOf,
  ledgerAt,
  OPENCODE_DB,
  openCodeDatabase,
  recording,
  requestsBy,
  requestsIn,
  syncedHome,
  syncedRecording,
} from './recordings.ts'

/** `sessions` is each one's requests, most first. pi writes the two requests of its compaction as one. */
const RECORDED = {
  gemini: { sessions: [7, 1], delegated: { generalist: 2 }, prompts: 4, compactions: 1, unlogged: 2, calls: 6 },
  pi: { sessions: [6, 1], delegated: {}, prompts: 4, compactions: 1, unlogged: 0, calls: 4 },
  'pi-subagent': { sessions: [7, 1], delegated: { scout: 2 }, prompts: 3, compactions: 1, unlogged: 0, calls: 5 },
  opencode: { sessions: [7, 1], delegated: { general: 2 }, prompts: 3, compactions: 1, unlogged: 1, calls: 5 },
  'opencode-files': { sessions: [7], delegated: { general: 2 }, prompts: 2, compactions: 1, unlogged: 0, calls: 5 },
  copilot: { sessions: [8], delegated: { 'general-purpose': 2 }, prompts: 3, compactions: 1, unlogged: 0, calls: 5 },
  'copilot-fork': { sessions: [7, 1], delegated: {}, prompts: 5, compactions: 0, unlogged: 0, calls: 3 },
  'copilot-totals': {
    sessions: [11],
    delegated: { 'general-purpose': 2 },
    prompts: 6,
    compactions: 1,
    unlogged: 1,
    calls: 6,
  },
}
const IN_LINES = Object.keys(RECORDED).filter((name) => !name.startsWith('opencode'))

function billed(requests) {
  const sum = (key) => requests.reduce((sum, { usage, recorded }) => sum + (recorded ? usage[key] : 0), 0)
  return { inputTokens: sum('input'), outputTokens: sum('output'), cacheReadTokens: sum('cacheRead') }
}

describe.each(Object.entries(RECORDED))('%s', (name, expected) => {
  const { requests } = readJson(recording(name, 'ledger.json'))

  test('adds up to what was billed, and flags the rest', async () => {
    const ledger = await syncedRecording(name)
    const totals = billed(requests)
    // Of the request before the kill, only the output was written.
    if (name === 'copilot-totals') totals.outputTokens += requests[8].usage.output
    expect(await ledger.usage()).toMatchObject({
      totals: { ...totals, unpricedRequests: 0, incompleteRequests: Number(name === 'copilot-totals') },
      unloggedRequests: expected.unlogged,
      damagedLines: 0,
      unreadableFiles: 0,
    })
  })

  test('files each request under its session, agent, project and model', async () => {
    const ledger = await syncedRecording(name)
    const all = expected.sessions.reduce((a, b) => a + b)
    expect(Object.values(await requestsBy(ledger, 'session')).sort((a, b) => b - a)).toEqual(expected.sessions)
    const { main, ...delegated } = await requestsBy(ledger, 'agent')
    expect(delegated).toEqual(expected.delegated)
    expect(await requestsBy(ledger, 'project')).toEqual({ '/home/dev/app': all })
    expect(await requestsBy(ledger, 'model')).toEqual({ [requests[0].model]: all })
    expect(await requestsBy(ledger, 'source')).toEqual({ [name.split('-')[0]]: all })

    const { prompts, compactions } = dump(ledger)
    expect([prompts.length, compactions.length]).toEqual([expected.prompts, expected.compactions])
    const runs = select(ledger, 'select 1 from runs where started_at is not null')
    expect(runs).toHaveLength(expected.sessions.length + Object.keys(delegated).length)
    const sql = "select 1 from runs join tool_calls on tool_calls.id = dispatch_id where agent_id <> ''"
    expect(select(ledger, sql)).toHaveLength(Object.keys(delegated).length)
  })

  test('knows its tools and their failures, and keeps none of their text', async () => {
    const ledger = await syncedRecording(name)
    const { totals, byClass } = await ledger.tools()
    expect(totals.calls).toBe(expected.calls)
    expect(byClass.map(({ key }) => key).sort()).toEqual(name === 'copilot-fork' ? [] : ['bad-path', 'command-failed'])
    const stored = JSON.stringify([dump(ledger), select(ledger, 'select state from sources')])
    expect(stored).not.toMatch(/MISS|LIST|Again|exit 3|README|Done\./)
  })
})

describe.each(IN_LINES)('the files of %s', (name) => {
  const files = filesOf(name)

  test('give the same in memory', async () => {
    const ledger = await syncedRecording(name)
    const { rows, totals, unloggedRequests } = await ledger.usage({ by: 'project' })
    expect(await analyze(files).usage({ by: 'project' })).toMatchObject({ rows, totals, unloggedRequests })
  })

  test('give the same however they grow between syncs', async () => {
    const whole = dump(await syncedRecording(name))
    const step = fc.tuple(
      fc.constantFrom(...Object.keys(files).filter((path) => path.endsWith('.jsonl'))),
      fc.integer({ min: 1, max: 4000 }),
    )
    await fc.assert(
      fc.asyncProperty(fc.array(step, { minLength: 25, maxLength: 30 }), async (steps) => {
        const rest = { ...files }
        const ledger = await syncedHome(Object.fromEntries(Object.keys(files).map((path) => [path, ''])))
        for (const [path, length] of [...steps, ...Object.keys(files).map((path) => [path, 1e9])]) {
          appendFileSync(join(ledger.folder, path), rest[path].slice(0, length))
          rest[path] = rest[path].slice(length)
          await ledger.sync()
        }
        expect(dump(ledger)).toEqual(whole)
      }),
      { numRuns: 2 },
    )
  })

  test('are read to the end, whatever a field holds', () => {
    const lines = Object.entries(files).flatMap(([path, text]) => (path.endsWith('.jsonl') ? [[path, text]] : []))
    const junk = fc.constantFrom('null', '-1', '1.5', '1e99', '""', '[null]', '{}', '{"toString":1}', 'true')
    fc.assert(
      fc.property(fc.constantFrom(...lines), fc.nat(), junk, ([path, text], choice, value) => {
        const keys = [...new Set(text.match(/"\w+":/g))]
        const key = keys[choice % keys.length]
        const { totals } = count({ [path]: text.replaceAll(key, `${key}${value},"was":`) })
        expect(Object.values(totals).filter((value) => Number.isNaN(value) || value < 0)).toEqual([])
      }),
      { numRuns: 150 },
    )
  })
})

test.each([
  ['gemini', '.gemini', 'GEMINI_CLI_HOME', 'moved/.gemini'],
  ['pi', '.pi/agent', 'PI_CODING_AGENT_DIR', 'moved'],
  ['pi', '.pi/agent/sessions', 'PI_CODING_AGENT_SESSION_DIR', 'moved'],
  ['copilot', '.copilot', 'COPILOT_HOME', 'moved'],
  ['opencode-files', '.local/share', 'XDG_DATA_HOME', 'moved'],
])('%s is found when %s is moved by %s', async (name, from, variable, to) => {
  const moved = Object.entries(filesOf(name)).map(([path, text]) => [path.replace(from, to), text])
  const ledger = await ledgerAt(writeTree(tempFolder(), Object.fromEntries(moved)), { [variable]: '~/moved' })
  await ledger.sync()
  expect(Object.values(await requestsBy(ledger, 'session')).sort((a, b) => b - a)).toEqual(RECORDED[name].sessions)
})

test("other files in the agents' folders are left alone", async () => {
  const paths = [
    '.gemini/tmp/app/logs/session-2026-12-29T15-51-3392d79d.jsonl',
    '.copilot/session-state/a/files/data.jsonl',
    '.local/share/opencode/worktree/app/data.jsonl',
    '.local/share/opencode/storage/session_diff/ses_1.json',
  ]
  const ledger = await syncedHome(Object.fromEntries(paths.map((path) => [path, jsonl(reply('a'))])))
  expect(await ledger.sync()).toMatchObject({ filesFound: 0 })
})

test("Claude Code's transcripts stay its own under names like theirs", async () => {
  const uuid = '3392d79d-e7f1-42de-8db7-4dd7f336ba05'
  const paths = ['app/events.jsonl', 'app/session-1.jsonl', `chats/app/${uuid}.jsonl`, `${uuid}/${uuid}.jsonl`]
  const ledger = await syncedLedger(Object.fromEntries(paths.map((path) => [path, jsonl(reply(path, { output: 1 }))])))
  expect(await requestsBy(ledger, 'source')).toEqual({ 'claude-code': 4 })
})

test.skipIf(lacksPublicFixtures()).each([
  ['gemini', '.gemini', 'app', [3]],
  ['opencode', null, '/home/dev/app', [2, 1]],
  ['copilot', '.copilot', '/home/dev/app', [3]],
  ['pi', '.pi', '/home/dev/app', [3, 1]],
])('the shared sample of %s is exact', async (name, folder, project, sessions) => {
  const sample = join(PUBLIC_FIXTURES, '../other-agents', name)
  const ledger = await ledgerAt(tempFolder())
  if (folder === null) openCodeDatabase(join(ledger.folder, OPENCODE_DB), join(sample, 'opencode.sql'))
  else cpSync(sample, join(ledger.folder, folder), { recursive: true })
  await ledger.sync()

  const { requests } = readJson(sample, 'ledger.json')
  const recorded = requests.filter(({ recorded }) => recorded)
  expect(requestsIn(ledger)).toEqual(recorded.map(({ usage }) => [usage.input, usage.output, usage.cacheRead]))
  expect((await ledger.usage()).unloggedRequests).toBe(requests.length - recorded.length)
  expect(Object.values(await requestsBy(ledger, 'session')).sort((a, b) => b - a)).toEqual(sessions)
  expect(await requestsBy(ledger, 'project')).toEqual({ [project]: recorded.length })
  expect(await requestsBy(ledger, 'model')).toEqual({ [requests[0].model]: recorded.length })
})
