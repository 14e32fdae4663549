import { appendFileSync, copyFileSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { OLD_DATABASE } from '../../../../testing/interstat.ts'
import { jsonl, prompt, reply, toolResult, toolUse } from '../../../../testing/lines.js'
import { createMachine, expectRefusal } from '../support/machine.ts'
import { withPlugin } from '../support/plugin.ts'
import { withSiblings } from '../support/siblings.ts'

const SECRET = {
  sessionId: 'c0ffee-secret',
  cwd: '/code/skunkworks',
  gitBranch: 'takeover',
  timestamp: new Date().toISOString(),
}
const TRACES = /c0ffee-secret|skunkworks|takeover|hush-1/
const FILE = '-code-skunkworks/c0ffee-secret.jsonl'
const TREE = {
  'app/s1.jsonl': jsonl(reply('open', { input: 1e6 })),
  [FILE]: jsonl(
    prompt('Start', SECRET),
    reply('a', { input: 2e6, content: [toolUse(1, 'Read', { file_path: '/code/skunkworks/plan.md' })], ...SECRET }),
    toolResult(1, 'File does not exist.', { isError: true, ...SECRET }),
  ),
  '-code-skunkworks/c0ffee-secret/subagents/agent-a1.jsonl': jsonl(reply('b', { input: 1e6, ...SECRET })),
  '-code-skunkworks/empty.jsonl': jsonl({ type: 'summary' }),
}

function filesWithTraces(folder) {
  return readdirSync(folder, { recursive: true }).filter((name) => {
    const path = join(folder, name)
    return TRACES.test(name) || (statSync(path).isFile() && TRACES.test(readFileSync(path, 'latin1')))
  })
}

test('no byte of the home names a forgotten session, and no sync, entry or merge brings it back', async () => {
  const machine = withPlugin({}, TREE)
  const hook = { session_id: SECRET.sessionId, transcript_path: join(machine.projects, FILE), cwd: SECRET.cwd }
  const record = () => machine.output(`track record pass_rate 1 --session ${SECRET.sessionId}`)
  await machine.output(`context set --bead hush-1 --session ${SECRET.sessionId}`)
  await machine.statusLine(hook)
  await machine.output('backup before.db')
  await machine.output('restore before.db')
  await record()
  await machine.output('track record pass_rate 0 --session s1')

  const preview = await machine.output('forget --project skunkworks')
  expect(preview).toMatch(
    /Would remove this work \(\$3\.00\):\n +1 session\n +2 requests\n[\s\S]*\$3\.00[\s\S]*team's\sdatabase[\s\S]*--yes[\s\S]*backups/,
  )
  const places = filesWithTraces(machine.home).join(' ')
  for (const place of ['ledger.db', 'set-aside', 'backups', 'journal', 'snapshot.json', 'state'])
    expect(places).toContain(place)

  expect(await machine.json('forget --project skunkworks --yes')).toMatchObject({
    dryRun: false,
    removed: { sessions: 1, requests: 2 },
  })
  expect(filesWithTraces(machine.home)).toEqual([])

  appendFileSync(join(machine.projects, FILE), jsonl(reply('c', { input: 5, ...SECRET })))
  expect((await machine.json('merge before.db')).added).toMatchObject({ requests: 0, observations: 0 })
  expect(await machine.costsBy('session')).toEqual({ s1: 1 })
  expect(filesWithTraces(machine.home)).toEqual([])
  await record()
  const { metrics } = await machine.json('track status')
  expect(metrics.find(({ name }) => name === 'pass_rate').samples).toBe(1)
}, 60_000)

test("interstat's database loses the rows that were mirrored there", async () => {
  const machine = withSiblings(TREE)
  mkdirSync(dirname(machine.oldDatabase), { recursive: true })
  copyFileSync(OLD_DATABASE, machine.oldDatabase)
  await machine.output('legacy install')
  expect(filesWithTraces(dirname(machine.oldDatabase))).not.toEqual([])
  await machine.output('forget --session c0ffee --yes')
  for (const folder of [machine.home, dirname(machine.oldDatabase)]) expect(filesWithTraces(folder)).toEqual([])
  expect(machine.sql("select id from agent_runs where session_id = 's1'")).toHaveLength(1)
  expect(readdirSync(join(machine.home, 'backups')).filter((name) => name.endsWith('.db'))).toHaveLength(1)
}, 60_000)

test('forget without a filter is refused', async () => {
  expectRefusal(await createMachine(TREE).run('forget --yes'), /Say what to forget\. Give --session, --project/)
})

test("a session's metrics follow from all of it, whichever machine had which part", async () => {
  const lines = [reply('a', { input: 1e6 }), reply('b', { input: 2e6 })]
  const [laptop, desk] = lines.map((line) => createMachine({ 'app/s1.jsonl': jsonl(line) }))
  await laptop.output('track record pass_rate 1')
  await Promise.all([laptop.output('sync'), desk.output('sync')])
  expect(await desk.output(`merge ${laptop.database}`)).toMatch(/Added:\n +1 request\n +1 observation\n/)
  await desk.output(`merge ${laptop.database}`)
  const { metrics } = await desk.json('track status')
  expect(metrics.find(({ name }) => name === 'pass_rate').samples).toBe(1)
  expect(metrics.find(({ name }) => name === 'session_cost_usd')).toMatchObject({
    samples: 1,
    estimate: expect.closeTo(3),
  })
}, 60_000)

test('a preview too long to list each session still names each project', async () => {
  const tree = Array.from({ length: 22 }, (_, n) => {
    const about = {
      sessionId: `s${n}`,
      cwd: n === 0 ? '/other/app' : '/code/app',
      timestamp: `2026-06-01T10:${10 + n}:00Z`,
    }
    return [`app/s${n}.jsonl`, jsonl(reply(`m${n}`, { input: 9, ...about }))]
  })
  expect(await createMachine(Object.fromEntries(tree)).output('forget --project app')).toMatch(
    /And 2 earlier.* 2 projects:\n +\/code\/app\n +\/other\/app\n/,
  )
})
