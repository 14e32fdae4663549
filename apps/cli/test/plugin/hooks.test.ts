import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { FIXTURES, lacks, readTree, writeTree } from '../../../../testing/files.ts'
import { toolResult, toolUse } from '../../../../testing/lines.js'
import { INTERKIT } from '../support/machine.ts'
import { PLUGIN, withPlugin } from '../support/plugin.ts'

const M = 1_000_000
const HOOKS = readdirSync(join(PLUGIN, 'dist')).filter(
  (name) => name.endsWith('.cjs') && !['interkit.cjs', 'statusline.cjs'].includes(name),
)
const payloadsOf = (scenario) =>
  readFileSync(join(FIXTURES, 'client', scenario, 'hooks.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
const withCli = ({ home }) =>
  writeTree(home, { 'cli.json': JSON.stringify({ node: INTERKIT[0], script: INTERKIT[1] }) })

test.each(HOOKS)('%s exits with 0 on any input, and with no home to write to', async (name) => {
  const { program, root } = withPlugin({ INTERSTAT_TOKEN_BUDGET: '1', CLAVAIN_BEAD_ID: 'b' })
  const odd = JSON.stringify({
    session_id: '../../x\0',
    hook_event_name: 7,
    transcript_path: root,
    tool_name: 'Agent',
    tool_use_id: 't',
    tool_input: [],
    duration_ms: 1e300,
  })
  for (const stdin of ['', '{"session_id":', 'null']) expect(await program(name, stdin)).toBe('')
  await program(name, odd)
  writeTree(root, { file: '' })
  await program(name, odd, { INTERKIT_HOME: join(root, 'file/home') })
})

test.skipIf(lacks('/dev/full', existsSync('/dev/full')))(
  'a full journal stops no alert, and status shows the failure',
  async () => {
    const { fire, spend, home, output } = withPlugin({ INTERSTAT_TOKEN_BUDGET: '10' })
    mkdirSync(join(home, 'journal'), { recursive: true })
    symlinkSync('/dev/full', join(home, 'journal/tool-calls.jsonl'))
    spend(9)
    const dispatch = () => fire('PostToolUse', { tool_name: 'Agent', tool_use_id: 't' })
    expect((await dispatch()).systemMessage).toContain('90%')
    await dispatch()
    expect(await output('status')).toMatch(/Earlier .* PostToolUse failed 2 times: ENOSPC/)
  },
)

test('a broken config is logged, and the budget from the environment still holds', async () => {
  const { fire, spend, home, configure, json } = withPlugin({ INTERSTAT_TOKEN_BUDGET: '10' })
  writeTree(home, { 'config.json': '{' })
  spend(9)
  expect((await fire('Stop')).systemMessage).toContain('90%')
  configure({})
  expect((await json('status')).hookFailures).toMatchObject([
    { hook: 'Config', message: expect.stringContaining('not valid JSON') },
  ])
})

test('the start sums up metrics only for those who use them', async () => {
  const { fire, spend, output, root, home } = withPlugin()
  withCli({ home })
  for (let session = 0; session < 12; session++) spend(M, { sessionId: `s${session}` })
  await output('sync')
  expect(await fire('SessionStart')).toEqual({})

  writeTree(root, {
    'm.yaml': 'metrics:\n  - { name: cache_hit_ratio, direction: higher, target: 0.9, min: 0, max: 1 }',
  })
  await output('track define m.yaml')
  await output('sync')
  expect(await fire('SessionStart')).toEqual({
    hookSpecificOutput: {
      hookEventName: 'SessionStart',
      additionalContext: 'interkit: 5 metrics tracked, 36 observations; red: cache_hit_ratio',
    },
  })
})

test('the end starts a sync that outlives the hook, and forgets sessions that are long over', async () => {
  const machine = withPlugin()
  const { fire, spend, home, json } = machine
  withCli(machine)
  writeTree(home, { 'state/sessions/old.tally.json': '', 'state/sessions/new.tally.json': '' })
  utimesSync(join(home, 'state/sessions/old.tally.json'), 0, 0)
  spend(M)
  await fire('SessionEnd')
  await vi.waitUntil(() => existsSync(join(home, 'snapshot.json')), { timeout: 60_000 })
  expect((await json('status')).stored.requests).toBe(1)
  expect(readdirSync(join(home, 'state/sessions'))).toEqual(['new.tally.json'])
})

test('the first start after an installation syncs what was spent before it', async () => {
  const machine = withPlugin()
  const { fire, spend, home, output } = machine
  await output('sync')
  spend(M, { sessionId: 'earlier' })
  withCli(machine)
  await fire('SessionStart')
  await vi.waitUntil(() => readFileSync(join(home, 'snapshot.json'), 'utf8').includes('"earlier"'), { timeout: 60_000 })
})

test('a sync that fails in the background is logged', async () => {
  const machine = withPlugin()
  withCli(machine)
  writeTree(machine.home, { 'ledger.db': 'not a database'.repeat(100) })
  await machine.fire('SessionEnd')
  const log = join(machine.home, 'state/failures.json')
  await vi.waitUntil(() => existsSync(log), { timeout: 60_000 })
  expect(readFileSync(log, 'utf8')).toContain('is damaged')
})

test.each(['subagent-nested', 'subagent-background', 'tool-failure'])(
  '%s: what hooks saw comes first, and the transcripts then give the same reports as alone',
  async (scenario) => {
    const tree = readTree(join(FIXTURES, 'client', scenario, 'projects'))
    const [hooked, plain] = [withPlugin(), withPlugin({}, tree)]
    const payloads = payloadsOf(scenario).filter(({ hook_event_name }) => /^(?:Pre|Post)ToolUse/.test(hook_event_name))
    for (const payload of payloads) {
      if (payload.tool_name === 'Agent') await hooked.fire(payload.hook_event_name, payload)
      if (payload.hook_event_name !== 'PreToolUse') await hooked.program('capture-tool.cjs', JSON.stringify(payload))
    }
    expect(JSON.stringify(readTree(hooked.home))).not.toMatch(/Do the job|out\.txt > |finished/)

    const ended = payloads.filter(({ hook_event_name }) => hook_event_name !== 'PreToolUse')
    const errors = ended.filter(({ hook_event_name }) => hook_event_name === 'PostToolUseFailure')
    expect((await hooked.json('tools')).totals).toMatchObject({ calls: ended.length, errors: errors.length })
    writeTree(hooked.projects, tree)
    for (const report of ['tools --calls', 'session', 'fanout'])
      expect(await hooked.json(report)).toEqual(await plain.json(report))
  },
)

test('each session keeps one value of each metric, replaced as it grows', async () => {
  const { spend, json, projects } = withPlugin()
  const means = async () =>
    Object.fromEntries(
      (await json('track status')).metrics.map(({ name, observations, mean }) => [name, [observations, mean]]),
    )
  spend(1 * M, { read: 3 * M })
  expect(await means()).toEqual({
    session_cost_usd: [1, 1.3],
    cache_hit_ratio: [1, 0.75],
    fanout_multiplier: [1, 1],
    tool_failure_rate: [0, null],
    cost_per_prompt_usd: [0, null],
  })

  spend(2.6 * M, { agentId: 'a1', content: [toolUse('a', 'Bash'), toolUse('b', 'Bash')] })
  await means()
  writeTree(projects, {
    'app/late.jsonl': [toolResult('a', 'no', { isError: true }), toolResult('b', 'yes')]
      .map((line) => `${JSON.stringify(line)}\n`)
      .join(''),
  })
  expect(await means()).toEqual({
    session_cost_usd: [1, expect.closeTo(3.9)],
    cache_hit_ratio: [1, expect.closeTo(3 / 6.6, 9)],
    fanout_multiplier: [1, 3],
    tool_failure_rate: [1, 0.5],
    cost_per_prompt_usd: [0, null],
  })

  spend(1, { model: 'mystery' })
  expect(await means()).toMatchObject({
    session_cost_usd: [0, null],
    fanout_multiplier: [0, null],
    cache_hit_ratio: [1, expect.any(Number)],
  })
})

test('past sessions answer whether a change helped, on the first day', async () => {
  const { spend, json } = withPlugin()
  for (let index = 0; index < 80; index++) {
    const [dollars, day] = index < 40 ? [8, '01'] : [2, '20']
    spend(dollars * M * (index % 2 ? 2 : 0.5), { sessionId: `s${index}`, timestamp: `2026-06-${day}T10:00:00Z` })
  }
  expect(await json('track compare session_cost_usd --at 2026-06-10')).toMatchObject({
    statistic: 'geometric mean',
    changes: [{ verdict: 'better', difference: expect.closeTo(-6) }],
  })
})

test('a sync with nothing new leaves the snapshot alone, unless it is gone or the config is newer', async () => {
  const { spend, output, configure, home } = withPlugin()
  const snapshot = join(home, 'snapshot.json')
  const syncedDay = async () => {
    await output('sync')
    return JSON.parse(readFileSync(snapshot, 'utf8')).spend.sessions[0][1][0].day
  }
  spend(M)
  await output('sync')
  const { ino, mtimeMs } = statSync(snapshot)
  await output('sync')
  expect(statSync(snapshot)).toMatchObject({ ino, mtimeMs })
  configure({ timezone: 'Etc/GMT+12' })
  const west = await syncedDay()
  configure({ timezone: 'Etc/GMT-14' })
  const east = await syncedDay()
  expect(east > west).toBe(true)
  rmSync(snapshot)
  expect(await syncedDay()).toBe(east)
})
