import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { statSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { stripVTControlCharacters } from 'node:util'
import { expect, onTestFinished, test, vi } from 'vitest'
import { lacks } from '../../../../testing/files.ts'
import { INTERKIT } from '../support/machine.ts'
import { openShop } from '../support/shop.ts'

const hasScript = spawnSync('script', ['--version'], { encoding: 'utf8' }).stdout?.includes('util-linux')

/** A process to type into, whose output can be awaited. */
function converse({ root, home }, [program, ...args]) {
  const child = spawn(program, args, { cwd: root, env: { PATH: process.env.PATH, HOME: root, INTERKIT_HOME: home } })
  onTestFinished(() => child.kill())
  let output = ''
  child.stdout.setEncoding('utf8').on('data', (text) => {
    output += text
  })
  return {
    child,
    exit: once(child, 'close').then(([code]) => ({ code, output })),
    async type(keys, awaited) {
      output = keys === '' ? output : ''
      child.stdin.write(keys)
      await vi.waitFor(() => expect(stripVTControlCharacters(output)).toMatch(awaited), { timeout: 60_000 })
    },
  }
}

test('watch prints only news, plainly, until it is interrupted', async () => {
  const shop = await openShop()
  const watch = converse(shop, [...INTERKIT, 'diag', 'watch', 'cart', '--interval', '20ms'])
  await watch.type('', 'healthy')
  await shop.diag('control', 'add', 'sku=tea')
  await shop.diag('control', 'kill_search')
  await watch.type('', 'degraded')
  watch.child.kill('SIGINT')
  const { code, output } = await watch.exit
  expect(output.match(/^\d\d:\d\d:\d\d {2}\w+$/gm)).toHaveLength(3)
  expect(output).toMatch(/cart\.total +\+450\n.*degraded\n +health\.search +"healthy" → "degraded"/)
  expect(code).toBe(1)
  expect(await shop.diagJson('watch', '--count', '2', '--interval', '1ms')).toMatchObject({ looks: 2 })
})

test('the prompt runs piped lines, carries on after a slip, and exits with the worst code', async () => {
  const repl = converse(await openShop(), [...INTERKIT, 'diag', 'repl'])
  repl.child.stdin.end(
    [
      'control add {"sku": "tea", "quantity": 2}',
      'state cart.items --json',
      'stat',
      "assert ui.active_view == 'cart' && cart.items > 1 --wait 1s",
      'state cart.items',
    ].join('\r\n'),
  )
  const { code, output } = await repl.exit
  expect(output).toMatch(/"value": 2,.*The assertion holds\.\n2\n$/s)
  expect(code).toBe(2)
})

test("the prompt names flags in a library's error", async () => {
  const repl = converse(await openShop(), [...INTERKIT, 'diag', 'repl'])
  repl.child.stdin.end('smoke-test --trials 2 --k 3\n')
  expect(await text(repl.child.stderr)).toContain('--k must be a whole number from 1 to 2')
})

test.skipIf(lacks('script', hasScript))('on a terminal it completes, stops a watch and remembers', async () => {
  const shop = await openShop()
  const open = () => converse(shop, ['script', '-qec', `${INTERKIT.join(' ')} diag repl`, '/dev/null'])

  const first = open()
  await first.type('', 'diag> ')
  await first.type('watch\r', 'healthy')
  await first.type('\x03', 'diag> ')
  await first.type('contr', 'contr')
  await first.type('\t', 'ol')
  await first.type(' che', 'che')
  await first.type('\t', 'ckout')
  await first.type('\x15state stock.m', 'stock.m')
  await first.type('\t', 'ug')
  await first.type('\r', /500\s+diag> /)
  first.child.stdin.write('\x04')
  expect((await first.exit).code).toBe(0)
  expect(statSync(join(shop.home, 'diag/repl-history')).mode & 0o777).toBe(0o600)

  const second = open()
  await second.type('', 'diag> ')
  await second.type('\x1b[A', 'state stock.mug')
  second.child.stdin.write('\x03')
  expect((await second.exit).code).toBe(0)
})
