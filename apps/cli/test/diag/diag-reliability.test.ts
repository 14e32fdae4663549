import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'
import { writeTree } from '../../../../testing/files.ts'
import { cellsOf, expectRefusal } from '../support/machine.ts'
import { openShop } from '../support/shop.ts'

const JOURNEY = fileURLToPath(new URL('../../../../packages/helm-kit/testing/journeys/buy-a-mug.yaml', import.meta.url))

test('a sound app passes smoke and its journey, and five trials admit how little they prove', async () => {
  const { diag, diagJson } = await openShop()
  expect(await diagJson('smoke')).toMatchObject({ code: 0, passed: 5, failed: 0, skipped: 0 })
  expect(await diag('journey', JOURNEY)).toMatchObject({
    code: 0,
    stdout: 'pass  Buy a mug\n  pass  Put two in the cart\n  pass  Pay\n',
  })
  const { code, stdout } = await diag('smoke', '--trials', '5', '--perturb')
  expect(code).toBe(0)
  expect(cellsOf(stdout)).toContainEqual(['stable', 'days pass', '5/5', '100% (57%–100%)', '100% (6%–100%)'])
  expect(stdout).toMatch(/--seed \d+\.\n.*may still be as low as 57%/)
})

test('smoke and the journey catch the bug, which trials call broken', async () => {
  const { diag, diagJson } = await openShop('--bug')
  const { code, results } = await diagJson('smoke')
  expect([code, ...results.map(({ status }) => status)]).toEqual([1, 'pass', 'pass', 'pass', 'fail', 'skip'])
  expect(results[3]).toMatchObject({ durationMs: expect.any(Number), detail: expect.stringContaining('total = 450') })
  expect(await diag('journey', JOURNEY)).toMatchObject({ code: 1, stdout: expect.stringContaining('total = 1200') })
  expect((await diagJson('smoke', '--trials', '3')).checks[3].verdict).toBe('broken')
})

test('trials catch the flake that one run misses', async () => {
  const { diag, diagJson } = await openShop('--flake', '0.3', '--seed', '1')
  expect((await diag('smoke')).code).toBe(0)
  const { code, checks } = await diagJson('smoke', '--trials', '20', '--reset', 'reset')
  expect([code, ...checks.map(({ verdict }) => verdict)]).toEqual([1, 'stable', 'stable', 'stable', 'stable', 'flaky'])
  expect(checks[4].interval.lower).toBeLessThan(0.7)
  expect(checks[4].interval.upper).toBeGreaterThan(0.7)
})

test('the printed seed replays a perturbed failure', async () => {
  const { diag, diagJson, root } = await openShop()
  writeTree(root, {
    'checks.yaml': `- name: is cheap
  params: { control: add, input: { sku: tea } }
  variants: [{ sku: mug }, { sku: pot }]
  expect: cart.total < 2000`,
  })
  const smoke = ['smoke', '--checks', 'checks.yaml', '--reset', 'reset']
  const [, advice] = /run again with (.*)/.exec((await diag(...smoke, '--trials', '12', '--seed', '3')).stdout)
  expect((await diagJson(...smoke, ...advice.split(' '))).checks[0].firstFailure.input).toEqual({ sku: 'pot' })
  expectRefusal(await diag(...smoke, '--perturb', 'noise'), 'Choose from input, timing, order')
  expectRefusal(await diag('smoke', '--checks', 'none.yaml'), 'There is no such file')
})

test('faults are injected, shown in health, reset and run', async () => {
  const { diag, diagJson } = await openShop()
  await diag('fault', 'inject', 'payments_down', '--ttl', '10m')
  expect(await diagJson('health')).toMatchObject({ status: 'degraded', faults: [{ name: 'payments_down' }] })
  expect(await diagJson('fault', 'run')).toMatchObject({ code: 1, faults: [{ status: 'skip' }, { status: 'skip' }] })
  expect((await diag('fault', 'reset')).stdout).toBe('Ended payments_down.\n')

  const { code, stdout } = await diag('fault', 'run')
  expect([code, ...cellsOf(stdout)]).toEqual([
    0,
    ['pass', 'payments_down', 'Degraded (payments), then recovered.'],
    ['pass', 'inventory_stale', 'Degraded (inventory), then recovered.'],
  ])
  expectRefusal(await diag('fault', 'inject'), 'fault inject <name>')
})

test('--record stores each trial as a metric, and says when it cannot', async () => {
  const { diag, json, home } = await openShop('--bug')
  expect((await diag('smoke', '--trials', '3', '--record', 'shop')).code).toBe(1)
  const { metrics } = await json('track feature shop')
  expect(metrics.map(({ samples }) => samples)).toEqual(Array(5).fill(3))
  expect(metrics.filter(({ mean }) => mean === 0)).toHaveLength(1)
  expect(metrics).toContainEqual(expect.objectContaining({ name: 'shop:days pass', mean: 1 }))

  writeTree(home, { 'journal/observations.jsonl/in-the-way': '' })
  expect(await diag('smoke', '--record')).toMatchObject({ code: 2, stderr: expect.stringContaining('Not recorded') })
})
