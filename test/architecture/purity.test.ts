// What the built entry points can reach. The direction of imports is checked on the source, by .dependency-cruiser.cjs.

import { execFileSync } from 'node:child_process'
import { createRequire } from 'node:module'
import { fileURLToPath, pathToFileURL } from 'node:url'
import ts from 'typescript'
import { expect, test } from 'vitest'
import { ENTRY_POINTS } from '../api/entry-points.ts'

const PURE = [
  '@interkit/stat-core',
  '@interkit/stat-core/other-makers',
  '@interkit/stat-core/statistics',
  '@interkit/helm-kit',
]
const WAYS_OUT = [
  'process',
  'fetch',
  'require',
  'console',
  'globalThis',
  'global',
  'Worker',
  'WebSocket',
  'setTimeout',
  'setInterval',
]

const codeOf = (name) => ENTRY_POINTS.find((entryPoint) => entryPoint.name === name).code

/** The foreign modules that an entry point imports, also lazily, and the globals of `WAYS_OUT` that it names. */
function reachOf(name) {
  const reach = new Set()
  const files = new Set([codeOf(name)])
  for (const file of files) {
    const text = ts.sys.readFile(file)
    for (const { fileName } of ts.preProcessFile(text, true, true).importedFiles) {
      if (/^(?:\.|@interkit\/)/.test(fileName)) files.add(createRequire(file).resolve(fileName))
      else reach.add(fileName.replace(/^node:/, ''))
    }
    const visit = (node) => {
      const isMemberName = node.parent?.name === node && !ts.isShorthandPropertyAssignment(node.parent)
      if (ts.isIdentifier(node) && WAYS_OUT.includes(node.text) && !isMemberName) reach.add(node.text)
      ts.forEachChild(node, visit)
    }
    visit(ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true))
  }
  return [...reach].sort()
}

test.each(PURE)('%s touches no I/O', (name) => {
  expect(reachOf(name).filter((way) => way !== 'valibot')).toEqual([])
})

test('the same check sees the I/O of the ledger', () => {
  expect(reachOf('@interkit/stat-core/ledger')).toEqual(
    expect.arrayContaining(['fs', 'process', 'better-sqlite3', 'pg']),
  )
})

test.each([
  '@interkit/track-core',
  '@interkit/helm-kit/server',
  '@interkit/helm-kit/client',
  '@interkit/adapters-claude/hooks',
])('%s reaches no database', (name) => {
  expect(reachOf(name).filter((way) => ['kysely', 'better-sqlite3', 'pg'].includes(way))).toEqual([])
})

test('importing a library runs nothing that writes, starts a program or loads native code', () => {
  const repository = fileURLToPath(new URL('../..', import.meta.url))
  const permission = process.allowedNodeEnvironmentFlags.has('--permission')
    ? '--permission'
    : '--experimental-permission'
  const imports = ENTRY_POINTS.map(({ code }) => `await import(${JSON.stringify(pathToFileURL(code))})`)
  const script = `${imports.join('\n')}\nconsole.log('imported')`
  const args = [permission, `--allow-fs-read=${repository}*`, '--no-warnings', '--input-type=module', '-e', script]
  expect(execFileSync(process.execPath, args, { cwd: repository, encoding: 'utf8' })).toBe('imported\n')
})
