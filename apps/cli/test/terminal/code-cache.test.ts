import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { createMachine, INTERKIT } from '../support/machine.ts'

/** A copy of the CLI that has never run. */
function newInstall() {
  const machine = createMachine({}, { XDG_CACHE_HOME: undefined })
  for (const name of ['interkit.cjs', 'run.cjs']) cpSync(join(dirname(INTERKIT[1]), name), join(machine.root, name))
  const folder = join(machine.root, '.cache/interkit')
  const run = (...args) => machine.start([INTERKIT[0], join(machine.root, 'interkit.cjs'), ...args]).done
  return { root: machine.root, folder, run, caches: () => readdirSync(folder).map((name) => join(folder, name)) }
}

test('a command keeps its compiled code and uses it again, and a mistyped one keeps none', async () => {
  const { run, caches } = newInstall()
  const first = await run('--help')
  const [cache] = caches()
  const { ino } = statSync(cache)
  expect(await run('--help')).toEqual(first)
  await run('usgae')
  await run('usage', '--help')
  expect([caches(), statSync(cache).ino]).toEqual([[cache], ino])
})

test('code that changed without changing its length is not run from the cache', async () => {
  const { root, run } = newInstall()
  expect((await run('--help')).stdout).toContain('What your coding agents cost')
  const bundle = join(root, 'run.cjs')
  writeFileSync(bundle, readFileSync(bundle, 'utf8').replaceAll('coding agents cost', 'coding agents COST'))
  expect((await run('--help')).stdout).toContain('What your coding agents COST')
})

test.each([
  ['empty', () => ''],
  ['cut short', (bytes) => bytes.subarray(0, 5000)],
  ['partly zeroed', (bytes) => bytes.fill(0, 4096, 65_536)],
])('a cache that is %s is replaced', async (_, damage) => {
  const { run, caches } = newInstall()
  const first = await run('--help')
  const [cache] = caches()
  writeFileSync(cache, damage(readFileSync(cache)))
  const { ino } = statSync(cache)
  expect(await run('--help')).toEqual(first)
  expect(statSync(cache).ino).not.toBe(ino)
})

test('an install that cannot keep a cache runs all the same', async () => {
  const { folder, run } = newInstall()
  writeFileSync(dirname(folder), 'in the way')
  expect(await run('--help')).toMatchObject({ code: 0, stderr: '', stdout: expect.stringContaining('Usage:') })
})
