import { beforeAll, expect, test } from 'vitest'
import { writeTree } from '../../../../testing/files.ts'
import { jsonl, reply, toolResult, toolUse } from '../../../../testing/lines.js'
import { INTERKIT } from '../support/machine.ts'
import { withPlugin } from '../support/plugin.ts'

// A formula, then codes that retitle the window, clear the screen and reverse a line.
const LABEL = '=Z\x1b]0;t\x07\x1b[2J\x9b1m\u202e'
const UNPRINTABLE = /(?!\n)[\p{Cc}\u202e]/u

const now = new Date().toISOString()
const where = { cwd: `/code/${LABEL}`, sessionId: LABEL, gitBranch: LABEL, attributionSkill: LABEL, timestamp: now }
const inAgent = { ...where, isSidechain: true, agentId: LABEL }

function work(id, place) {
  const calls = [
    toolUse(`${id}a`, LABEL),
    toolUse(`${id}b`, 'Read', { file_path: `/${LABEL}` }),
    toolUse(`${id}c`, 'Agent', { subagent_type: LABEL, description: LABEL }),
  ]
  return jsonl(
    reply(`${id}1`, { ...place, input: 1e6, content: calls }),
    toolResult(`${id}a`, LABEL, { ...place, isError: true }),
    toolResult(`${id}b`, 'x'.repeat(200_000), place),
    reply(`${id}2`, { ...place, input: 1e6, model: LABEL }),
    reply(`${id}3`, { ...place, read: 1e6 }),
  )
}

const machine = withPlugin(
  { CLAVAIN_BEAD_ID: LABEL },
  {
    'app/s1.jsonl': work('main', where) + jsonl({ type: LABEL }),
    'app/s1/subagents/agent-x.jsonl': work('sub', inAgent),
    'app/s1/subagents/agent-x.meta.json': JSON.stringify({ agentType: LABEL, description: LABEL }),
  },
)
const run = (line) => machine.start([...INTERKIT, ...line.split(' ').map((word) => word.replace('LABEL', LABEL))]).done

beforeAll(async () => {
  machine.configure({ budgets: { bead: { usd: 1 }, session: { usd: 1 } } })
  const metric = { name: LABEL, feature: LABEL, plugin: LABEL, description: LABEL, direction: 'higher', target: 1 }
  writeTree(machine.root, { 'metrics.yaml': JSON.stringify({ metrics: [metric] }) })
  await machine.fire('SessionStart', { session_id: LABEL })
  await machine.output('track define metrics.yaml')
  for (const variant of [LABEL, 'b'])
    await run(`track record LABEL 1 --session LABEL --context ${JSON.stringify({ variant })}`)
  await machine.output('sync')
})

const GROUPS = ['session', 'project', 'branch', 'model', 'agent', 'skill']

test.for([
  ...GROUPS.map((by) => `usage --by ${by}`),
  'report',
  'report --project LABEL',
  'report --model LABEL',
  'session',
  'session --json',
  'session LABELx',
  'agents',
  'agents --by-model',
  'fanout',
  'tools',
  'tools --calls',
  'tools --calls --json',
  'waste',
  'signal',
  'budget',
  'status',
  'context show',
  'prices --model LABEL',
  'track define metrics.yaml',
  'track status',
  'track status --json',
  'track feature LABEL',
  'track metric LABEL',
  'track compare LABEL --by variant',
  'track baseline-snapshot',
  'cost-query aggregate',
  'failure-query recent',
])('`interkit %s` shows labels without their control characters', async (line) => {
  const { stdout, stderr } = await run(line)
  expect(stdout + stderr).toMatch(/=Z/i)
  expect(stdout + stderr).not.toMatch(UNPRINTABLE)
})

test.for(GROUPS)('CSV by %s starts no cell with a formula', async (by) => {
  const csv = await machine.output(`usage --by ${by} --csv`)
  expect(csv).toMatch(/=Z/i)
  expect(csv).not.toMatch(/(?:^|,)"?=/m)
  expect(csv).not.toMatch(UNPRINTABLE)
})

test("the status line and a hook's alert show a bead without its control characters", async () => {
  machine.configure({ budgets: { bead: { usd: 1 } } })
  await machine.fire('SessionStart', { session_id: 's2' })
  machine.spend(2e6, { sessionId: 's2' })
  const { systemMessage } = await machine.fire('Stop', { session_id: 's2' })
  const statusLine = await machine.statusLine({ session_id: 's2', model: { display_name: LABEL } })
  for (const text of [systemMessage, statusLine]) {
    expect(text).toContain('=Z')
    expect(text).not.toMatch(UNPRINTABLE)
  }
})
