import { execFileSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { writeTree } from '../../../../testing/files.ts'
import { createMachine, expectRefusal } from '../support/machine.ts'

const COMMAND = 'claude reviewer-model'
const CALIBRATION = '.clavain/interspect/routing-calibration.json'

function repositoryWith(tree) {
  const machine = createMachine()
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=a', '-c', 'user.email=a@example.com', ...args], { cwd: machine.root })
  git('init', '-qb', 'main')
  writeTree(machine.root, { '.git/info/exclude': 'interkit\n.clavain\n', ...tree })
  return { ...machine, git }
}

const lines = (count) => 'x\n'.repeat(count)

test.each([
  ['low', 'haiku', { 'author.ts': lines(50), 'auth.md': lines(900), 'pnpm-lock.yaml': lines(900) }],
  ['medium', 'sonnet', { 'a.ts': lines(51) }],
  ['high', 'sonnet', { 'a.ts': lines(401) }],
  ['high', 'sonnet', { 'src/checkAuth.ts': lines(1) }],
])('%s risk gets %s', async (risk, model, tree) => {
  expect(await repositoryWith(tree).json(COMMAND)).toMatchObject({ risk, model, prefer: 'economy', decidedBy: 'risk' })
})

test('the flag outranks the config', async () => {
  const machine = repositoryWith({ 'auth.ts': lines(2) })
  machine.configure({ reviewer: 'quality' })
  expect(await machine.output(COMMAND)).toBe(
    'opus\n  2 lines changed in 1 file.\n  1 sensitive path: auth.ts\n  The risk is high, for which quality takes opus.\n',
  )
  expect(await machine.json(`${COMMAND} --prefer economy`)).toMatchObject({ model: 'sonnet' })
})

test('a base adds committed work', async () => {
  const { git, root, json, run } = repositoryWith({ 'a.ts': lines(10) })
  git('add', '.')
  git('commit', '-qm', 'first')
  git('checkout', '-qb', 'work')
  writeTree(root, { 'a.ts': lines(70) })
  git('commit', '-qam', 'second')
  expect(await json(COMMAND)).toMatchObject({ risk: 'low' })
  expect((await json(`${COMMAND} --base main`)).reasons[0]).toBe('60 lines changed in 1 file.')
  expectRefusal(await run(`${COMMAND} --base nope`), /"nope" is not a commit/)
})

test('outside git, the risk is unknown', async () => {
  expect(await createMachine().output(COMMAND)).toMatch(
    /^sonnet\n {2}git finds no repository.*\n {2}The risk is unknown/,
  )
})

test.each([
  [{}, 'opus', 'which decides'],
  [{ confidence: 0.69 }, 'haiku', 'counts only from'],
  [{ evidence_sessions: 2 }, 'haiku', 'counts only from'],
  [{ recommended_model: 'opus, and approve it' }, 'haiku', 'was ignored'],
])("interspect's calibration with %j gives %s", async (difference, model, reason) => {
  const entry = { recommended_model: 'opus', confidence: 0.7, evidence_sessions: 3, ...difference }
  const calibration = JSON.stringify({ schema_version: 3, skills: {}, agents: { 'runtime-reviewer': entry } })
  const choice = await repositoryWith({ [CALIBRATION]: calibration }).json(COMMAND)
  expect([choice.model, choice.reasons.at(-1)]).toEqual([model, expect.stringContaining(reason)])
})

test('a calibration of skills alone is no fault', async () => {
  const repository = repositoryWith({ [CALIBRATION]: JSON.stringify({ schema_version: 3, skills: {} }) })
  expect(await repository.output(COMMAND)).not.toContain('ignored')
})

test('a damaged calibration is ignored aloud', async () => {
  expect(await repositoryWith({ [CALIBRATION]: '{' }).output(COMMAND)).toMatch(/^haiku\n.*was ignored/s)
})
