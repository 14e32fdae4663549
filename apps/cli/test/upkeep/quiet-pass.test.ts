import { join } from 'node:path'
import { expect, test } from 'vitest'
import { writeTree } from '../../../../testing/files.ts'
import { jsonl, reply } from '../../../../testing/lines.js'
import { createMachine, expectRefusal } from '../support/machine.ts'

const TREE = { 'app/s1.jsonl': jsonl(reply('a', { input: 1_000_000 })) }
const RATES = { input: 1, output: 5, cacheRead: 0.1, cacheWrite5m: 1.25, cacheWrite1h: 2 }

test('budget --check does not pass with nothing stored, and warns of a folder that is not there', async () => {
  const { run, json, configure, root, projects } = createMachine()
  configure({ budgets: { day: { usd: 5 } } })
  expectRefusal(await run('budget --check'), /could not run\. (No request is stored|CLAUDE_CONFIG_DIR names)/)
  expect(await json('budget')).toMatchObject({ passed: false, problem: expect.any(String) })

  writeTree(projects, TREE)
  expectRefusal(await run('budget --check', { CLAUDE_CONFIG_DIR: join(root, 'cluade') }), /cluade, which is not there/)
  expect(await run('budget --check')).toMatchObject({ code: 0, stderr: '' })
  for (const CLAUDE_CONFIG_DIR of [join(root, 'cluade'), `${join(root, 'claude')},${join(root, 'cluade')}`]) {
    for (const line of ['usage', 'report', 'budget --check --json'])
      expect(await run(line, { CLAUDE_CONFIG_DIR })).toMatchObject({
        code: 0,
        stderr: expect.stringContaining('cluade'),
      })
  }
})

test('track status --check does not pass when no target has an observation', async () => {
  const { run, output, root } = createMachine(TREE)
  expect(await run('track status --check')).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('only on a regression'),
  })
  writeTree(root, { 'm.yaml': 'metrics:\n  - { name: pass_rate, feature: F1, direction: higher, target: 0.5 }' })
  await output('track define m.yaml')
  await output('track record pass_rtae 1')
  for (const line of ['track status --check', 'track feature F1 --check'])
    expectRefusal(await run(line), /No metric with a target has an observation/)
  await output('track record pass_rate 1')
  await output('track status --check')
  expectRefusal(await run('track status --check --until 2020-01-01'), /could not run/)
  expectRefusal(await createMachine().run('track status --check'), /No metric has an observation/)
})

test('every command that shows money warns of prices that look mistyped', async () => {
  const { run, json, configure } = createMachine(TREE)
  configure({
    prices: { 'claude-sonnet-4-6': { output: 0.000015 }, 'claude-hiaku-4-5': RATES },
    budgets: { day: { usd: 5 } },
  })
  for (const line of ['usage', 'report --json', 'agents', 'budget --check --json', 'prices', 'sync']) {
    const { code, stderr } = await run(line)
    expect([code, stderr], line).toEqual([0, expect.stringMatching(/per token, write 15,.*\n.*hiaku.*Did you mean/)])
  }
  expect((await json('status')).warnings).toHaveLength(2)
})
