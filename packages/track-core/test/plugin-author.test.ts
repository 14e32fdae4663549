// What someone who depends on the built package gets.

import { spawnSync } from 'node:child_process'
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { buildSync } from 'esbuild'
import { expect, test } from 'vitest'
import { tempFolder, writeTree } from '../../../testing/files.ts'
import { openStore } from './store.ts'

function pluginWith(source) {
  const folder = writeTree(tempFolder(), { 'hook.mts': source })
  mkdirSync(join(folder, 'node_modules/@interkit'), { recursive: true })
  symlinkSync(fileURLToPath(new URL('..', import.meta.url)), join(folder, 'node_modules/@interkit/track-core'))
  return join(folder, 'hook.mts')
}

const DEFINE =
  "import { defineMetrics } from '@interkit/track-core'\nconst { record } = defineMetrics([{ name: 'm', direction: 'higher' }])\n"

test.each([
  [
    'recordObservation',
    "import { recordObservation } from '@interkit/track-core'\nrecordObservation({ metric: 'm', value: 1 })",
    false,
  ],
  ['defineMetrics', `${DEFINE}record({ metric: 'm', value: 1 })`, true],
])('%s bundles into under 20 kB that run alone and print nothing', async (_, source, minify) => {
  const { statusOf } = await openStore()
  const outfile = join(tempFolder(), 'hook.mjs')
  const { warnings } = buildSync({
    entryPoints: [pluginWith(source)],
    outfile,
    bundle: true,
    minify,
    platform: 'node',
    format: 'esm',
  })
  expect(warnings).toEqual([])
  const bundle = readFileSync(outfile, 'utf8')
  expect(bundle.length).toBeLessThan(20_000)
  expect(bundle).not.toMatch(/sqlite|kysely/i)
  expect(spawnSync(process.execPath, [outfile], { encoding: 'utf8' })).toMatchObject({
    status: 0,
    stdout: '',
    stderr: '',
  })
  expect(await statusOf('m')).toMatchObject({ observations: 1 })
})

test('the compiler refuses a metric that was not defined', () => {
  const hook = pluginWith(`${DEFINE}record({ metric: 'm', value: 1 })\nrecord({ metric: 'typo', value: 1 })`)
  const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc')
  const flags = ['--ignoreConfig', '--noEmit', '--strict', '--skipLibCheck', '--module', 'nodenext', '--lib', 'es2023']
  const { stdout } = spawnSync(process.execPath, [tsc, ...flags, hook], { encoding: 'utf8' })
  expect(stdout.trim().split('\n')).toEqual([
    expect.stringMatching(/hook.mts\(4,.*Type '"typo"' is not assignable to type '"m"'/),
  ])
})
