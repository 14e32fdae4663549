import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { basename, join } from 'node:path'
import Database from 'better-sqlite3'
import { expect, onTestFinished, test } from 'vitest'
import { writeTree } from '../../../../testing/files.ts'
import { at, jsonl, reply, toolResult, toolUse } from '../../../../testing/lines.js'
import { cellsOf, createMachine, expectRefusal, INTERKIT } from '../support/machine.ts'

const M = 1_000_000
const HAIKU = 'claude-haiku-4-5-20251001'
const DATABASE = '.clavain/interspect/interspect.db'
const EVIDENCE = `create table evidence (
  id integer primary key autoincrement, ts text not null, session_id text not null, seq integer not null,
  source text not null, source_version text, event text not null, override_reason text, context text not null,
  project text not null, project_lang text, project_type text, source_event_id text, source_table text,
  raw_override_reason text, quarantine_until integer default 0,
  source_kind text not null check (source_kind in ('agent', 'tool', 'pattern', 'skill')))`

/** Adds a subagent's run with one request and one tool call. */
function addRun({ projects, root }, agentId, { agentType = 'Explore', isError = false, sessionId = 's1', ...line }) {
  const where = { cwd: root, sessionId, isSidechain: true, agentId, timestamp: at(60) }
  const path = `app/${sessionId}/subagents/agent-${agentId}`
  writeTree(projects, {
    [`${path}.jsonl`]: jsonl(
      reply(agentId, { ...where, content: [toolUse(agentId, 'Read')], ...line }),
      toolResult(agentId, 'text', { ...where, isError, cwd: line.cwd ?? root }),
    ),
    [`${path}.meta.json`]: JSON.stringify({ agentType }),
  })
}

/** Six runs of $1 to $6. Those of $1 and $2 are for one bead, that of $3 for another. */
function withRuns() {
  const machine = createMachine()
  machine.configure({ beadPattern: '(B-\\d)' })
  for (const [index, gitBranch] of ['B-1', 'B-1', 'B-2', 'main', 'main', 'main'].entries()) {
    addRun(machine, `x${index}`, { input: (index + 1) * M, gitBranch, isError: index === 0 })
  }
  return machine
}

function interspectIn({ root }, schema = EVIDENCE) {
  const database = new Database(join(writeTree(root, { [DATABASE]: '' }), DATABASE)).exec(schema)
  onTestFinished(() => void database.close())
  return () => database.prepare('select * from evidence order by id').all()
}

test('gives cost per run and per bead, and the failure rate, per agent and model', async () => {
  const machine = withRuns()
  addRun(machine, 'odd', { input: M, model: 'mystery', gitBranch: 'B-1' })
  expect(await machine.json('signal')).toMatchObject({
    schemaVersion: 1,
    signalVersion: 1,
    rows: [
      {
        agent: 'Explore',
        model: HAIKU,
        runs: 6,
        costUsd: 21,
        runCostUsd: { p50: { value: 3.5, lower: 1, upper: 6 }, p90: { value: 5.5, upper: null } },
        beads: 2,
        costPerBeadUsd: 3,
        failureRate: { value: 1 / 6, lower: expect.closeTo(0.03, 3), upper: expect.closeTo(0.5635, 3) },
      },
      { model: 'mystery', runs: 1, unpricedRuns: 1, costPerRunUsd: null, beads: 0, costPerBeadUsd: null },
    ],
  })
  const cells = cellsOf(await machine.output('signal'))
  expect(cells).toContainEqual(['Explore on haiku-4-5', '6', '$3.50', '2', '$3.00', '17% (3.0–56)'])
  expect(cells).toContainEqual(['Explore on haiku-4-5', '$3.50 (1.00–6.00)', '$5.50', '$5.75'])
  expect((await machine.json('signal --bead B-1')).rows[0]).toMatchObject({ runs: 2, beads: 1, costPerBeadUsd: 3 })
})

test('marks the rows whose runs used an estimated rate, on whatever model', async () => {
  const model = 'claude-opus-9'
  const line = { isSidechain: true, agentId: 'mixed', input: M }
  const machine = createMachine({
    'app/s1/subagents/agent-mixed.jsonl': jsonl(
      reply('a', line),
      reply('b', line),
      reply('c', { ...line, model, read: M }),
    ),
  })
  addRun(machine, 'uncached', { model, input: M })
  const feed = { [model]: { litellm_provider: 'anthropic', input_cost_per_token: 8e-6, output_cost_per_token: 4e-5 } }
  writeTree(machine.root, { 'feed.json': JSON.stringify(feed) })
  await machine.output('prices refresh --from feed.json')
  expect((await machine.json('signal')).rows).toMatchObject([
    { model, costUsd: 8, isEstimated: false },
    { model: HAIKU, costUsd: 10.4, isEstimated: true },
  ])
})

