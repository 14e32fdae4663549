import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { publint } from 'publint'
import { beforeAll, describe, expect, test } from 'vitest'
import { readJson, readTree, tempFolder, writeTree } from '../../testing/files.ts'
import { createMachine, PACKAGES, pack, ROOT, VERSION } from './machine.ts'

const ATTW = join(ROOT, 'test/node_modules/.bin/attw')
const LICENSE = readFileSync(join(ROOT, 'LICENSE'), 'utf8')
const { succeed } = createMachine()
const files = {}
const tarballs = await pack()

beforeAll(async () => {
  for (const name of PACKAGES) {
    const folder = tempFolder()
    await succeed(['tar', '-xzf', tarballs[name], '-C', folder])
    files[name] = readTree(join(folder, 'package'))
  }
})

describe.each(PACKAGES)('%s', (name) => {
  test('passes publint', async () => {
    const tarball = new Uint8Array(readFileSync(tarballs[name])).buffer
    expect((await publint({ pack: { tarball }, strict: true })).messages).toEqual([])
  })

  test('passes attw', async () => {
    const report = await succeed([ATTW, tarballs[name], '--profile', 'esm-only', '--no-definitely-typed'])
    // It also passes a package without types, which only the CLI may be.
    expect(report.includes('does not contain types')).toBe(name === 'cli')
  })

  test('has a README, the licence and its changes, and no tests or caches', () => {
    expect(files[name]['README.md']).toContain(`# @interkit/${name}\n`)
    expect(files[name].LICENSE).toBe(LICENSE)
    expect(files[name]['CHANGELOG.md']).toContain(`## ${VERSION}\n`)
    expect(Object.keys(files[name]).filter((path) => /\.test\.|node_modules|compiled\//.test(path))).toEqual([])
  })

  test('pins its siblings exactly', () => {
    const { dependencies } = JSON.parse(files[name]['package.json'])
    const siblings = Object.entries(dependencies).filter(([sibling]) => sibling.startsWith('@interkit/'))
    expect(siblings.filter(([, range]) => range !== VERSION)).toEqual([])
  })
})

test("the plugin and a git install have the packages' version", () => {
  expect(JSON.parse(files['adapters-claude']['plugin/.claude-plugin/plugin.json']).version).toBe(VERSION)
  expect(JSON.parse(files.cli['dist/plugin/.claude-plugin/plugin.json']).version).toBe(VERSION)
  expect(readJson(ROOT, 'package.json').version).toBe(VERSION)
})

test('a release names the repository that it runs in', async () => {
  const folderOf = (name) => `${name === 'cli' ? 'apps' : 'packages'}/${name}`
  const manifests = PACKAGES.map((name) => [`${folderOf(name)}/package.json`, files[name]['package.json']])
  const cwd = writeTree(tempFolder(), Object.fromEntries(manifests))
  const env = { GITHUB_SERVER_URL: 'https://git.example', GITHUB_REPOSITORY: 'owner/interkit' }
  await succeed(['node', join(ROOT, 'scripts/name-repository.js')], { cwd, env })
  for (const directory of PACKAGES.map(folderOf)) {
    const url = 'git+https://git.example/owner/interkit.git'
    expect(readJson(cwd, directory, 'package.json').repository).toEqual({ type: 'git', url, directory })
  }
})

test("a git install has the CLI's dependencies", () => {
  expect(readJson(ROOT, 'package.json').dependencies).toEqual(JSON.parse(files.cli['package.json']).dependencies)
})

test.each([
  [
    'cli',
    'dist/NOTICES.txt',
    ['assemblyscript', 'commander', 'kysely', 'valibot', 'yaml', '@marcbachmann/cel-js'],
    'preact',
  ],
  ['cli', 'dist/NOTICES-outlets.txt', ['@modelcontextprotocol/server', '@opentelemetry/core'], 'preact'],
  ['cli', 'dist/dashboard/NOTICES.txt', ['@observablehq/plot', 'd3-scale', 'internmap', 'preact'], 'kysely'],
  ['cli', 'dist/plugin/dist/NOTICES.txt', ['valibot'], 'commander'],
  ['adapters-claude', 'plugin/dist/NOTICES.txt', ['valibot'], 'commander'],
  ['stat-core', 'dist/NOTICES.txt', ['assemblyscript'], 'kysely'],
])('%s has the licences of what it bundles in %s', (name, path, bundled, notBundled) => {
  const notices = files[name][path]
  const named = [...notices.matchAll(/^={80}\n(\S+) \d/gm)].map(([, bundle]) => bundle)
  expect(notices).toContain(LICENSE)
  expect(named).toEqual(expect.arrayContaining(bundled))
  expect(named).not.toContain(notBundled)
})
