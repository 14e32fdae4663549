import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'
import { FIXTURES, readTree, writeTree } from '../../../../testing/files.ts'
import { createMachine, INTERKIT } from '../support/machine.ts'
import { openShop } from '../support/shop.ts'

const PLUGIN = fileURLToPath(new URL('../../../../packages/adapters-claude/plugin', import.meta.url))
const LAUNCHER = join(PLUGIN, 'dist/interkit.cjs')
const SKILLS = Object.entries(readTree(join(PLUGIN, 'skills'))).map(([path, text]) => [dirname(path), text])
const REVIEWER = readFileSync(join(PLUGIN, 'agents/runtime-reviewer.md'), 'utf8')

const METRICS = 'metrics:\n  - { name: pass_rate, feature: F2, direction: higher, target: 0.8, min: 0, max: 1 }\n'

function blocksOf(text, language) {
  return [...text.matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, 'gm'))].map(([, block]) => block)
}

function recordCli({ home }) {
  writeTree(home, { 'cli.json': JSON.stringify({ node: INTERKIT[0], script: INTERKIT[1] }) })
}

/** A running shop, transcripts, a metric, and the files that the text shows under a `# name` line. */
async function machineFor(text) {
  const machine = await openShop()
  recordCli(machine)
  writeTree(machine.projects, readTree(join(FIXTURES, 'client/subagents-parallel/projects')))
  writeTree(machine.root, Object.fromEntries(blocksOf(text, 'yaml').map((block) => [/^# (.+)/.exec(block)[1], block])))
  if (text.includes('pass_rate')) {
    writeTree(machine.root, { 'metrics.yaml': METRICS })
    await machine.output('track define metrics.yaml')
    await machine.output('track record pass_rate 1')
  }
  return machine
}

test.each([...SKILLS, ['runtime-reviewer', REVIEWER]])('every command in %s succeeds', async (_, text) => {
  const commands = blocksOf(text, 'sh').flatMap((block) => block.trim().split('\n'))
  expect(commands).toHaveLength(text.match(/interkit\.cjs/g).length)
  const machine = await machineFor(text)
  for (const command of commands) {
    const { code, stdout, stderr } = await machine.start(['sh', '-c', command], { CLAUDE_PLUGIN_ROOT: PLUGIN }).done
    expect(code, `${command}\n${stdout}${stderr}`).toBe(0)
    expect(stdout).not.toBe('')
  }
})

test('the model is told of five skills, in one short line each', () => {
  expect(SKILLS).toHaveLength(10)
  for (const [name, text] of SKILLS) expect(text).toMatch(new RegExp(`^---\\nname: ${name}\\ndescription: .{20,80}\\n`))
  const listed = SKILLS.filter(([, text]) => !text.includes('disable-model-invocation: true')).map(([name]) => name)
  expect(listed.sort()).toEqual(['analyze', 'cost', 'cuj-verification', 'runtime-diagnostics', 'smoke-test-design'])
})

test('the reviewer pins no model', () => {
  expect(REVIEWER).not.toMatch(/^model:/m)
})

test("the launcher passes on arguments, errors and the CLI's exit code", async () => {
  const machine = createMachine()
  recordCli(machine)
  const launch = (...args) => machine.start([process.execPath, LAUNCHER, ...args]).done
  expect(await launch('diag', 'detect')).toMatchObject({ code: 1 })
  expect(await launch('two words')).toMatchObject({ code: 2, stderr: expect.stringContaining("'two words'") })
})

test('without a CLI, the launcher says how to get one', async () => {
  expect(await createMachine().start([process.execPath, LAUNCHER, 'status'], { PATH: '' }).done).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining('Install @interkit/cli'),
  })
})
