import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { writeTree } from '../../../../testing/files.ts'
import { PLUGIN } from '../support/plugin.ts'
import { withSiblings } from '../support/siblings.ts'

const M = 1_000_000
const SILENT = { code: 0, stdout: '', stderr: '' }
const PATIENTLY = { timeout: 30_000 }

async function installed() {
  const machine = withSiblings()
  writeTree(machine.cache, { '0.3.2/scripts/cost-query.sh': 'exit 9' })
  await machine.output('legacy install')
  return machine
}

/** A main thread and a reviewer, which spend $2 and $1 on one bead. */
async function afterSprint() {
  const machine = await installed()
  await machine.fire('SessionStart')
  expect(await machine.bash(machine.lookUp('set-bead-context.sh'), 's1', 'shop-1', 'executing')).toMatchObject(SILENT)
  machine.spend(M, { output: 200_000 })
  machine.spend(M, { agentId: 'a1' })
  return machine
}

const TOKENS = { runs: 2, tokens: 2_200_000, input_tokens: 2 * M, output_tokens: 200_000 }

test("Intercore's and Galiana's calls get integers from the highest version", async () => {
  const { call, bash, lookUp } = await afterSprint()
  expect(await call('cost-query.sh', 'by-bead')).toMatchObject([{ bead_id: 'shop-1', ...TOKENS }])
  expect((await bash(lookUp('cost-query.sh'), 'by-bead')).stdout).not.toMatch(/(?:runs|tokens)": ?\d+[.e]/)
  expect(await call('cost-query.sh', 'by-bead-phase')).toMatchObject([
    { bead_id: 'shop-1', phase: 'executing', agent: expect.any(String), runs: 1, tokens: 1_200_000 },
    { bead_id: 'shop-1', phase: 'executing', agent: expect.any(String), runs: 1, tokens: M },
  ])
  expect(await call('cost-query.sh', 'aggregate')).toMatchObject([{ tokens: 1_200_000 }, { tokens: M }])
})

test("Clavain's, interflux's and Sylveste's calls answer in the middle of a session", async () => {
  const { call, start, lookUp, root } = await afterSprint()
  const model = expect.stringContaining('haiku-4-5')
  expect(await call('cost-query.sh', 'cost-snapshot', '--bead=shop-1')).toMatchObject({
    bead_id: 'shop-1',
    captured_at: expect.stringMatching(/Z$/),
    total_cost_usd: 3,
    phases_seen: ['executing'],
    by_model: [{ model, runs: 2, input_tokens: 2 * M, output_tokens: 200_000, cost_usd: 3 }],
  })
  expect(await call('cost-query.sh', 'by-phase')).toMatchObject([{ phase: 'executing', ...TOKENS }])
  expect(await call('cost-query.sh', 'by-phase-model')).toMatchObject([{ phase: 'executing', model, ...TOKENS }])
  expect(await call('cost-query.sh', 'cost-usd', '--bead=shop-1')).toMatchObject([{ cost_usd: 3 }])
  for (const flags of [[], ['--session='], ['--session=s1']]) {
    expect(await call('cost-query.sh', 'session-cost', ...flags)).toMatchObject([
      { agent_runs: 2, cost_usd: 3, total_tokens: 2_200_000 },
    ])
  }

  const withoutBash = [lookUp('cost-query.sh'), 'baseline', '--since=2020-01-01T00:00:00Z', `--repo=${root}`]
  expect(JSON.parse((await start(withoutBash).done).stdout)).toMatchObject({
    measurement_window: { sessions: 1 },
    tokens: { total: 2_200_000, input: 2 * M, output: 200_000 },
    cost_usd: 3,
  })
})

test('the queries keep their old exit codes', async () => {
  const { bash, lookUp } = await installed()
  expect(await bash(lookUp('cost-query.sh'), 'nonsense')).toMatchObject({ code: 1, stdout: '' })
  expect(await bash(lookUp('failure-query.sh'), 'raw')).toMatchObject({ code: 1, stdout: '' })
  expect(await bash(lookUp('failure-query.sh'))).toMatchObject({ code: 0 })
})

test('Clavain finds the scripts beside itself, or in INTERSTAT_ROOT', async () => {
  const { root, json, output, bash, lookUp } = withSiblings()
  const marketplace = writeTree(join(root, 'claude/plugins/cache/another'), { 'clavain/0.6.0/README.md': '' })
  const { interstatRoot } = await json('legacy install')
  expect(await output('legacy install --dry-run')).toContain(`INTERSTAT_ROOT=`)
  expect(await output('legacy install --dry-run', { INTERSTAT_ROOT: `${interstatRoot}/` })).not.toContain('To do')
  const scripts = [
    lookUp('cost-query.sh', join(marketplace, 'interstat')),
    join(interstatRoot, 'scripts/cost-query.sh'),
  ]
  for (const script of scripts) expect(await bash(script, 'by-phase')).toMatchObject({ code: 0, stderr: '' })
})

test('a session that starts on a bead gets its phase from bd and ic, and Intercore is told once', async () => {
  const { fire, spend, costsBy, standIn, callsOf } = withSiblings()
  standIn('bd', 'echo run-7')
  standIn('ic', `echo '{"phase":"planned"}'`)
  const start = (session_id) => fire('SessionStart', { session_id }, { CLAVAIN_BEAD_ID: 'shop-1' })
  for (const session of ['s1', 's1', 's2']) await start(session)
  spend(1_000_000)

  expect(await costsBy('phase')).toEqual({ planned: 1 })
  expect(callsOf('bd')).toEqual(['state|shop-1|ic_run_id'])
  const attributions = () => callsOf('ic').filter((call) => call.includes('attribute'))
  const expected = ['s1', 's2'].map((id) => `session|attribute|--session=${id}|--bead=shop-1|--phase=planned`)
  await vi.waitFor(() => expect(attributions().sort()).toEqual(expected), PATIENTLY)
})

test('set-bead-context.sh asks bd and ic for a missing phase', async () => {
  const { bash, lookUp, standIn, callsOf, root } = await installed()
  standIn('bd', 'echo run-7')
  standIn('ic', `echo '{"id":"run-7","phase":"planned"}'`)

  expect(await bash(lookUp('set-bead-context.sh'), 's1', 'shop-1')).toMatchObject(SILENT)
  expect(readFileSync(join(root, 'interstat-bead-s1'), 'utf8')).toBe('shop-1\n')
  expect(readFileSync(join(root, 'interstat-phase-shop-1'), 'utf8')).toBe('planned\n')
  expect(callsOf('bd')).toEqual(['state|shop-1|ic_run_id'])
  expect(callsOf('ic')).toEqual([
    '--json|run|status|run-7',
    'session|attribute|--session=s1|--bead=shop-1|--phase=planned',
  ])
})

test('set-bead-context.sh takes a session id as it is, even one that others start with', async () => {
  const { bash, lookUp, spend, root } = await installed()
  for (const sessionId of ['s10', 's11', 'u10']) spend(1, { sessionId })
  for (const session of ['s1', 'u1', 'unknown']) {
    expect(await bash(lookUp('set-bead-context.sh'), session, `for-${session}`, 'planned')).toMatchObject(SILENT)
    expect(readFileSync(join(root, `interstat-bead-${session}`), 'utf8')).toBe(`for-${session}\n`)
    expect(readFileSync(join(root, `interstat-phase-for-${session}`), 'utf8')).toBe('planned\n')
  }
})

test.each([
  ['the bead has no run', 'echo "(no ic_run_id state set)"', `echo '{"phase":"planned"}'`],
  ['the run has no phase', 'echo run-7', `echo '{"phase":null}'`],
  ['ic fails', 'echo run-7', 'exit 3'],
  ['bd hangs', 'exec sleep 600', ''],
])('set-bead-context.sh writes nothing and exits with 1 if %s', async (_, bd, ic) => {
  const { bash, lookUp, standIn, root } = await installed()
  standIn('bd', bd)
  standIn('ic', ic)
  expect(await bash(lookUp('set-bead-context.sh'), 's1', 'shop-1')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('no phase for shop-1'),
  })
  expect(existsSync(join(root, 'interstat-bead-s1'))).toBe(false)
})

