import { readdirSync, readFileSync, symlinkSync } from 'node:fs'
import { basename, join } from 'node:path'
import { build } from 'esbuild'
import { beforeAll, describe, expect, test } from 'vitest'
import { FIXTURES, readJson, tempFolder, writeTree } from '../../testing/files.ts'
import { writeExamples } from '../docs/examples.js'
import { createMachine, INSTALL_MS, lacksNode, pack, ROOT } from './machine.ts'

const CASE = join(FIXTURES, 'cases/nested-workflow-subagents')
const { costUsd } = readJson(CASE, 'expected.json')
const { devDependencies: TOOLS } = readJson(ROOT, 'package.json')
const tarballs = await pack()

function emptyProject(files) {
  return writeTree(tempFolder(), { 'package.json': '{ "private": true, "type": "module" }', ...files })
}

describe('helm-kit and track-core', () => {
  const { succeed, run, home } = createMachine()
  const cwd = emptyProject({
    'app.js': `
      import { connect } from '@interkit/helm-kit/client'
      import { createDiagnostics, serveDiagnostics } from '@interkit/helm-kit/server'
      import { recordObservation } from '@interkit/track-core'

      const { url, token, close } = await serveDiagnostics(createDiagnostics({ state: () => ({ items: 3 }) }), { port: 0 })
      const state = await connect({ url, token }).state()
      await close()
      console.log(JSON.stringify({ state, recorded: recordObservation({ metric: 'items', value: 3 }).ok }))`,
    'ledger.js': `
      import { openLedger } from '@interkit/stat-core/ledger'

      await openLedger({ database: 'ledger.db' }).catch((error) => console.log(error.code, error.message))`,
  })

  beforeAll(async () => {
    await succeed(['npm', 'install', tarballs['helm-kit'], tarballs['track-core'], tarballs['stat-core']], { cwd })
  }, INSTALL_MS)

  test('bring no native module, database driver or install script', () => {
    const paths = readdirSync(join(cwd, 'node_modules'), { recursive: true })
    expect(paths.filter((path) => /\.(?:node|gyp)$|^(?:better-sqlite3|pg)$/.test(path))).toEqual([])
    const installed = Object.values(readJson(cwd, 'package-lock.json').packages)
    expect(installed.filter(({ hasInstallScript }) => hasInstallScript)).toEqual([])
  })

  test('serve and record without one', async () => {
    const output = await succeed(['node', '--no-addons', 'app.js'], { cwd })
    expect(JSON.parse(output)).toMatchObject({ state: { items: 3 }, recorded: true })
    expect(readdirSync(join(home, '.interkit'))).toContain('journal')
  })

  test('a ledger says which one it needs', async () => {
    const { stdout, stderr } = await run(['node', 'ledger.js'], { cwd })
    expect(stdout + stderr).toMatch(/^DRIVER_MISSING .*`npm install better-sqlite3`/)
  })
})

describe.skipIf(lacksNode(24))('all four in an empty TypeScript project, on Node 24', () => {
  const cwd = emptyProject({
    'tsconfig.json': JSON.stringify({
      // With skipLibCheck off, a declaration that needs a package which users lack is an error.
      compilerOptions: {
        strict: true,
        exactOptionalPropertyTypes: true,
        module: 'nodenext',
        types: ['node'],
        rootDir: 'src',
        outDir: 'out',
        skipLibCheck: false,
      },
    }),
    'src/total.ts': `
      import { openInterkit } from '@interkit/adapters-claude'

      const { ledger } = await openInterkit()
      await ledger.sync()
      const costUsd: number = (await ledger.usage({ by: 'model' })).totals.costUsd
      await ledger.close()
      console.log(costUsd)`,
    'sync.js': `
      import { openLedger } from '@interkit/stat-core/ledger'

      async function total() {
        const ledger = await openLedger({ database: ':memory:', transcripts: [${JSON.stringify(CASE)}] })
        await ledger.sync()
        return (await ledger.usage()).totals.costUsd
      }
      total().then(console.log, (error) => console.log(error.message))`,
  })
  // test/docs compiles those that need other people's packages.
  const examples = writeExamples(join(cwd, 'src'), (code) => !/ from '(?!@interkit\/|node:|valibot')/.test(code))
  const run = (script) =>
    createMachine(24).succeed(['node', join(cwd, 'out', script)], { env: { CLAUDE_CONFIG_DIR: CASE }, timeout: 60_000 })
  let compiled: unknown

  beforeAll(async () => {
    const machine = createMachine(24)
    const { cli, ...libraries } = tarballs
    const tools = ['typescript', '@types/node'].map((name) => `${name}@${TOOLS[name]}`)
    await machine.succeed(
      ['npm', 'install', ...Object.values(libraries), 'better-sqlite3', 'valibot', 'bun@1.5.0', ...tools],
      {
        cwd,
      },
    )
    compiled = await machine.run(['node', 'node_modules/typescript/bin/tsc'], { cwd })
  }, INSTALL_MS)

  test("the manual's examples compile", () => {
    expect(examples.filter(({ runs }) => runs)).not.toEqual([])
    expect(compiled).toEqual({ code: 0, stdout: '', stderr: '' })
  })

  test('a ledger has the right total', async () => {
    expect(Number(await run('total.js'))).toBeCloseTo(costUsd, 6)
  })

  const runBundle = async (format, external) => {
    const outfile = join(cwd, 'bundles', format === 'cjs' ? 'sync.cjs' : 'sync.mjs')
    const entryPoints = [join(cwd, 'sync.js')]
    const { warnings } = await build({ entryPoints, outfile, format, external, bundle: true, platform: 'node' })
    expect(warnings).toEqual([])
    return createMachine(24).succeed(['node', outfile])
  }

  test.each(['cjs', 'esm'])('a bundle in %s syncs, or says that SQLite must stay outside it', async (format) => {
    expect(Number(await runBundle(format, ['better-sqlite3', 'pg']))).toBeCloseTo(costUsd, 6)
    expect(await runBundle(format, ['pg'])).toMatch(/^better-sqlite3 was bundled .* external/)
  })

  test('Bun syncs with better-sqlite3 13, and says that it cannot with 12', async () => {
    const bun = (script) => createMachine(24).succeed([join(cwd, 'node_modules/.bin/bun'), script])
    expect(Number(await bun(join(cwd, 'sync.js')))).toBeCloseTo(costUsd, 6)

    const withTwelve = writeTree(tempFolder(), { 'sync.js': readFileSync(join(cwd, 'sync.js'), 'utf8') })
    symlinkSync(join(ROOT, 'apps/cli/node_modules'), join(withTwelve, 'node_modules'))
    expect(await bun(join(withTwelve, 'sync.js'))).toMatch(/^Bun cannot load better-sqlite3 12/)
  })

  test.each(examples.filter(({ runs }) => runs).map(({ path }) => basename(path, '.ts')))('%s runs', async (name) => {
    await run(`${name}.js`)
  })
})
