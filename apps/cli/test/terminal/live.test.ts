import { spawnSync } from 'node:child_process'
import { appendFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { lacks, writeTree } from '../../../../testing/files.ts'
import { jsonl, reply } from '../../../../testing/lines.js'
import { minutesAgo } from '../support/history.ts'
import { createMachine, INTERKIT } from '../support/machine.ts'

const working = () => ({
  '-code-app/s1.jsonl': jsonl(
    reply('old', { input: 7e6, timestamp: '2026-01-01T00:00:00Z' }),
    reply('a', { input: 1e6, ...minutesAgo(30) }),
    reply('b', { write1h: 100_000, read: 20_000, ...minutesAgo(10) }),
  ),
})

function statusLineOf(machine, limits) {
  const input = { session_id: 's1', transcript_path: join(machine.projects, '-code-app/s1.jsonl'), rate_limits: limits }
  return machine.start([...INTERKIT, 'claude', 'statusline'], {}, JSON.stringify(input)).done
}

const fiveHours = (used, minutes) => ({
  five_hour: { used_percentage: used, resets_at: Math.floor(Date.now() / 1000) + minutes * 60 },
})

test('a pipe gets one view, with the burn rate and limits of the status line', async () => {
  const machine = createMachine(working())
  const limits = fiveHours(50, 240)
  expect((await statusLineOf(machine, limits)).stdout).toMatch(
    /^\$8\.20 session · \$2\.40\/h · .* · 5h 50% \(resets in 4h 0m\)\n$/,
  )
  await statusLineOf(machine, { five_hour: { ...limits.five_hour, used_percentage: 20 } })

  const view = await machine.json('live')
  expect(view.sessions).toMatchObject([
    { sessionId: 's1', costUsd: 8.202, agents: [{ agent: 'main', contextTokens: 120_000 }] },
  ])
  expect(view.burnUsdPerHour).toBeCloseTo(2.4, 1)
  expect(view.limits).toMatchObject([{ source: 'claude-code', windowMinutes: 300, usedPercent: 50 }])
  // Half went in the first hour.
  expect((Date.parse(view.limits[0].estimatedFullAt) - Date.parse(view.at)) / 60_000).toBeCloseTo(60, -0.5)
  expect(await machine.output('live')).toMatch(/5h limit: 50%, resets .*estimated.*app s1 .* 120K +warm 50m/s)

  machine.configure({ statusLine: ['5h', 'session'] })
  expect((await statusLineOf(machine, fiveHours(51, 90))).stdout).toBe('5h 51% (resets in 1h 30m) · $8.20 session\n')
})

test('it says whose work is in the total and not in the budgets', async () => {
  const machine = createMachine(working())
  machine.configure({ budgets: { day: { usd: 50 } } })
  const header = { sessionId: 'abc', projectHash: 'f00' }
  const said = { id: 'g', type: 'gemini', model: 'gemini-2.5-pro', tokens: { input: 100, output: 1 }, ...minutesAgo(0) }
  writeTree(machine.root, { 'chat.jsonl': jsonl(header, said) })
  expect(await machine.output('live')).not.toContain('leave out')
  await machine.output('import chat.jsonl')
  expect(await machine.output('live')).toContain('Overall budgets leave out gemini')
})

test('budgets can be for a week, and for a project, a model or a source', async () => {
  const opus = { model: 'claude-opus-4-6', cwd: '/code/blog', sessionId: 's2' }
  const machine = createMachine({
    '-code-app/s1.jsonl': jsonl(
      reply('a', { input: 1e6, ...minutesAgo(0) }),
      reply('old', { input: 1e6, ...minutesAgo(7 * 1440) }),
    ),
    '-code-blog/s2.jsonl': jsonl(reply('b', { input: 1e6, ...opus, ...minutesAgo(0) })),
  })
  const [week, day] = [{ usd: 10 }, { usd: 4 }]
  machine.configure({
    budgets: {
      week,
      projects: { app: { week }, blgo: { day } },
      models: { opus: { day } },
      sources: { codx: { day } },
      tags: { 'customer=acme': { day } },
    },
  })
  const { code, stdout, stderr } = await machine.run('budget --check --json')
  const used = JSON.parse(stdout).budgets.map(({ scope, only, used }) => [scope, only?.name, used])
  expect(used).toEqual([
    ['week', undefined, 6],
    ['week', 'app', 1],
    ['day', 'blgo', 0],
    ['day', 'opus', 5],
    ['day', 'customer=acme', 0],
  ])
  expect([code, stderr.match(/"[^"]+"/g)]).toEqual([1, ['"blgo"', '"codx"', '"customer=acme"']])
  expect((await statusLineOf(machine)).stdout).toContain('opus day budget 125%')
})

test.skipIf(lacks('tmux', spawnSync('tmux', ['-V']).status === 0))(
  'on a terminal, it follows new requests and agents, fits a new size, and leaves on Ctrl-C',
  async () => {
    const machine = createMachine(working(), { LANG: 'C.UTF-8' })
    machine.configure({ budgets: { day: { usd: 1 }, week: { usd: 1000 }, month: { usd: 1000 } } })
    const tmux = (...args) =>
      spawnSync('tmux', ['-S', join(machine.root, 'tmux'), '-f', '/dev/null', ...args], {
        env: machine.env,
        encoding: 'utf8',
      }).stdout
    tmux(
      'new-session',
      '-d',
      '-x',
      '120',
      '-y',
      '20',
      `echo before; '${INTERKIT.join("' '")}' live; echo "exit $?"; sleep 60`,
    )
    onTestFinished(() => void tmux('kill-server'))
    const screen = () => expect.poll(() => tmux('capture-pane', '-p'))
    await screen().toMatch(/app s1 .*\$8\.20/)

    appendFileSync(join(machine.projects, '-code-app/s1.jsonl'), jsonl(reply('c', { input: 1e6, ...minutesAgo(0) })))
    await screen().toMatch(/app s1 .*\$9\.20/)
    writeTree(machine.projects, {
      '-code-app/s1/subagents/agent-x.meta.json': '{"agentType":"Explore"}',
      '-code-app/s1/subagents/agent-x.jsonl': jsonl(
        reply('d', { input: 2e6, agentId: 'x', isSidechain: true, ...minutesAgo(0) }),
      ),
    })
    await screen().toMatch(/└ Explore .*\$2\.00/)

    tmux('resize-window', '-x', '30', '-y', '7')
    await screen().toMatch(/^app s1 +[\d.]+M +\$11\.20$/m)
    tmux('resize-window', '-x', '80', '-y', '7')
    await screen().toMatch(/^Today.*\nBudget \(day\).*\n\nSession.*\napp s1 .*\n└ Explore.*\n3 more rows · q quits/)
    tmux('resize-window', '-x', '80', '-y', '20')
    tmux('send-keys', 'C-c')
    await screen().toMatch(/^before\nexit 0\s*$/)
  },
  60_000,
)
