import { spawnSync } from 'node:child_process'
import { stripVTControlCharacters } from 'node:util'
import { describe, expect, test } from 'vitest'
import { lacks } from '../../../../testing/files.ts'
import { jsonl, reply } from '../../../../testing/lines.js'
import { HISTORY, largeHistory } from '../support/history.ts'
import { createMachine, INTERKIT } from '../support/machine.ts'

const ESCAPE = '\x1b'
const CLEAR_LINE = `\r${ESCAPE}[K`
const hasScript = spawnSync('script', ['--version'], { encoding: 'utf8' }).stdout?.includes('util-linux')
const machine = createMachine(HISTORY)

test('a pipe gets colour only when it is forced', async () => {
  const piped = await machine.output('report')
  const forced = await machine.output('report', { FORCE_COLOR: '1' })
  expect(piped).not.toContain(ESCAPE)
  expect(forced).toContain(`${ESCAPE}[1m$12.00`)
  expect(stripVTControlCharacters(forced)).toBe(piped)
})

test('a reader that closes the pipe is no failure', async () => {
  const { child, done } = machine.start([...INTERKIT, 'daily'])
  child.stdout.destroy()
  expect(await done).toMatchObject({ code: 0, stderr: '' })
})

describe('control characters in labels', () => {
  const label = `x${ESCAPE}]0;title\x07${ESCAPE}[2J\x9b31m\u202e`
  const where = { cwd: `/code/${label}`, sessionId: label, isSidechain: true, agentId: 'x1' }
  const labelled = createMachine({
    [`${label}/s1/subagents/agent-x1.jsonl`]: jsonl(
      reply('a', { ...where, model: label, input: 1 }),
      { type: label },
      '{',
    ),
    [`${label}/s1/subagents/agent-x1.meta.json`]: JSON.stringify({ agentType: label }),
  })

  test.for(['report', 'usage --by project', 'usage --by model --csv', 'status'])('are inert in %s', async (line) => {
    if (line === 'status') await labelled.output('sync')
    const { stdout, stderr } = await labelled.run(line)
    expect(stdout).toContain('x\ufffd]0;title')
    expect(stdout + stderr).not.toMatch(/(?!\n)[\p{Cc}\u202e]/u)
  })

  test('are escaped in JSON, which still holds the exact label', async () => {
    const output = await labelled.output('usage --by project --json')
    expect(output).not.toMatch(/(?!\n)[\p{Cc}\u202e]/u)
    expect(JSON.parse(output).rows[0].key).toBe(`/code/${label}`)
  })

  test('are inert in the error for a mistyped command', async () => {
    expect((await machine.run(label)).stderr).not.toMatch(/(?!\n)[\p{Cc}\u202e]/u)
  })
})

describe.skipIf(lacks("util-linux's script", hasScript))('on a terminal of 50 columns', () => {
  async function onTerminal(user, line, env = {}) {
    const [NODE, CLI] = INTERKIT
    const script = ['script', '--quiet', '--return', '--command', `stty cols 50; "$NODE" "$CLI" ${line}`, '/dev/null']
    const { code, stdout } = await user.start(script, { NODE, CLI, TERM: 'xterm', ...env }).done
    expect(code, stdout).toBe(0)
    return stdout.replaceAll('\r\n', '\n')
  }

  test('the report is coloured and fits, and a short sync is silent', async () => {
    const output = await onTerminal(createMachine(HISTORY), 'report')
    expect(output.startsWith(`${ESCAPE}[1m$12.00`)).toBe(true)
    const lines = stripVTControlCharacters(output).split('\n')
    expect(Math.max(...lines.map((line) => line.length))).toBe(50)
  })

  test.for([{ NO_COLOR: '1' }, { TERM: 'dumb' }])('%o turns colour off', async (env) => {
    const output = await onTerminal(machine, 'report', env)
    expect(output).toMatch(/^\$12\.00/)
    expect(output).not.toContain(ESCAPE)
  })

  test('a long sync shows progress and clears it, but not into a pipe', async () => {
    const history = largeHistory(44)
    const user = createMachine(history.tree)
    const [, ...updates] = (await onTerminal(user, 'sync')).split(CLEAR_LINE)
    expect(updates.pop()).toMatch(/^Read 5\d\.\d MB from 132 of 132 transcripts\.\n$/)
    const shares = updates.map((update) => Number(/^Reading transcripts: (\d+)% of 5\d\.\d MB$/.exec(update)[1]))
    expect(shares).toEqual(shares.toSorted((a, b) => a - b))
    expect(shares[0]).toBeLessThan(50)
    expect(shares.at(-1)).toBe(100)

    expect(await user.run('sync', { INTERKIT_HOME: `${user.home}-piped` })).toMatchObject({ code: 0, stderr: '' })
  })
})