test('track-record.sh and track-query.sh take their old arguments', async () => {
  const { bash, lookUp, call, output, root } = await installed()
  writeTree(root, { 'metrics.yaml': 'metrics: [{ name: gain, feature: F2, direction: higher }]' })
  await output('track define metrics.yaml')
  const flags = ['--session', 's9', '--bead', 'shop-1', '--context', `{"note": "it's $HOME"}`]
  expect(await bash(lookUp('track-record.sh'), 'gain', '-0.5', ...flags)).toMatchObject(SILENT)

  expect((await call('track-query.sh', 'metric', 'gain')).recent).toMatchObject([
    { value: -0.5, sessionId: 's9', beadId: 'shop-1', context: { note: "it's $HOME" } },
  ])
  for (const args of [[], ['status'], ['feature', 'F2']])
    expect((await call('track-query.sh', ...args)).metrics).toMatchObject([{ name: 'gain', mean: -0.5 }])
  expect((await call('track-query.sh', 'baseline-snapshot')).baselines).toMatchObject([{ metric: 'gain', value: -0.5 }])
  expect(await bash(lookUp('track-record.sh'), 'gain')).toMatchObject({ code: 0 })
  expect(await bash(lookUp('set-bead-context.sh'), 's1')).toMatchObject({ code: 1 })
})

