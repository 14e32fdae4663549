// One rule names projects for memory, a ledger, a merged ledger and a team.

import { execFileSync } from 'node:child_process'
import { mkdirSync, readFileSync, realpathSync, rmSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import fc from 'fast-check'
import { describe, expect, onTestFinished, test } from 'vitest'
import { tempFolder, writeTree } from '../../../testing/files.ts'
import { at, jsonl, prompt, reply, toolUse } from '../../../testing/lines.js'
import { lacksPostgres, usePostgres } from '../../../testing/team.ts'
import { openLedger } from '../src/ledger/index.ts'
import { analyze, dump, ledgerOn, select, syncedLedger } from './ledgers.ts'

const requestsBy = async (reports, by, filter) =>
  Object.fromEntries((await reports.usage({ by, ...filter })).rows.map(({ key, requests }) => [key, requests]))

const sessionsIn = (...folders) =>
  Object.fromEntries(
    folders.map((cwd, n) => [`s${n}.jsonl`, jsonl(reply(`r${n}`, { sessionId: `s${n}`, cwd, input: 1 }))]),
  )

const work = (second, rest) =>
  reply(second, { input: 1, timestamp: at(second), content: [toolUse(second, 'Read')], ...rest })
const relocated = (relocatedCwd) => ({ type: 'relocated', relocatedCwd })
const entered = (worktreePath) => ({
  type: 'worktree-state',
  worktreeSession: worktreePath && {
    worktreePath,
    worktreeBranch: 'cart',
    originalCwd: '/code/app',
    originalBranch: 'main',
  },
})

/** All within a quarter of an hour. The client repeats its lines. */
const WANDERING = {
  'app/s1.jsonl': jsonl(
    ...[work(1), entered('/tmp/cart'), work(2), entered('/tmp/cart'), work(4), entered(null), work(5)],
    ...[relocated('/code/blog'), work(6), entered(null), relocated('/code/blog'), work(7)],
  ),
  'app/s1/subagents/agent-a1.jsonl': jsonl(work(3, { isSidechain: true, agentId: 'a1' })),
  'app/s2.jsonl': jsonl(work(9, { sessionId: 's2', cwd: '/code/app/.worktrees/1' })),
}

async function merged(tree, options) {
  const [from, into] = [await syncedLedger(tree, options), await syncedLedger({})]
  await into.merge(from.database)
  return into
}

test.each([
  ['memory', analyze],
  ['a ledger', syncedLedger],
  ['a merged ledger', merged],
])('in %s, each request counts where it was made', async (_, open) => {
  const reports = await open(WANDERING)
  expect(await requestsBy(reports, 'project')).toEqual({ '/code/app': 6, '/code/blog': 2 })
  const worktrees = { '/code/app': 2, '/tmp/cart': 3, '/code/app/.worktrees/1': 1 }
  expect(await requestsBy(reports, 'worktree', { project: 'app' })).toEqual(worktrees)
  expect(await requestsBy(reports, 'branch')).toEqual({ main: 5, cart: 3 })
  expect((await reports.report()).topProjects.map(({ requests }) => requests)).toEqual([6, 2])
  expect((await reports.session({ session: 's1' })).project).toBe('/code/blog')
  // The first of these leaves summaries behind, which must not serve the others.
  for (const [project, calls] of [
    [undefined, 8],
    ['blog', 2],
    ['/tmp/cart', 3],
    ['app', 6],
    [undefined, 8],
  ])
    expect((await reports.tools({ project })).totals.calls).toBe(calls)
})

test('moves end in the same ledger wherever a sync stops', async () => {
  const whole = dump(await syncedLedger(WANDERING))
  const lines = WANDERING['app/s1.jsonl'].split(/(?<=\n)/)
  const property = fc.asyncProperty(fc.nat(lines.length), async (cut) => {
    const ledger = await syncedLedger({ ...WANDERING, 'app/s1.jsonl': lines.slice(0, cut).join('') })
    writeTree(ledger.folder, { 'app/s1.jsonl': WANDERING['app/s1.jsonl'] })
    await ledger.sync()
    expect(dump(ledger)).toEqual(whole)
  })
  await fc.assert(property, { numRuns: 8 })
})

test('a folder that a session left before its first request is no project', async () => {
  const tree = { 's1.jsonl': jsonl(prompt('/cd', { cwd: '/home/dev' }), relocated('/code/shop'), work(1)) }
  expect(await requestsBy(await syncedLedger(tree), 'project')).toEqual({ '/code/shop': 1 })
})

test('a Codex session that is resumed elsewhere moves, and a copied turn does not move it', async () => {
  const id = (n) => `019e0000-0000-7000-8000-00000000000${n}`
  const line = (second, type, payload) => ({ timestamp: at(second), type, payload })
  const context = (n, cwd) => line(n, 'turn_context', { turn_id: id(n), model: 'gpt-5', cwd })
  const count = (n) => {
    const info = {
      last_token_usage: { input_tokens: 1, total_tokens: 1 },
      total_token_usage: { input_tokens: n, total_tokens: n },
    }
    return line(n, 'event_msg', { type: 'token_count', info })
  }
  const text = jsonl(
    ...[line(0, 'session_meta', { id: id(2), cwd: '/code/app/.worktrees/1' }), context(1, '/code/parent')],
    ...[context(3, '/code/app/.worktrees/1'), count(3), context(4, '/code/blog'), count(4)],
  )
  const ledger = await syncedLedger({ [`rollout-2026-06-01T10-00-00-${id(2)}.jsonl`]: text })
  expect(await requestsBy(ledger, 'project')).toEqual({ '/code/app': 1, '/code/blog': 1 })
  expect((await ledger.usage({ project: 'blog' })).totals.requests).toBe(1)
  expect((await ledger.folders()).map(({ folder }) => folder)).toEqual(['/code/app/.worktrees/1', '/code/blog'])
})

test('names must have whole paths', () => {
  expect(() => analyze({}, { projects: { shop: 'shop' } })).toThrow(
    `"projects.shop" option must be a folder's whole path`,
  )
})

describe('with git', () => {
  const git = (folder, ...args) =>
    execFileSync('git', ['-C', folder, '-c', 'user.name=T', '-c', 'user.email=t@example.com', ...args], {
      stdio: 'pipe',
    })

  function repository(...worktrees) {
    const root = realpathSync(tempFolder())
    const shop = join(root, 'secret-shop')
    mkdirSync(join(shop, 'web'), { recursive: true })
    git(shop, 'init')
    git(shop, 'commit', '--allow-empty', '-m', 'Start')
    for (const name of worktrees) git(shop, 'worktree', 'add', join(root, name))
    return { root, shop, worktrees: worktrees.map((name) => join(root, name)) }
  }

  test('worktrees and subfolders join, and stay joined when all is gone and on another machine', async () => {
    const { root, shop, worktrees } = repository('cart', 'deleted')
    rmSync(worktrees[1], { recursive: true })
    mkdirSync(join(shop, 'vendor'))
    git(join(shop, 'vendor'), 'init')
    const tree = sessionsIn(join(shop, 'web'), ...worktrees, join(shop, 'vendor'))
    expect(Object.keys(await requestsBy(await syncedLedger(tree), 'project'))).toHaveLength(4)

    const ledger = await syncedLedger(tree, { readsGit: true })
    rmSync(root, { recursive: true })
    const later = await ledgerOn(ledger.folder, { database: ledger.database, readsGit: true, projects: { x: '/x' } })
    await later.sync()
    const other = await syncedLedger({})
    await other.merge(ledger.database)
    for (const one of [later, other])
      expect(await requestsBy(one, 'project')).toEqual({ [shop]: 3, [join(shop, 'vendor')]: 1 })
    expect(await requestsBy(later, 'project', { project: join(shop, 'web') })).toEqual({ [shop]: 1 })
  })

  test('the worktrees of a bare repository join', async () => {
    const { root, shop } = repository()
    git(root, 'clone', '--bare', shop, 'bare/.bare')
    for (const name of ['a', 'b']) git(join(root, 'bare/.bare'), 'worktree', 'add', `../${name}`)
    const ledger = await syncedLedger(sessionsIn(join(root, 'bare/a'), join(root, 'bare/b')), { readsGit: true })
    expect(await requestsBy(ledger, 'project')).toEqual({ [join(root, 'bare')]: 2 })
  })

  test('a home that is a repository joins nothing', async () => {
    mkdirSync(homedir(), { recursive: true })
    git(homedir(), 'init')
    const folders = ['notes', 'blog'].map((name) => join(homedir(), name))
    const ledger = await syncedLedger(sessionsIn(homedir(), ...folders), { readsGit: true })
    expect(Object.keys(await requestsBy(ledger, 'project'))).toHaveLength(3)
  })

  test('forgetting a project takes its worktrees, and leaves none of their paths', async () => {
    const { shop, worktrees } = repository('secret-cart', 'secret-unused')
    const ledger = await syncedLedger(sessionsIn(shop, worktrees[0], '/code/blog'), { readsGit: true })
    const { sessions } = await ledger.forget({ project: 'secret-shop' })
    expect(sessions.map(({ project }) => project)).toEqual([shop, shop])
    expect(await requestsBy(ledger, 'project')).toEqual({ '/code/blog': 1 })
    expect(readFileSync(ledger.database, 'latin1')).not.toContain('secret')
  })

  test('a sync with nothing new writes nothing', async () => {
    const ledger = await syncedLedger(sessionsIn(...repository('cart').worktrees), { readsGit: true })
    const log = readFileSync(`${ledger.database}-wal`)
    await ledger.sync()
    expect(select(ledger, 'select * from checkouts')).toHaveLength(1)
    expect(readFileSync(`${ledger.database}-wal`).equals(log)).toBe(true)
  })
})

describe.skipIf(lacksPostgres())('a team', () => {
  const server = usePostgres()

  test('gets the same projects by name, and follows a new name', async () => {
    const url = await server.createDatabase()
    const ledger = await syncedLedger(WANDERING)
    await ledger.push({ url })
    const projects = { Store: '/code/app' }
    const team = await openLedger({ database: url })
    onTestFinished(() => team.close())
    expect(await requestsBy(team, 'project')).toEqual({ app: 6, blog: 2 })
    expect(await requestsBy(team, 'worktree')).toEqual({ app: 2, 'app/cart': 3, 'app/1': 1, blog: 2 })
    expect(await requestsBy(team, 'branch')).toEqual({ main: 5, cart: 3 })
    for (const [project, calls] of [
      ['/srv/app', 6],
      ['/tmp/cart', 3],
      ['app/1', 1],
      ['/srv/app/.worktrees/1', 1],
    ])
      expect((await team.tools({ project })).totals.calls).toBe(calls)

    rmSync(join(ledger.folder, 'app'), { recursive: true })
    await (await ledgerOn(ledger.folder, { database: ledger.database, projects })).push({ url })
    expect(await requestsBy(team, 'worktree')).toEqual({ Store: 2, 'Store/cart': 3, 'Store/1': 1, blog: 2 })
  })
})
