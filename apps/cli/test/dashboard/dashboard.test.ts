import { chmodSync, existsSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import { writeTree } from '../../../../testing/files.ts'
import { at, jsonl, prompt, reply, toolResult, toolUse } from '../../../../testing/lines.js'
import { branches, HISTORY } from '../support/history.ts'
import { createMachine, expectRefusal } from '../support/machine.ts'

const pageOf = ({ root }, name = 'interkit-dashboard.html') => readFileSync(join(root, name), 'utf8')
const dataIn = (html) => JSON.parse(/<script type="application\/json" id="data">(.*)<\/script>/.exec(html)[1])

test.each(['--demo', '--demo --since 2026-12-01 --model opus --project storefront'])(
  'with %s, the page holds the answers of the other commands',
  async (flags) => {
    const machine = createMachine()
    const { file, schemaVersion, ...printed } = await machine.json(`dashboard ${flags}`)
    const data = dataIn(readFileSync(file, 'utf8'))
    expect(data).toEqual(printed)

    expect(await machine.json(`report --all --plan pro ${flags}`)).toMatchObject(data.report)
    const projects = await machine.json(`usage --by project ${flags}`)
    expect([data.projects, data.report.totals]).toEqual([projects.rows, projects.totals])
    for (const command of ['agents', 'fanout', 'waste', 'tools']) {
      expect(await machine.json(`${command} ${flags}`)).toMatchObject(data[command])
    }
    const { metrics } = await machine.json(`track status ${flags}`)
    expect(data.metrics).toHaveLength(metrics.length)
    for (const status of metrics) expect(data.metrics.find(({ name }) => name === status.name)).toMatchObject(status)
  },
)

test('covers all history, with what has no date, and stacks each day by model', async () => {
  const machine = createMachine({
    ...HISTORY,
    '-code-app/old.jsonl': jsonl(
      reply('old', { input: 1_000_000, sessionId: 'old', timestamp: '2026-01-05T10:00:00Z' }),
      reply('opus', {
        input: 1_000_000,
        sessionId: 'old',
        timestamp: '2026-01-05T11:00:00Z',
        model: 'claude-opus-4-5',
      }),
    ),
    '-code-app/undated.jsonl': jsonl(
      reply('undated', { input: 2_000_000, sessionId: 'undated', timestamp: undefined }),
    ),
  })
  const { report, sessions } = await machine.json('dashboard')
  expect(report).toMatchObject({ period: { since: '2026-01-05', until: '2026-06-09' }, totals: { costUsd: 20 } })
  expect(report.days[0].byModel.map(({ costUsd }) => costUsd)).toEqual([1, 5])
  expect(report.projectedMonthUsd).toBeCloseTo((18 / 156) * 30)
  expect(sessions.find(({ sessionId }) => sessionId === 'undated')).toMatchObject({ context: [], stretches: [] })
})

test('cuts long lists, keeps the peak of a long context, and says so', async () => {
  const long = Array.from({ length: 2000 }, (_, index) =>
    reply(`long${index}`, { input: index === 777 ? 900_000 : 1000 + index, sessionId: 'long', timestamp: at(index) }),
  )
  const names = Array.from({ length: 210 }, (_, index) => `branch-${index}`)
  const machine = createMachine({ ...branches(names), '-code-app/long.jsonl': jsonl(...long) })
  const { omitted, sessions } = await machine.json('dashboard')
  expect(omitted).toEqual([
    { list: 'sessions', shown: 10, total: 211 },
    { list: 'branches', shown: 200, total: 211 },
  ])
  expect(sessions[0].context).toHaveLength(600)
  expect(sessions[0].context).toContainEqual([Date.parse(at(777)), 900_000])
})

test('--anonymize leaves no project, branch, bead, path or description in the file', async () => {
  const secret = { cwd: '/home/ada/zeppelin', gitBranch: 'ZEP-7-zeppelin' }
  const read = (id, second) => [
    reply(id, {
      ...secret,
      read: 10_000 + second * 10_000,
      timestamp: at(second),
      content: [toolUse(id, 'Read', { file_path: '/home/ada/zeppelin/zep.ts' })],
    }),
    toolResult(id, 'x'.repeat(200_000), { ...secret, timestamp: at(second + 1) }),
  ]
  const machine = createMachine({
    '-zeppelin/s1.jsonl': jsonl(...Array.from({ length: 20 }, (_, index) => read(`r${index}`, index * 5)).flat()),
    '-zeppelin/s1/subagents/agent-x1.jsonl': jsonl(
      reply('c', { ...secret, input: 2_000_000, isSidechain: true, agentId: 'x1' }),
    ),
    '-zeppelin/s1/subagents/agent-x1.meta.json': '{"agentType":"Explore","description":"Map zeppelin"}',
  })
  machine.configure({ beadPattern: '(ZEP-[0-9]+)', budgets: { bead: { usd: 5 } } })
  const filters = '--project zeppelin --bead ZEP-7 --branch ZEP-7-zeppelin'
  const named = await machine.json(`dashboard ${filters}`)
  for (const text of ['/home/ada/zeppelin/zep.ts', 'Map zeppelin', 'ZEP-7-zeppelin'])
    expect(pageOf(machine)).toContain(text)

  const hidden = await machine.json(`dashboard --anonymize ${filters}`)
  expect(pageOf(machine)).not.toMatch(/zeppelin|ZEP-7|zep\.ts|home\/ada/)
  expect(hidden.report).toEqual(named.report)
  expect(hidden.explorer.cube.columns).toEqual(named.explorer.cube.columns)
  expect([hidden.projects[0].key, hidden.sessions[0].project, hidden.budgets[0].key]).toEqual([
    'project-1',
    'project-1',
    'bead-1',
  ])
})

test('--out makes its folders, and spares what is not a page', async () => {
  const machine = createMachine(HISTORY)
  expect(await machine.output('dashboard --out a/b.html')).toMatch(/^Wrote .*b\.html \(\d+ kB\)\.\n$/)
  writeTree(machine.root, { 'notes.txt': 'mine' })
  expectRefusal(await machine.run('dashboard --out notes.txt'), /not an \.html file/)
  expectRefusal(await machine.run('dashboard --out a'), /is a folder/)
  expectRefusal(await machine.run('dashboard --out notes.txt/b.html'), /Cannot write .*Give --out another place/)
  expectRefusal(await machine.run('dashboard --since never'), /not a date/)
  expect(pageOf(machine, 'notes.txt')).toBe('mine')
  expect(existsSync(join(machine.root, 'interkit-dashboard.html'))).toBe(false)
})

test('--open hands the browser the address, and no shell reads it', async () => {
  const machine = createMachine(HISTORY)
  const browser = join(writeTree(machine.root, { browser: '#!/bin/sh\nprintf %s "$1" > opened\n' }), 'browser')
  chmodSync(browser, 0o755)
  await machine.output('dashboard --open --out $(id);&.html', { BROWSER: browser })
  await expect.poll(() => pageOf(machine, 'opened')).toBe(pathToFileURL(join(machine.root, '$(id);&.html')).href)
  expect(await machine.run('dashboard --open', { BROWSER: 'no-such-browser' })).toMatchObject({
    code: 0,
    stderr: 'No browser could be started. Open the file yourself.\n',
  })
})

test('--anonymize replaces an agent type, an MCP tool and a metric, and spares built-in names', async () => {
  const cwd = '/code/my-zeppelin'
  const machine = createMachine({
    '-p/s1.jsonl': jsonl(
      ...Array.from({ length: 20 }, (_, index) => [
        reply(`r${index}`, {
          cwd,
          read: 10_000 + index * 50_000,
          timestamp: at(index * 5),
          content: [toolUse(`r${index}`, 'mcp__my_zeppelin__cached')],
        }),
        toolResult(`r${index}`, 'x'.repeat(200_000), { cwd, timestamp: at(index * 5 + 1) }),
      ]).flat(),
    ),
    '-p/s1/subagents/agent-x1.jsonl': jsonl(reply('c', { cwd, input: 2_000_000, isSidechain: true, agentId: 'x1' })),
    '-p/s1/subagents/agent-x1.meta.json': '{"agentType":"askMyZeppelinExpert"}',
    '-p/s2.jsonl': jsonl(reply('d', { cwd: '/code/cache', sessionId: 's2', input: 1 })),
  })
  await machine.output('track record myzeppelin_builds 1')
  const { agents, tools, waste, metrics } = await machine.json('dashboard --anonymize')
  expect(pageOf(machine)).not.toMatch(/zeppelin/i)
  expect([agents.rows[0].agent, tools.byTool[0].key]).toEqual(['agent-1', 'tool-1'])
  expect(waste.findings.map(({ title }) => title)).toContain('Large tool-1 results carried in context')
  expect(metrics.map(({ name }) => name)).toEqual(expect.arrayContaining(['metric-1', 'cache_hit_ratio']))
})

test("--anonymize keeps no label of anyone's choosing, and prompts are there only if asked for", async () => {
  const own = { cwd: '/code/zebra/.claude/worktrees/zebra2', gitBranch: 'zebra3', sessionId: 'zebra4' }
  const turns = Array.from({ length: 20 }, (_, index) => [
    reply(index, {
      ...{ ...own, read: 10_000 + index * 50_000, timestamp: at(index * 5 + 1) },
      content: [index % 2 ? toolUse(index, 'Bash', { command: 'zebra -x' }) : toolUse(index, 'mcp__zebra5__query')],
    }),
    toolResult(index, 'x'.repeat(200_000), { ...own, timestamp: at(index * 5 + 2) }),
  ])
  const machine = createMachine({
    '-p/zebra4.jsonl': jsonl(
      prompt('giraffe', { ...own, uuid: 'zebra6' }),
      ...turns.flat(),
      reply('m', { ...own, input: 5, model: 'zebra-large' }),
      reply('n', { ...own, input: 5, model: 'zebra-priced' }),
      { type: 'pr-link', sessionId: 'zebra4', prRepository: 'zebra/app', prNumber: 12, timestamp: at(1) },
    ),
    '-p/zebra4/subagents/agent-zebra7.jsonl': jsonl(
      reply('c', { ...own, input: 2e6, isSidechain: true, agentId: 'zebra7' }),
    ),
    '-p/zebra4/subagents/agent-zebra7.meta.json': '{"agentType":"zebra8","description":"Ask the zebra"}',
  })
  const day = { usd: 5 }
  machine.configure({
    prices: { 'zebra-priced': { input: 1, output: 1, cacheWrite5m: 1, cacheWrite1h: 1, cacheRead: 1 } },
    budgets: { session: day, projects: { zebra: { day } } },
  })
  writeTree(machine.root, {
    'm.yaml': 'metrics:\n  - { name: zebra9, feature: zebra10, description: zebra, direction: higher, target: 0.5 }',
  })
  await machine.output('track define m.yaml')
  for (const arm of ['zebra11', 'zebra12']) await machine.output(`track record zebra9 1 --context {"zebra13":"${arm}"}`)
  await machine.output('track baseline-snapshot')

  await machine.output('dashboard')
  expect(new Set(pageOf(machine).match(/zebra(?:[3-9]|1[0-3]|-\w+|\/app)|giraffe/g)).size).toBe(13)
  expect(statSync(join(machine.root, 'interkit-dashboard.html')).mode & 0o777).toBe(0o600)
  await machine.output('dashboard --prompts')
  expect(pageOf(machine)).toContain('giraffe')
  for (const filter of ['', '--session zebra4 --agent zebra8 --model zebra-large']) {
    await machine.output(`dashboard --anonymize ${filter}`)
    expect(pageOf(machine).match(/.{30}(?:zebra|giraffe)/gi)).toBeNull()
  }
  expectRefusal(await machine.run('dashboard --anonymize --prompts'), /Leave out --prompts/)
})

test('warns of a file over 3 MB', async () => {
  const files = Array.from({ length: 1000 }, (_, index) => [
    [
      `-p/s1/subagents/agent-x${index}.jsonl`,
      jsonl(reply(index, { input: 9, isSidechain: true, agentId: `x${index}` })),
    ],
    [`-p/s1/subagents/agent-x${index}.meta.json`, JSON.stringify({ agentType: `${index}${'<'.repeat(150)}` })],
  ])
  const { code, stderr } = await createMachine(Object.fromEntries(files.flat())).run('dashboard')
  expect([code, stderr]).toEqual([0, 'The file is over 3.00 MB. --since or --project makes it smaller.\n'])
})

test('a compaction with no date is not put on the timeline', async () => {
  const compaction = (uuid, timestamp) => ({
    type: 'system',
    subtype: 'compact_boundary',
    sessionId: 's1',
    uuid,
    timestamp,
  })
  const machine = createMachine({
    '-p/s1.jsonl': jsonl(compaction('u'), reply('a', { input: 9 }), compaction('d', at(5))),
  })
  expect((await machine.json('dashboard')).sessions[0].compactions.map((each) => each.at)).toEqual([at(5)])
})

test('splits a quarter of an hour between the pull requests that were opened in it', async () => {
  const link = (prNumber, second) => ({
    type: 'pr-link',
    sessionId: 's1',
    prRepository: 'acme/app',
    prNumber,
    timestamp: at(second),
  })
  const spend = (dollars, second) => reply(second, { input: dollars * 1e6, timestamp: at(second) })
  const machine = createMachine({ '-p/s1.jsonl': jsonl(spend(1, 0), link(1, 10), spend(2, 20), link(2, 30)) })
  const { labels, columns } = (await machine.json('dashboard')).explorer.cube
  expect(columns.pr.map((place, row) => [labels.pr[place], columns.inputCost[row] / 1e9]).sort()).toEqual([
    ['acme/app#1', 1],
    ['acme/app#2', 2],
  ])
})