test("with no CLI, the plugin's scripts say so, and track-record.sh still exits with 0", async () => {
  const { bash } = withSiblings()
  const stderr = expect.stringContaining('The CLI was not found')
  expect(await bash(join(PLUGIN, 'scripts/track-record.sh'), 'gain', '1')).toMatchObject({ code: 0, stderr })
  expect(await bash(join(PLUGIN, 'scripts/cost-query.sh'), 'by-bead')).toMatchObject({ code: 2, stdout: '', stderr })
})

test("hooks open and close Intercore's session entry, and do not wait for it", async () => {
  const { fire, standIn, callsOf, root, user } = withSiblings()
  // It cannot end before the hooks have.
  standIn('ic', 'while [ -d "$HOME" ] && [ ! -e "$HOME/go" ]; do sleep 0.1; done')
  await fire('SessionStart', { cwd: user })
  await vi.waitFor(() => expect(callsOf('ic')).toHaveLength(1), PATIENTLY)
  await fire('SessionStart', { session_id: 's2' }, { CLAUDE_AGENT_TYPE: 'reviewer' })
  await vi.waitFor(() => expect(callsOf('ic')).toHaveLength(2), PATIENTLY)
  await fire('SessionEnd')
  await vi.waitFor(() => expect(callsOf('ic')).toHaveLength(3), PATIENTLY)
  writeTree(user, { go: '' })

  expect(callsOf('ic')).toEqual([
    `session|start|--session=s1|--project=${user}|--agent-type=claude-code`,
    `session|start|--session=s2|--project=${root}|--agent-type=reviewer`,
    'session|end|--session=s1',
  ])
})

test('once installed, a session starts a sync after each turn, and otherwise at most twice a minute', async () => {
  const { fire, standIn, callsOf, home } = withSiblings()
  standIn('interkit')
  await fire('Stop')
  writeTree(home, { 'legacy/installed.json': '{}' })
  await fire('PostToolUse', { tool_name: 'Bash' })
  await vi.waitFor(() => expect(callsOf('interkit')).toHaveLength(1), PATIENTLY)
  await fire('PostToolUse', { tool_name: 'Agent' })
  await fire('Stop')
  await vi.waitFor(() => expect(callsOf('interkit')).toEqual(['sync|--background', 'sync|--background']), PATIENTLY)
})
