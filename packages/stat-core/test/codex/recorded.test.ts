// Rollouts that the real client wrote, against what a mock API billed for them, and other people's.

import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { decompress } from 'fzstd'
import { describe, expect, test } from 'vitest'
import { lacksPublicFixtures, PUBLIC_FIXTURES, readJson } from '../../../../testing/files.ts'
import { analyzeTranscripts } from '../../src/index.ts'
import { ledgerOn, select } from '../ledgers.ts'

const isMissing = lacksPublicFixtures()
const scenario = (name) => join(PUBLIC_FIXTURES, '../codex', name)
const foldersIn = (name) =>
  isMissing
    ? []
    : readdirSync(join(PUBLIC_FIXTURES, '..', name))
        .map((entry) => [entry, join(PUBLIC_FIXTURES, '..', name, entry)])
        .filter(([, folder]) => existsSync(join(folder, 'expected.json')))

function inMemory(folder) {
  const paths = readdirSync(join(folder, 'codex-home'), { recursive: true }).filter((path) => path.includes('.jsonl'))
  const files = paths.map((path) => {
    const bytes = readFileSync(join(folder, 'codex-home', path))
    return { path, text: Buffer.from(path.endsWith('.zst') ? decompress(bytes) : bytes).toString() }
  })
  return analyzeTranscripts(files.reverse(), { timezone: 'UTC' })
}

async function synced(folder) {
  const ledger = await ledgerOn(join(folder, 'codex-home'))
  expect((await ledger.sync()).unreadable).toEqual([])
  return ledger
}

const asOurs = ({ cacheWriteTokens, reasoningTokens: _, ...rest }) => ({
  ...rest,
  cacheWrite5mTokens: cacheWriteTokens,
})

describe.skipIf(isMissing)('recorded rollouts', () => {
  test.each([...foldersIn('codex'), ...foldersIn('public-codex')])('%s', async (_, folder) => {
    const expected = readJson(folder, 'expected.json')
    const [ledger, memory] = [await synced(folder), inMemory(folder)]
    const usage = await ledger.usage({ by: 'model' })
    expect(usage.totals).toMatchObject(asOurs(expected.totals))
    expect(Object.fromEntries(usage.rows.map((row) => [row.key, row]))).toMatchObject(
      Object.fromEntries(Object.entries(expected.byModel).map(([model, counts]) => [model, asOurs(counts)])),
    )
    expect((await ledger.status()).skipped).toMatchObject({ broken: 0, invalidUsage: 0, unknownTypes: {} })
    expect(await memory.usage({ by: 'model' })).toEqual(usage)
    for (const report of ['agents', 'tools', 'waste', 'fanout'])
      expect(await memory[report](), report).toEqual(await ledger[report]())
  })

  test.each(foldersIn('codex'))('%s is told as it was billed', async (_, folder) => {
    const { requests, totals, recordedTotals } = readJson(folder, 'ledger.json')
    const ledger = await synced(folder)
    const usage = await ledger.usage()
    expect(usage.unloggedRequests).toBe(totals.requests - recordedTotals.requests)

    const names = select(ledger, 'select session_id, agent_id from requests join runs on runs.id = run_id')
    const threads = names.map((run) => (run.agent_id || run.session_id).replace(/.*:/, ''))
    const billed = requests.filter(({ recordedIn }) => recordedIn?.length > 0).map(({ threadId }) => threadId)
    // The oldest clients did not tell the API their thread, and an orphan's requests go to its first copy.
    if (!billed.includes(null) && !folder.endsWith('orphan')) expect(threads.sort()).toEqual(billed.sort())
  })

  test.each([
    ['tool-call', ['exec_command (read)', 'exec_command', 'exec_command (read)', 'apply_patch', 'web_search'], []],
    [
      'tool-failure',
      ['exec_command (read)', 'exec_command', 'exec_command (read)', 'exec_command', 'apply_patch', 'no_such_tool'],
      [
        'Exit code 1',
        'Exit code 127',
        'apply_patch verification failed: Failed to find expected lines',
        'unsupported call',
      ],
    ],
    ['v050-tools', ['shell (read)', 'shell (read)', 'apply_patch'], ['Exit code 1']],
    ['v130-fork', ['exec_command (read)'], []],
  ])('the tool calls of %s', async (name, tools, errors) => {
    const calls = select(await synced(scenario(name)), 'select * from tool_calls order by position')
    expect(calls.map((call) => call.name)).toEqual(tools)
    expect(calls.flatMap((call) => call.error_text?.replace(/.\d+$/, '') ?? [])).toEqual(errors)
    for (const call of calls.filter((call) => /read|patch/.test(call.name)))
      expect(call.file_path).toMatch(/^\/home\/dev\/app\/\w+\.\w+$/)
  })

  test.each([
    ['subagent', 1, ['default', 'default', 'main']],
    ['subagent-fork', 1, ['default', 'main']],
    ['v130-subagent-fork', 1, ['default', 'main']],
    ['review', 1, ['main', 'review']],
    ['auto-review', 1, ['guardian', 'main']],
    ['revert', 1, ['main']],
    ['migrate', 2, ['default', 'main', 'main']],
    ['v130-review', 2, ['main', 'review']],
  ])('the threads of %s', async (name, sessions, agents) => {
    const runs = select(await synced(scenario(name)), 'select * from agent_runs order by agent')
    expect(runs.map((run) => run.agent)).toEqual(agents)
    expect(new Set(runs.map((run) => run.session_id)).size).toBe(sessions)
    for (const run of runs) {
      expect(run).toMatchObject({ source: 'codex', project: '/home/dev/app' })
      expect(run.dispatch_id !== null).toBe(run.agent === 'default')
    }
  })

  test.each([
    ['fork', 5],
    ['v098-fork', 5],
    ['v098-migrate', 5],
    ['v130-fork', 5],
    ['v130-twins', 4],
    ['v130-review', 3],
    ['migrate', 3],
    ['v050-resume', 3],
  ])('%s has %i prompts', async (name, prompts) => {
    expect((await (await synced(scenario(name))).status()).stored.prompts).toBe(prompts)
  })

  test.each([
    ['compact', 'manual', 1],
    ['compact-auto', 'auto', 1],
    ['compact-gateway', 'manual', 1],
    ['model-switch-compact', 'auto', 1],
    ['v130-compact', 'manual', 0],
  ])('the compaction of %s is %s', async (name, cause, requests) => {
    const ledger = await synced(scenario(name))
    expect(select(ledger, 'select cause, tokens_after > 0 as sized from compactions')).toEqual([{ cause, sized: 1 }])
    expect(select(ledger, "select 1 from requests where kind = 'compaction'")).toHaveLength(requests)
  })
})
