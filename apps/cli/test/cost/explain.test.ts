import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { FIXTURES, readTree, writeTree } from '../../../../testing/files.ts'
import { at, jsonl, prompt, reply, toolResult, toolUse } from '../../../../testing/lines.js'
import { cellsOf, createMachine, expectRefusal } from '../support/machine.ts'

const COMMANDS = ['session', 'agents', 'fanout', 'tools', 'tools --calls', 'waste']
const HOSTILE = '\x1b]0;owned\x07'

// The main thread reads 100,000 tokens, fails a command and delegates to a subagent that only starts up.
const TREE = {
  'p/s1.jsonl': jsonl(
    reply('a', {
      write5m: 10_000,
      content: [toolUse(1, 'Read', { file_path: `/src/${HOSTILE}.json` }), toolUse(2, 'Bash')],
    }),
    toolResult(1, 'x'.repeat(400_000), { timestamp: at(1) }),
    toolResult(2, `Exit code 1 ${HOSTILE}`, { isError: true, timestamp: at(1) }),
    reply('b', { read: 10_000, write5m: 790_000, timestamp: at(60) }),
  ),
  'p/s1/subagents/agent-a.jsonl': jsonl(
    prompt('Task', { timestamp: at(10) }),
    reply('c', { write5m: 400_000, timestamp: at(40) }),
  ),
  'p/s1/subagents/agent-a.meta.json': JSON.stringify({ agentType: 'Plan', description: `Think${HOSTILE}` }),
}

test('session draws the tree of nested agents', async () => {
  const machine = createMachine(readTree(join(FIXTURES, 'client/subagent-nested/projects')))
  const output = await machine.output('session 08f4')
  expect(output).toMatch(/^main .*\$0\.05\n└ general-purpose: Work on outer .*\n {2}└ general-purpose: Work on inner /m)
  expectRefusal(await machine.run('session zz'), 'No session "zz" matches')
})

test('each command shows its figures', async () => {
  const machine = createMachine(TREE)
  expect(cellsOf(await machine.output('agents'))[1]).toEqual(['-', 'Plan', '1', '$0.50', '$0.50', '30s', '-'])
  expect(await machine.output('fanout')).toMatch(/^s1 app +1 +\$0\.50 .* better inline$/m)
  expect(await machine.json('tools')).toMatchObject({
    schemaVersion: 1,
    totals: { calls: 2, errors: 1 },
    byClass: [{ key: 'command-failed', count: 1 }],
  })
  expect((await machine.json('tools --calls')).calls.map(({ id, outcome }) => [id, outcome])).toEqual([
    ['toolu_1', 'success'],
    ['toolu_2', 'fault'],
  ])
  expect(await machine.output('waste')).toMatch(
    /^An estimated \$1\.49 of \$1\.50 .*1\. ~\$0\.99 Large Read.*2\. ~\$0\.50 Plan subagents/s,
  )
})

test('report shows the top findings and the verdict of those commands, on about one screen', async () => {
  const machine = createMachine()
  const [report, waste, fanout] = await Promise.all(
    ['report', 'waste', 'fanout'].map((command) => machine.json(`${command} --demo`)),
  )
  expect(report).toMatchObject({ topFindings: waste.findings.slice(0, 3), fanout: fanout.overall })
  const screen = await machine.output('report --demo')
  expect(screen).toContain(waste.findings[2].title)
  expect(screen.trimEnd().split('\n').length).toBeLessThanOrEqual(42)
})

test.each(COMMANDS)('%s keeps labels inert and fits a narrow terminal', async (command) => {
  const machine = createMachine(TREE)
  expect(await machine.output(command)).not.toMatch(/[^\P{Cc}\n]/u)
  const lines = (await machine.output(`${command} --demo --since 2d`, { COLUMNS: '60' })).split('\n')
  expect(lines[0]).toContain('DEMO DATA')
  expect(lines.filter((line) => [...line].length > 60)).toEqual([])
})

test.each(COMMANDS.slice(1))('%s with no transcripts says where it looked', async (command) => {
  const machine = createMachine()
  expect(await machine.run(command)).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^No /),
    stderr: expect.stringContaining(machine.projects),
  })
})

test('report --repo gives the cost per commit, and goes on outside a repository', async () => {
  const machine = createMachine()
  writeTree(machine.projects, { 'p/s1.jsonl': jsonl(reply('a', { input: 6e6, cwd: machine.root })) })
  expect(await machine.output('report --repo .')).toMatch(
    /^\$6\.00 at API prices.*is\s+not\s+in\s+a\s+git\s+repository/s,
  )

  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args], {
      cwd: machine.root,
      env: { ...process.env, GIT_COMMITTER_DATE: at(0) },
      stdio: 'pipe',
    })
  git('init')
  for (const message of ['One', 'Two']) git('commit', '--allow-empty', '-m', message)
  expect(await machine.output('report --repo .')).toContain(
    'Per commit: $3.00, from $6.00 and 2 commits (commits on HEAD by any author',
  )
})

test('fanout says that the multiplier is not known when no request has a price', async () => {
  const model = 'no-such-model'
  const { output } = createMachine({
    '-p/s1.jsonl': jsonl(reply(0, { model, input: 100 })),
    '-p/s1/subagents/agent-x1.jsonl': jsonl(reply(1, { model, input: 100, agentId: 'x1', isSidechain: true })),
  })
  const text = await output('fanout')
  expect(text).toContain('Multiplier: not known, for 1 run in 1 session')
  expect(text).toContain('Context p95: main 100, subagents 100')
})

test('waste gives no all-clear where there was nothing to look at', async () => {
  expect(await createMachine().output('waste --demo --until 2025-01-01')).toContain('No priced request matches')
})