test('agrees with agents', async () => {
  const { json } = createMachine()
  const [signal, agents] = await Promise.all([
    json('signal --demo --since 9d'),
    json('agents --by-model --demo --since 9d'),
  ])
  expect(signal.rows.length).toBeGreaterThan(1)
  expect(signal.rows).toHaveLength(agents.rows.length)
  for (const { beads, costPerBeadUsd, isEstimated, failureRate, ...row } of signal.rows) {
    expect(agents.rows).toContainEqual(expect.objectContaining({ ...row, toolErrorRate: failureRate }))
  }
})

test("sends this project's figures once, however many send at once, and again when they change", async () => {
  const machine = withRuns()
  addRun(machine, 'elsewhere', { input: M, sessionId: 's2', cwd: '/code/other' })
  const evidence = interspectIn(machine)
  const sent = await Promise.all([1, 2, 3].map(() => machine.json('signal --interspect')))
  expect(sent.map(({ interspect }) => interspect.written).sort()).toEqual([0, 0, 1])
  expect(evidence()).toMatchObject([
    {
      event: 'interkit_cost_signal',
      source: 'Explore',
      source_kind: 'pattern',
      seq: 1,
      project: basename(machine.root),
    },
  ])
  expect(JSON.parse(evidence()[0].context)).toMatchObject({
    v: 1,
    model: HAIKU,
    runs: 6,
    p50_usd: [3.5, 1, 6],
    bead_usd: 3,
  })

  addRun(machine, 'later', { input: M })
  expect(await machine.output('signal --interspect')).toContain('Wrote 1 row')
  expect(evidence().map(({ seq, context }) => [seq, JSON.parse(context).runs])).toEqual([
    [1, 6],
    [2, 7],
  ])
})

test("puts right the rows that an earlier release sent as an agent's own, and no others", async () => {
  const machine = withRuns()
  const evidence = interspectIn(machine)
  await machine.output('signal --interspect')
  new Database(join(machine.root, DATABASE))
    .exec(`update evidence set source_kind = 'agent';
      insert into evidence (ts, session_id, seq, source, event, context, project, source_kind)
      values ('', 's', 1, 'Explore', 'override', '{}', 'p', 'agent')`)
    .close()
  await machine.output('signal --interspect')
  expect(evidence().map(({ event, source_kind }) => [event, source_kind])).toEqual([
    ['interkit_cost_signal', 'pattern'],
    ['override', 'agent'],
  ])
})

test('a window that moves over the same runs sends nothing new', async () => {
  const line = (day) =>
    reply(day, { isSidechain: true, agentId: 'x', input: M, cwd: machine.root, timestamp: `${day}T12:00:00Z` })
  const machine = createMachine()
  writeTree(machine.projects, { 'app/s1/subagents/agent-x.jsonl': jsonl(line('2026-06-01'), line('2026-06-02')) })
  const evidence = interspectIn(machine)
  for (const day of ['2026-06-01', '2026-06-02']) await machine.output(`signal --interspect --since ${day}`)
  expect(evidence().map(({ context }) => JSON.parse(context).mean_usd)).toEqual([2])
})

test('odd names stay text, and the context stays JSON within 500 characters', async () => {
  const machine = createMachine()
  const [agentType, model] = ["x'); drop table evidence; --", '"é\\'.repeat(60)]
  const rates = { input: 0.0123456789, cacheWrite5m: 1, cacheWrite1h: 1, cacheRead: 1, output: 1 }
  machine.configure({ beadPattern: '(main)', prices: { [model]: rates } })
  for (let index = 0; index < 101; index++)
    addRun(machine, `x${index}`, { agentType, model, input: 101 + index * 7, isError: index < 3 })
  const evidence = interspectIn(machine)
  await machine.output('signal --interspect')
  const [{ source, context }] = evidence()
  expect(source).toBe(agentType)
  expect(context.length).toBeLessThanOrEqual(500)
  expect(JSON.parse(context).p95_usd).toEqual([expect.any(Number), expect.any(Number), expect.any(Number)])
})

test('finds the project from a folder inside it, or from CLAUDE_PROJECT_DIR', async () => {
  const machine = withRuns()
  const evidence = interspectIn(machine)
  execFileSync('git', ['init', '--quiet', writeTree(machine.root, { 'src/main.ts': '' })])
  await machine.start(['sh', '-c', 'cd src && "$@"', 'sh', ...INTERKIT, 'signal', '--interspect']).done
  expect(evidence()).toHaveLength(1)
  expectRefusal(
    await machine.run('signal --interspect', { CLAUDE_PROJECT_DIR: join(machine.root, 'src') }),
    `src/${DATABASE}`,
  )
})

test('explains a missing or old database, creates none, and sends no made-up data', async () => {
  const machine = withRuns()
  expectRefusal(await machine.run('signal --interspect'), 'interspect creates it')
  expect(existsSync(join(machine.root, '.clavain'))).toBe(false)
  interspectIn(machine, 'create table evidence (ts text)')
  expectRefusal(await machine.run('signal --interspect'), 'let a current interspect open it')
  for (const flag of ['--demo', '--model opus'])
    expectRefusal(await machine.run(`signal --interspect ${flag}`), 'cannot be used with')
})
