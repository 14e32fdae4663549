import { chownSync, lstatSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { lacks, writeTree } from '../../../../testing/files.ts'
import { expectRefusal } from '../support/machine.ts'
import { withPlugin } from '../support/plugin.ts'

const M = 1_000_000

test('each request gets the bead and phase of its time, and a subagent those of its dispatch', async () => {
  const { fire, spend, output, json, costsBy } = withPlugin()
  await fire('SessionStart', {}, { CLAVAIN_BEAD_ID: 'a' })
  spend(1 * M)
  await output('context set --phase plan')
  spend(2 * M)
  spend(4 * M, { agentId: 'early' })
  await output('context set --bead b --phase build --session s1')
  spend(8 * M, { agentId: 'early' })
  spend(16 * M)
  // A compaction starts the session again, in the same environment.
  await fire('SessionStart', {}, { CLAVAIN_BEAD_ID: 'a' })
  expect(await json('context show')).toMatchObject({ sessionId: 's1', bead: 'b', phase: 'build' })
  await output('context clear')
  await fire('Stop', {}, { CLAVAIN_BEAD_ID: 'a' })
  spend(32 * M)
  expect(await costsBy('bead')).toEqual({ a: 15, b: 16, null: 32 })
  expect(await costsBy('phase')).toEqual({ plan: 14, build: 16, null: 33 })
  expect((await json('usage --bead b')).totals.costUsd).toBe(16)
})

test("interstat's files are written, and another tool's change counts from when it was made", async () => {
  const { fire, spend, output, root, costsBy } = withPlugin()
  const file = (name) => readFileSync(join(root, `interstat-${name}`), 'utf8')
  await fire('SessionStart', {}, { CLAVAIN_BEAD_ID: 'a' })
  expect(['session-id', 'bead-s1', 'phase-a'].map(file)).toEqual(['s1\n', 'a\n', '\n'])

  const write = async (tree) => {
    await sleep(30)
    writeTree(root, tree)
    await sleep(30)
  }
  spend(1 * M)
  await write({ 'interstat-bead-s1': 'b' })
  spend(2 * M)
  await write({ 'interstat-phase-b': '\ufeffreview\r\n' })
  spend(4 * M)
  await fire('Stop')
  expect([await costsBy('bead'), await costsBy('phase')]).toEqual([
    { a: 1, b: 6 },
    { review: 4, null: 3 },
  ])
  await output('context set --bead c --phase ship')
  expect(['bead-s1', 'phase-c'].map(file)).toEqual(['c\n', 'ship\n'])
})

test('a link in place of a context file is neither read nor written through', async () => {
  const { json, root } = withPlugin()
  writeTree(root, { secret: 'private' })
  symlinkSync(join(root, 'secret'), join(root, 'interstat-bead-s1'))
  expect((await json('context show --session s1')).bead).toBeNull()
  await json('context set --bead a --session s1')
  expect(readFileSync(join(root, 'secret'), 'utf8')).toBe('private')
  expect(lstatSync(join(root, 'interstat-bead-s1')).isFile()).toBe(true)
})

test.skipIf(lacks('root', process.getuid?.() === 0))("another user's context file is not trusted", async () => {
  const { json, run, root } = withPlugin()
  writeTree(root, { 'interstat-bead-s1': 'planted', 'interstat-session-id': 's1' })
  for (const name of ['bead-s1', 'session-id']) chownSync(join(root, `interstat-${name}`), 65534, 65534)
  expect((await json('context show --session s1')).bead).toBeNull()
  expectRefusal(await run('context show'), /No session is known/)
})

test('a bead that is no file name stays out of other folders', async () => {
  const { json, spend, costsBy, run } = withPlugin()
  await json('context set --bead ../../x --phase p --session s1')
  spend(M)
  expect(await costsBy('bead')).toEqual({ '../../x': 1 })
  expectRefusal(await run('context set --session s1'), /Give a bead, a phase or both/)
})

test('a pattern takes the bead from the branch, for all history, unless a context gives one', async () => {
  const { spend, configure, output, run, costsBy } = withPlugin()
  spend(1 * M, { gitBranch: 'feature/ABC-12-cart' })
  spend(2 * M, { gitBranch: 'worktree-agent', agentId: 'a1' })
  await sleep(5)
  spend(4 * M)
  await output('context set --bead set --session s1')
  spend(8 * M, { gitBranch: 'ABC-13' })
  expect(await costsBy('bead')).toEqual({ set: 8, null: 7 })
  configure({ beadPattern: '([A-Z]+-\\d+)' })
  expect(await costsBy('bead')).toEqual({ 'ABC-12': 3, set: 8, null: 4 })
  configure({})
  expect(await costsBy('bead')).toEqual({ set: 8, null: 7 })
  configure({ beadPattern: '(' })
  expectRefusal(await run('usage'), /"beadPattern" must be a regular expression/)
})

test('the start of an id names its session, as in reports', async () => {
  const { spend, json, run, costsBy } = withPlugin()
  for (const sessionId of ['8f3a-1', '8f3b-2']) spend(M, { sessionId })
  expect((await json('context set --bead a --session 8f3a')).sessionId).toBe('8f3a-1')
  spend(2 * M, { sessionId: '8f3a-1' })
  expect(await costsBy('bead')).toEqual({ a: 2, null: 2 })
  expectRefusal(await run('context show --session 8f3'), /2 sessions start with "8f3"/)
})

test("a compaction does not undo a change, also where the plugin missed the session's start", async () => {
  const { fire, json } = withPlugin({ CLAVAIN_BEAD_ID: 'a' })
  await fire('UserPromptSubmit')
  expect((await json('context show --session s1')).bead).toBe('a')
  await json('context set --bead b --session s1')
  await fire('SessionStart')
  expect((await json('context show --session s1')).bead).toBe('b')
})
