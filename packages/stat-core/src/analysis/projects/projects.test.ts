import { expect, test } from 'vitest'
import { Projects } from './projects.ts'

function projectsOf(folders, { names = {}, checkouts = [], entered = [] } = {}) {
  const moves = entered.map(([path, enteredFrom], at) => ({ sessionId: 's1', at, path, enteredFrom, start: null }))
  return new Projects({ folders, moves, checkouts }, names, false)
}

const SHOP = '/home/dev/code/shop'

test.each([
  `${SHOP}/.worktrees/1`,
  `${SHOP}/.worktrees/fix/cart`,
  `${SHOP}/.claude/worktrees/cart`,
  `${SHOP}/.claude-worktrees/cart`,
  `${SHOP}/.worktrees/1/.claude/worktrees/agent-a1`,
  `${SHOP}.worktrees/cart`,
  `${SHOP}-worktrees/cart`,
  '/home/dev/.codex/worktrees/22aa/shop',
  '/home/dev/.codex/worktrees/22aa/shop/.claude/worktrees/cart',
  '/home/dev/.cursor/worktrees/shop/891j',
  '/home/dev/.claude-worktrees/shop/elegant-raman',
  '/home/dev/conductor/workspaces/shop/oslo',
])('%s is a worktree of shop', (folder) => {
  const projects = projectsOf([SHOP, '/home/ann/shop', folder])
  expect(projects.of(folder)).toEqual({ folder, worktree: folder, repository: SHOP, project: SHOP })
})

test.each([
  `${SHOP}-docs`,
  `${SHOP}/web`,
  `${SHOP}/.worktrees`,
  '/home/dev/code/agent-worktrees/cart',
  '/home/dev/.worktrees/cart',
  '/home/dev/.claude/worktrees/cart',
  '/',
  'C:\\',
  '\\\\server\\share\\shop',
  'a-name',
])('nothing says that %s is a worktree', (folder) => {
  expect(projectsOf([SHOP, '/home/dev', folder]).of(folder).project).toBe(folder)
})

test('a shared shelf does not choose between two repositories of one name', () => {
  const folders = ['/home/dev/.codex/worktrees/a/shop', '/home/dev/.codex/worktrees/b/shop/web']
  const projects = projectsOf([SHOP, '/home/dev/old/shop', ...folders])
  expect(folders.map((folder) => projects.of(folder).project)).toEqual(Array(2).fill('/home/dev/.codex/worktrees/shop'))
})

test('git outranks the client and the layouts', () => {
  const own = (path) => ({ worktree: path, repository: path })
  const checkouts = [own(SHOP), own(`${SHOP}/.worktrees/clone`), { worktree: '/tmp/a', repository: '/code/blog' }]
  const entered = [
    ['/tmp/a', SHOP],
    ['/tmp/b', `${SHOP}/web`],
    ['/tmp/c', '/tmp/d'],
    ['/tmp/d', '/tmp/c'],
  ]
  const projects = projectsOf([SHOP], { checkouts, entered })
  expect(projects.of(`${SHOP}/.worktrees/clone`).project).toBe(`${SHOP}/.worktrees/clone`)
  expect(projects.of(`${SHOP}/.worktrees/gone`)).toMatchObject({ project: SHOP, worktree: `${SHOP}/.worktrees/gone` })
  expect(projects.of('/tmp/a').project).toBe('/code/blog')
  expect(projects.of('/tmp/b/api')).toMatchObject({ project: SHOP, worktree: '/tmp/b' })
  expect(['/tmp/c', '/tmp/d']).toContain(projects.of('/tmp/c').project)
})

test('one folder is one project however it is spelt, and only Windows ignores case', () => {
  const windows = [
    'C:\\Dev\\Shop',
    'c:\\dev\\shop\\',
    'C:/Dev/Shop',
    '\\\\?\\C:\\Dev\\Shop',
    'c:\\dev\\shop\\.worktrees\\1',
  ]
  const others = ['/caf\u00e9', '/cafe\u0301/', '/cafe', '/Cafe']
  const projects = projectsOf([...windows, ...others])
  expect(new Set(windows.map((folder) => projects.of(folder).project))).toEqual(new Set(['C:\\Dev\\Shop']))
  expect(others.map((folder) => projects.of(folder).project)).toEqual(['/caf\u00e9', '/caf\u00e9', '/cafe', '/Cafe'])
  expect(projects.find('c:/dev/SHOP')).toHaveLength(5)
  expect(projects.find('cafe\u0301')).toHaveLength(2)
})

test('names join and split, and the longest path wins', () => {
  const names = { Store: [SHOP, '/old (1)/shop-*', 'd:\\shop'], Web: `${SHOP}/web` }
  const folders = [
    SHOP,
    '/old (1)/shop-2/api',
    'D:\\Shop',
    `${SHOP}-worktrees/a`,
    `${SHOP}-worktrees/a/web`,
    `${SHOP}s`,
  ]
  const projects = projectsOf(folders, { names })
  const expected = ['Store', 'Store', 'Store', 'Store', 'Web', `${SHOP}s`]
  expect(folders.map((folder) => projects.of(folder).project)).toEqual(expected)
  expect(projects.find('store')).toHaveLength(4)
  expect(projects.find(SHOP)).toHaveLength(3)
})

test('a filter takes a project whole, and a worktree or a folder alone', () => {
  const [cart, web] = [`${SHOP}/.worktrees/cart`, `${SHOP}/.worktrees/cart/web`]
  const projects = projectsOf([SHOP, cart, web, '/srv/shop', `${SHOP}-docs`])
  expect(projects.find(`${SHOP}/`)).toEqual([SHOP, cart, web])
  expect(projects.find('shop')).toEqual([SHOP, cart, web, '/srv/shop'])
  expect(projects.find(cart)).toEqual([cart, web])
  expect(projects.find('cart/web')).toEqual([web])
  expect(projects.find('/home/dev')).toEqual([])
})

test('a configured name takes no other path that ends in it, with or without a folder known only by that name', () => {
  const found = (...folders) => new Projects({ folders, moves: [], checkouts: [] }, { shop: SHOP }, false).find('shop')
  expect(found(SHOP, '/old/shop')).toEqual([SHOP])
  expect(found(SHOP, '/old/shop', 'shop')).toEqual([SHOP, 'shop'])
})

test('a folder that is known only by its name does not hide the path that ends in it', () => {
  expect(projectsOf([SHOP, 'shop', '/home/dev/other']).find('shop')).toEqual([SHOP, 'shop'])
})
