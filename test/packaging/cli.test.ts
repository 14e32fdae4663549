import { once } from 'node:events'
import { cpSync, existsSync, readFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { FIXTURES, readJson, tempFolder } from '../../testing/files.ts'
import { createMachine, INSTALL_MS, lacksNode, pack, pnpmStore, ROOT, VERSION } from './machine.ts'

const CASE = join(FIXTURES, 'cases/nested-workflow-subagents')
const NO_COMPILER = { CC: 'false', CXX: 'false' }
// SQLite compiles several times faster unoptimised.
const QUICK_COMPILER = { CFLAGS: '-O0', CXXFLAGS: '-O0', JOBS: 'max' }

const { cli } = await pack()
const tarball = () => cli

/** The working tree, with what is not committed yet, as a repository of its own. */
async function repositoryUrl() {
  const { succeed } = createMachine()
  const cwd = tempFolder()
  const list = ['git', '-c', 'safe.directory=*', 'ls-files', '-z', '--cached', '--others', '--exclude-standard']
  for (const path of (await succeed(list, { cwd: ROOT })).split('\0')) {
    if (path !== '' && existsSync(join(ROOT, path))) cpSync(join(ROOT, path), join(cwd, path))
  }
  const git = ['git', '-c', 'user.name=Test', '-c', 'user.email=test@example.com']
  for (const args of ['init', 'add .', 'commit -m Copy']) await succeed([...git, ...args.split(' ')], { cwd })
  return `git+${pathToFileURL(cwd)}`
}

/** Declares the tests that every installation passes, and returns it. */
function installation({ node, source, name, driver, env, command = ['npm', 'install', '--global'] }) {
  const prefix = tempFolder()
  const interkit = join(prefix, 'bin/interkit')
  const folder = join(prefix, 'lib/node_modules', name)
  let machine: ReturnType<typeof createMachine>

  beforeAll(async () => {
    machine = createMachine(node)
    cpSync(join(CASE, 'projects'), join(machine.home, '.claude/projects'), { recursive: true })
    await machine.succeed([...command, '--prefix', prefix, await source()], { env: env() })
  }, INSTALL_MS)

  test(`has better-sqlite3 ${driver}`, () => {
    expect(readJson(folder, 'node_modules/better-sqlite3/package.json').version).toMatch(new RegExp(`^${driver}\\.`))
  })

  test('reports the right total', async () => {
    const expected = readJson(CASE, 'expected.json')
    const { totals } = JSON.parse(await machine.succeed([interkit, '--json']))
    expect(totals).toMatchObject({ ...expected.totals, costUsd: expect.closeTo(expected.costUsd, 6) })
    expect(await machine.succeed([interkit, '--version'])).toBe(`${VERSION}\n`)
  })

  test('reports the right total under `ulimit -v` of 4 GB', async () => {
    const limited = ['sh', '-c', 'ulimit -v 4194304 && exec "$@"', 'sh', interkit, '--json']
    const { totals } = JSON.parse(await machine.succeed(limited, { env: { INTERKIT_HOME: tempFolder() } }))
    expect(totals).toMatchObject(readJson(CASE, 'expected.json').totals)
  })

  test('writes a dashboard that carries its notices', async () => {
    await machine.succeed([interkit, 'dashboard'])
    const page = readFileSync(join(machine.home, 'interkit-dashboard.html'), 'utf8')
    const notices = page.slice(page.lastIndexOf('<!--'), page.lastIndexOf('-->'))
    for (const bundled of ['@observablehq/plot', 'd3-scale', 'preact']) expect(notices).toContain(`\n${bundled} `)
    expect(notices).toContain('Permission to use, copy, modify')
  })

  test('loads pg, and greets a server with it', async () => {
    let greeting = ''
    const server = createServer((socket) =>
      socket.once('data', (data) => {
        greeting = String(data)
        socket.destroy()
      }),
    ).listen(0, '127.0.0.1')
    onTestFinished(() => server.close())
    await once(server, 'listening')
    await machine.run([interkit, 'usage', '--db', `postgres://ann@127.0.0.1:${server.address().port}/team`])
    expect(greeting).toContain('user\0ann\0database\0team')
  })

  test('carries a plugin that reaches it', async () => {
    const dist = join(folder, name === '@interkit/cli' ? 'dist' : 'apps/cli/dist')
    expect(readJson(dist, 'plugin/.claude-plugin/plugin.json').version).toBe(VERSION)
    expect(readJson(dist, 'plugin/hooks/hooks.json').hooks).toHaveProperty('SessionEnd')
    const node = (await machine.succeed(['node', '-p', 'process.execPath'])).trim()
    const env = { PATH: `${join(prefix, 'bin')}:${join(node, '..')}` }
    expect(await machine.succeed([node, join(dist, 'plugin/dist/interkit.cjs'), '--version'], { env })).toBe(
      `${VERSION}\n`,
    )
  })

  return interkit
}

describe.skipIf(lacksNode(24))('from its tarball, on Node 24 with no compiler', () => {
  const interkit = installation({
    node: 24,
    source: tarball,
    name: '@interkit/cli',
    driver: 13,
    env: () => NO_COMPILER,
  })

  test.skipIf(lacksNode(20))('is refused by Node 20, which it would crash', async () => {
    const { code, stderr } = await createMachine(20).run([interkit, 'usage'])
    expect(stderr).toMatch(
      /better-sqlite3 13\.\S+ needs Node 22\.14\+ or 23\.6\+, and this is Node 20\..*better-sqlite3@12/s,
    )
    expect(stderr).not.toMatch(/^\s+at /m)
    expect(code).toBe(2)
  })

  test.skipIf(lacksNode('22.13'))('is refused by Node 22.13, for which npm picks the same driver', async () => {
    const { code, stderr } = await createMachine('22.13').run([interkit, 'usage'])
    expect(stderr).toMatch(/needs Node 22\.14\+ or 23\.6\+, and this is Node 22\.13\.\d+\. Use a newer Node/)
    expect(stderr).not.toContain('reinstall')
    expect(code).toBe(2)
  })
})

describe.skipIf(lacksNode(20))('from its tarball, on Node 20', () => {
  installation({ node: 20, source: tarball, name: '@interkit/cli', driver: 12, env: () => QUICK_COMPILER })
})

describe.skipIf(lacksNode(24))(
  "from a git URL, by the README's command, on Node 24 and npm 12 with no compiler",
  () => {
    const env = () => ({ ...NO_COMPILER, npm_config_store_dir: pnpmStore() })
    const [, args] = /^npm (install .*) "git\+/m.exec(readFileSync(join(ROOT, 'README.md'), 'utf8'))
    const command = ['npx', '-y', 'npm@12', ...args.split(' ')]
    installation({ node: 24, source: repositoryUrl, name: 'interkit-workspace', driver: 13, env, command })
  },
)
