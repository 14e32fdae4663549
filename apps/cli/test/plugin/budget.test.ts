import { existsSync, readdirSync, statSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { FIXTURES, readJson, readTree, writeTree } from '../../../../testing/files.ts'
import { cellsOf, expectRefusal, INTERKIT } from '../support/machine.ts'
import { withPlugin } from '../support/plugin.ts'

const M = 1_000_000

/** A zone in which it is about noon, so that no test crosses midnight. */
const NOON = `Etc/GMT${new Date().getUTCHours() >= 12 ? '+' : ''}${new Date().getUTCHours() - 12}`

test('with no CLI and no database, each tier is told once, and goes to interband', async () => {
  const { fire, spend, root, database } = withPlugin({ INTERSTAT_TOKEN_BUDGET: '1000' })
  const envelope = join(root, '.interband/interstat/budget/s1.json')
  const after = async (input, event = 'Stop', rest = {}) => {
    spend(input, { read: 5000, ...rest })
    return fire(event, { tool_name: 'Agent' })
  }
  expect(await after(499)).toEqual({})
  expect(existsSync(envelope)).toBe(false)
  expect(await after(0, 'Stop', { output: 1 })).toEqual({
    systemMessage: 'interkit: This session has used 50% of its budget (500 of 1,000 tokens).',
  })
  expect(await after(299)).toEqual({})
  expect((await after(16, 'PostToolUse', { agentId: 'a1' })).systemMessage).toContain('81%')
  expect(readJson(envelope)).toEqual({
    version: '1.0.0',
    namespace: 'interstat',
    type: 'budget_alert',
    session_id: 's1',
    timestamp: expect.stringMatching(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ$/),
    payload: { pct_consumed: 81.5, total_tokens: 815, session_id: 's1', ts: expect.closeTo(Date.now() / 1000, -3) },
  })
  expect((await after(685, 'UserPromptSubmit')).systemMessage).toContain('150%')
  expect(await after(1000)).toEqual({})
  expect(readJson(envelope).payload).toMatchObject({ pct_consumed: 100, total_tokens: 1500 })
  expect([statSync(envelope).mode & 0o777, existsSync(database)]).toEqual([0o600, false])
})

test('hooks that fire together tell once', async () => {
  const { fire, spend } = withPlugin({ INTERSTAT_TOKEN_BUDGET: '10' })
  spend(6)
  const outputs = await Promise.all([1, 2, 3, 4].map(() => fire('PostToolUse', { tool_name: 'Agent' })))
  expect(outputs.filter(({ systemMessage }) => systemMessage)).toHaveLength(1)
})

test('an alert waits for the main thread, and does not come again months later', async () => {
  const { fire, spend, home } = withPlugin({ INTERSTAT_TOKEN_BUDGET: '10' })
  spend(6)
  expect(await fire('PostToolUse', { tool_name: 'Agent', agent_id: 'a1' })).toEqual({})
  expect((await fire('Stop')).systemMessage).toContain('60%')
  const marks = join(home, 'state/once')
  for (const name of readdirSync(marks)) utimesSync(join(marks, name), 0, 0)
  for (const event of ['Stop', 'SessionEnd', 'Stop']) expect(await fire(event)).toEqual({})
})

test('day, month and bead add the synced, the running and other running sessions, each once', async () => {
  const { fire, spend, configure, output, statusLine, json } = withPlugin()
  configure({
    timezone: NOON,
    beadPattern: 'B-\\d',
    budgets: { day: { usd: 20 }, bead: { usd: 200 }, month: { tokens: 1e9 } },
  })
  spend(80 * M, { sessionId: 'old', gitBranch: 'B-1', timestamp: '2020-01-01T00:00:00Z' })
  spend(1 * M, { sessionId: 'ended' })
  spend(2 * M, { gitBranch: 'B-1' })
  await output('sync')
  spend(4 * M, { sessionId: 'other' })
  expect(await fire('Stop', { session_id: 'other' })).toEqual({})
  spend(18 * M, { gitBranch: 'B-1' })
  expect((await fire('Stop')).systemMessage.split('\n')).toEqual([
    'interkit: Bead B-1 has used 50% of its budget ($100.00 of $200.00).',
    'interkit: Today has used 125% of its budget ($25.00 of $20.00).',
  ])
  expect(await fire('Stop', { session_id: 'other' })).toEqual({})
  expect((await json('budget')).budgets.map(({ scope, used }) => [scope, used])).toEqual([
    ['bead', 100],
    ['day', 25],
    ['month', 25 * M],
  ])
  expect(await statusLine()).toBe('$20.00 session · $80.00/h · $25.00 today · B-1 · day budget 125%')
})

test('budget --check fails only when over, and says what it could not check', async () => {
  const { spend, configure, run, output } = withPlugin()
  expect(await output('budget --check')).toContain('No budget is set')
  configure({ budgets: { Session: { USD: 0.3 }, bead: { usd: 1 } } })
  for (const _ of [1, 2, 3]) spend(0.1 * M)
  expect(cellsOf(await output('budget --check')).slice(1)).toEqual([
    ['session', 's1', '$0.30', '$0.30', '100%'],
    ['The bead budget is not checked, as no bead is known. Give --bead.'],
  ])
  spend(1)
  expect([(await run('budget --check')).code, (await run('budget')).code]).toEqual([1, 0])
  expectRefusal(await run('budget', { INTERSTAT_TOKEN_BUDGET: '500k' }), /must be a whole number, such as 500000/)
  configure({ budgets: { day: 5 } })
  expectRefusal(await run('budget'), /"budgets.day" must be an object/)
})

test('the status line shows every part, marks a lower bound, and keeps labels as text', async () => {
  const { spend, statusLine, configure, fire, output, home } = withPlugin()
  writeTree(home, { 'cli.json': JSON.stringify({ node: INTERKIT[0], script: INTERKIT[1] }) })
  configure({ timezone: NOON, budgets: { session: { usd: 10 } } })
  expect(await statusLine({ context_window: { used_percentage: null } })).toBe(
    '$0.00 session · $0.00+ today · session budget 0%',
  )
  await output('sync')
  await fire('SessionStart', {}, { CLAVAIN_BEAD_ID: 'b\x1b[2J' })
  spend(3 * M)
  spend(1 * M, { agentId: 'a1' })
  const payload = {
    context_window: { used_percentage: 35 },
    rate_limits: { five_hour: { used_percentage: 23.4 }, seven_day: { used_percentage: 41 } },
  }
  expect(await statusLine(payload)).toBe(
    '$4.00 session (25% subagents) · $16.00/h · $4.00 today · context 35% · b\ufffd[2J · session budget 40% · 5h 23% · 7d 41%',
  )
  const seconds = Math.round(Date.now() / 1000)
  const limits = (five_hour) => ({
    rate_limits: { five_hour, seven_day: { used_percentage: 41, resets_at: seconds + 999 } },
  })
  for (const stale of [{ used_percentage: 1776950400 }, { used_percentage: 97, resets_at: seconds - 1 }])
    expect(await statusLine(limits(stale))).toMatch(/budget 40% · 7d 41% \(resets in 1\dm\)$/)
  spend(1, { model: 'mystery' })
  expect(await statusLine()).toMatch(/^\$4.00\+ session · \$16.00\+\/h · \$4.00\+ today/)
})

test('the status line says what a large cold cache will cost, and nothing of a warm or small one', async () => {
  const { spend, statusLine, configure } = withPlugin()
  configure({ statusLine: ['cache'] })
  const ago = (minutes) => new Date(Date.now() - minutes * 60_000).toISOString()
  spend(0, { write5m: 40_000, timestamp: ago(20) })
  expect(await statusLine()).toBe('')
  spend(0, { read: 40_000, write5m: 120_000, timestamp: ago(10) })
  expect(await statusLine()).toBe('cache cold: next prompt $0.20')
  spend(0, { write5m: 160_000, timestamp: ago(1) })
  expect(await statusLine()).toBe('')
})

test("the status line reads the real client's request", async () => {
  const scenario = join(FIXTURES, 'client/terminal')
  const { statusLine, projects, json } = withPlugin({}, readTree(join(scenario, 'projects')))
  const payload = JSON.parse(readTree(scenario)['statusline.jsonl'].trim().split('\n').at(-1))
  const line = await statusLine({
    ...payload,
    transcript_path: payload.transcript_path.replace('/home/dev/.claude/projects', projects),
  })
  const { totals } = await json(`usage --session ${payload.session_id}`)
  expect(line).toMatch(new RegExp(`^\\$${totals.costUsd.toFixed(2)} session · .* · context 2%$`))
})

test("after a sync, another session counts at the ledger's prices and not at those of its last hook", async () => {
  const { spend, statusLine, configure, output } = withPlugin()
  configure({ timezone: NOON })
  spend(1 * M, { sessionId: 'other' })
  await statusLine({ session_id: 'other' })
  configure({ timezone: NOON, prices: { 'claude-haiku-4-5-20251001': { input: 3 } } })
  await output('sync')
  expect(await statusLine()).toBe('$0.00 session · $3.00 today')
})
