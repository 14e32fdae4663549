import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { fileURLToPath } from 'node:url'
import { expect, onTestFinished, test } from 'vitest'
import { findToken } from '../src/token-file.ts'
import { caller } from '../testing/serve.ts'

async function start(...switches) {
  const main = fileURLToPath(new URL('./main.js', import.meta.url))
  const child = spawn(process.execPath, [main, '--port', '0', ...switches], { stdio: ['ignore', 'pipe', 'inherit'] })
  onTestFinished(() => void child.kill())
  const { page, diagnostics: url } = JSON.parse(await once(child.stdout, 'data'))
  const call = caller({ url, token: findToken(url) })
  return { page, call, smoke: async () => (await call('/diag/smoke-test', { run_controls: true })).body }
}

test('the shop passes its smoke checks', async () => {
  expect(await (await start()).smoke()).toMatchObject({ passed: 5, failed: 0, skipped: 0 })
})

test('smoke catches the bug', async () => {
  const { results } = await (await start('--bug')).smoke()
  expect(results.filter(({ status }) => status === 'fail')).toMatchObject([
    { name: 'adding charges for each item', detail: expect.stringContaining('cart.total = 450') },
  ])
})

test('repeated passes catch the flake, the same way for the same seed', async () => {
  async function failures() {
    const { smoke } = await start('--flake', '0.3', '--seed', '7')
    const failed = []
    for (let pass = 0; pass < 20; pass++)
      failed.push((await smoke()).results.find(({ status }) => status === 'fail')?.name)
    return failed
  }
  const first = await failures()
  expect(new Set(first)).toEqual(new Set([undefined, 'checkout places an order']))
  expect(await failures()).toEqual(first)
})

test('a killed subsystem reads as degraded while the page still works, and a reset revives it', async () => {
  const { call, page } = await start()
  const search = async () => (await fetch(`${page}/?q=mug`)).text()
  expect(await search()).not.toContain('Iron teapot')
  await call('/control/kill_search', {})
  expect(await call('/diag/health')).toMatchObject({
    status: 200,
    body: { status: 'degraded', subsystems: { search: { status: 'degraded' }, payments: { status: 'healthy' } } },
  })
  expect(await search()).toContain('Iron teapot')
  await call('/control/reset', {})
  expect((await call('/diag/health')).body.status).toBe('healthy')
})
