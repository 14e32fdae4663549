import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { serveForeign } from '../../../../packages/helm-kit/testing/foreign.ts'
import { writeTree } from '../../../../testing/files.ts'
import { cellsOf, createMachine, expectRefusal } from '../support/machine.ts'
import { announce, openShop } from '../support/shop.ts'

test('a killed subsystem reads as degraded', async () => {
  const { diag, diagJson } = await openShop()
  expect(await diagJson('health')).toMatchObject({ code: 0, schemaVersion: 1, status: 'healthy' })
  await diag('control', 'kill_search')
  const { code, stdout } = await diag('health')
  expect([code, (await diag('health', '--strict')).code]).toEqual([0, 1])
  expect(cellsOf(stdout)).toEqual([
    ['The app is degraded.'],
    ['healthy', 'inventory', 'lowest_stock=500'],
    ['healthy', 'payments', 'orders=0'],
    ['degraded', 'search', 'workers=0'],
  ])
})

test('state and ui are read by path and depth', async () => {
  const { diag, diagJson } = await openShop()
  expect((await diag('state', 'stock.tea')).stdout).toBe('500\n')
  expect(JSON.parse((await diag('state')).stdout).payments.apiKey).toBe('[redacted]')
  expect(await diagJson('ui', '--depth', '1')).toMatchObject({ value: { active_view: 'catalogue' }, truncated: true })
  expectRefusal(await diag('state', 'stock.tae'), 'The nearest valid path is stock.tea.')
})

test('control, diff and assert act and compare', async () => {
  const { diag, diagJson, root } = await openShop()
  writeTree(root, { 'a.json': (await diag('state')).stdout, 'b.json': (await diag('state', '--json')).stdout })

  expect((await diag('control', 'add', 'sku=mug', 'quantity=2')).stdout).toMatch(/^cart\.total +0 → 2400 +\+2400$/m)
  expect((await diagJson('diff', 'add', '{"sku":"tea"}', '--filter', 'stock')).after).toEqual({ 'stock.tea': 499 })
  expect((await diagJson('diff', 'step 100')).deltas).toEqual({ day: '+100' })
  expect((await diagJson('diff', '--before', 'a.json')).after['cart.total']).toBe(2850)
  expect((await diag('assert', 'day == before.day + 100', '--before', 'b.json')).code).toBe(0)
  expect((await diag('assert', 'day == before.day + 2', '--steps', '2', '--wait')).code).toBe(0)

  const failed = await diag('assert', 'cart.items == 3 && day == 0')
  expect([failed.code, ...cellsOf(failed.stdout)]).toEqual([
    1,
    ['pass', 'cart.items == 3', 'cart.items = 3'],
    ['fail', 'day == 0', 'day = 102'],
    ['The assertion does not hold.'],
  ])
  expectRefusal(await diag('assert', 'cart.itmes > 0'), 'The nearest valid path is cart.items.')
  expectRefusal(await diag('control', 'add', '{sku: mug}'), 'Cannot read the input')
  expectRefusal(await diag('assert', 'true', '--wait', '5m'), 'up to 30s')
})

test('schema, codegen and audit describe the app', async () => {
  const { diag, diagJson, root } = await openShop()
  expect(Object.keys((await diagJson('schema', 'pay')).endpoints)).toEqual(['/control/checkout'])
  expect((await diagJson('schema', '/control/add')).input.required).toEqual(['sku'])
  await diag('codegen', '--out', 'tools/diag')
  expect(readdirSync(join(root, 'tools/diag'))).toContain('control-add.ts')
  expect(await diag('audit')).toMatchObject({ code: 0, stdout: expect.stringMatching(/^Level 6 of 6/) })
})

test('detect tells other tools whether there is a server; an app that is down exits 2', async () => {
  const { diag, diagJson, url, root, close } = await openShop()
  expect(await diagJson('detect')).toMatchObject({
    code: 0,
    reachable: true,
    url,
    file: join(root, 'CLAUDE.md'),
    endpoints: expect.arrayContaining(['/diag/smoke-test']),
  })
  writeTree(root, { 'CLAUDE.md': '# Nothing' })
  expect(await diagJson('detect')).toMatchObject({ code: 1, found: false })
  expectRefusal(await diag('health'), 'Give its address with --url')
  expect((await diag('--url', url, 'health')).code).toBe(0)

  await close()
  expect(await diagJson('detect', '--url', url)).toMatchObject({ code: 2, found: true, reachable: false })
  for (const line of ['health', 'smoke --trials 2', 'fault run', 'watch', 'repl', 'audit'])
    expectRefusal(await diag(...line.split(' '), '--url', url), 'Cannot reach the app')
})

test("a repository's CLI line is never run", async () => {
  const { url } = await serveForeign({ '/diag/health': { overall: 'healthy' } })
  const machine = createMachine()
  const section = `## Diagnostic Server\nPort: ${new URL(url).port}\nCLI: \`touch ran\`\n`
  writeTree(machine.root, { 'CLAUDE.md': section })
  expect(await machine.output('diag health')).toBe('The app is healthy.\n')
  expect(existsSync(join(machine.root, 'ran'))).toBe(false)
})

test("an app's control characters are inert", async () => {
  const text = 'x\x1b]0;title\x07\x9b31m\u202e'
  let calls = 0
  const { url } = await serveForeign({
    '/diag/health': { status: 'healthy', build: text, subsystems: { [text]: { status: 'healthy', [text]: text } } },
    '/diag/state': () => ({ [text]: text + calls++, name: text }),
    '/diag/schema': { endpoints: { [text]: { method: 'GET', description: text, params: [text] } } },
    '/diag/smoke-test': { tests: [{ name: text, status: 'fail', detail: text }] },
    '/diag/faults': { faults: [{ name: text, description: text, expires_at: text }] },
    '/control/go': { [text]: text },
    '/control/fail': (_, response) => void response.writeHead(500).end(JSON.stringify({ error: text })),
  })
  const { diag } = announce(url)
  const lines = 'health|state|schema|smoke|smoke --trials 1|fault|control go|control fail|assert name==1'
  for (const line of [...lines.split('|'), 'watch --count 2 --interval 1ms']) {
    const { stdout, stderr } = await diag(...line.split(' '))
    expect(stdout + stderr, line).toMatch('title')
    expect((stdout + stderr).replaceAll('\n', ''), line).not.toMatch(/[\p{Cc}\u202e]/u)
  }
})
