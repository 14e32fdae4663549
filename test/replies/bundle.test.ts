import { execFileSync } from 'node:child_process'
import { statSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'tsup'
import { expect, test } from 'vitest'
import { tempFolder, writeTree } from '../../testing/files.ts'
import { ROOT } from '../docs/pages.js'

const PROGRAM = `
  import { priceUsage } from '@interkit/stat-core'
  import { recordUsage } from '@interkit/stat-core/journal'
  const reply = { id: 'chatcmpl-a', model: 'gpt-6-sol', usage: { prompt_tokens: 1000, completion_tokens: 100 } }
  console.log(priceUsage(reply).costUsd, recordUsage(reply).ok)`

test.each(['esm', 'cjs'])(
  'pricing and recording bundle to at most 80 kB of %s, unminified, and run alone',
  async (format) => {
    const [project, outDir] = [writeTree(tempFolder(), { 'main.js': PROGRAM }), tempFolder()]
    symlinkSync(join(ROOT, 'test/node_modules'), join(project, 'node_modules'), 'junction')
    const js = format === 'esm' ? '.mjs' : '.cjs'
    const bundling = { format, platform: 'node', noExternal: [/./], splitting: false, outExtension: () => ({ js }) }
    await build({ entry: [join(project, 'main.js')], outDir, ...bundling, config: false, silent: true })

    const bundle = join(outDir, `main${js}`)
    expect(statSync(bundle).size).toBeLessThanOrEqual(80_000)
    expect(execFileSync(process.execPath, [bundle], { encoding: 'utf8' })).toBe('0.003 true\n')
  },
)
