import { execFileSync } from 'node:child_process'
import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { writeTree } from '../../../../testing/files.ts'
import { at, jsonl, reply, toolUse } from '../../../../testing/lines.js'
import { costsByKey, createMachine } from '../support/machine.ts'

/** $1 in the first folder, $2 in the second, and so on. */
function sessionsIn(folders, content = []) {
  const line = (cwd, n) => reply(n, { sessionId: `s${n}`, cwd, input: (n + 1) * 1e6, content })
  return Object.fromEntries(folders.map((cwd, n) => [`app/s${n}.jsonl`, jsonl(line(cwd, n))]))
}

test("a removed worktree stays its repository's, also for the cost per commit and under a name", async () => {
  const machine = createMachine()
  const [shop, cart, clone] = ['shop', 'cart', 'shop-2'].map((name) => join(machine.root, name))
  const env = { ...process.env, GIT_COMMITTER_DATE: at(0) }
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=T', '-c', 'user.email=t@example.com', ...args], { env, stdio: 'pipe' })
  git('init', shop)
  git('-C', shop, 'commit', '--allow-empty', '-m', 'Start')
  git('-C', shop, 'worktree', 'add', cart)
  writeTree(machine.projects, sessionsIn([shop, cart, clone, '/old/shop']))
  expect(await machine.output('report')).toMatch(/^old\/shop +\$4\.00 .* s3 old\/shop /m)

  git('-C', shop, 'worktree', 'remove', cart)
  rmSync(machine.projects, { recursive: true })
  machine.configure({ projects: { Store: ['~/shop', '~/shop-*'] } })
  expect(costsByKey((await machine.json('usage --by project')).rows)).toEqual([
    ['Store', 6],
    ['/old/shop', 4],
  ])
  expect(await machine.output(`report --repo ${shop}`)).toMatch(/commit.*\$3\.00|\$3\.00.*commit/i)
})

test('an anonymous dashboard hides the folders behind a name', async () => {
  const machine = createMachine(sessionsIn(['/code/zephyr'], [toolUse(1, 'mcp__zephyr__query')]))
  machine.configure({ projects: { Quasar: '/code' } })
  await machine.output('dashboard --anonymize --out page.html')
  const page = readFileSync(join(machine.root, 'page.html'), 'utf8')
  expect(page).toContain('"tool-1"')
  expect(page).not.toMatch(/zephyr|quasar/i)
})

test('a budget may name its project from the home folder', async () => {
  const { root, projects, configure, run } = createMachine()
  const now = new Date().toISOString()
  writeTree(projects, { 'p/s1.jsonl': jsonl(reply('a', { input: 1e6, cwd: join(root, 'shop'), timestamp: now })) })
  configure({ budgets: { projects: { '~/shop': { month: { usd: 0.5 } } } } })
  expect((await run('budget --check')).code).toBe(1)
})

test('a repeated --source takes each, and another repeated filter says which counts', async () => {
  const { run, json } = createMachine({ 'p/s1.jsonl': jsonl(reply('a', { input: 1e6 })) })
  expect((await json('usage --source claude-code --source codex')).totals.costUsd).toBe(1)
  expect((await run('usage --model opus --model haiku')).stderr).toContain('only "haiku" counts')
})
