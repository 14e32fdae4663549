// Compiles types/*.test-d.ts as a user's program would be: strictly, against the built declarations.

import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import ts from 'typescript'
import { expect, test } from 'vitest'
import { ROOT } from '../docs/pages.js'
import { ENTRY_POINTS } from './entry-points.ts'

const FOLDER = join(ROOT, 'test/api/types')
const FILES = readdirSync(FOLDER)
const CANARY = join(FOLDER, 'canary.ts')
const WRONG_ON_PURPOSE = `
  import { totalTokens } from '@interkit/stat-core'
  import { expectTypeOf } from 'vitest'
  expectTypeOf(totalTokens).returns.toEqualTypeOf<string>()
  // @ts-expect-error
  totalTokens.name`

const options = {
  strict: true,
  exactOptionalPropertyTypes: true,
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.NodeNext,
  types: ['node'],
  typeRoots: [join(ROOT, 'node_modules/@types')],
}
const host = ts.createCompilerHost(options)
host.readFile = (path) => (join(path) === CANARY ? WRONG_ON_PURPOSE : ts.sys.readFile(path))
const program = ts.createProgram([...FILES.map((name) => join(FOLDER, name)), CANARY], options, host)

function problemsIn(path) {
  const file = program.getSourceFile(path)
  return [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)]
}

test.each(FILES)('%s', (name) => {
  expect(ts.formatDiagnostics(problemsIn(join(FOLDER, name)), host)).toBe('')
})

test('a wrong type and a missing error both fail', () => {
  const lines = problemsIn(CANARY).map(({ file, start }) => file.getLineAndCharacterOfPosition(start).line)
  expect(lines.sort()).toEqual([3, 4])
})

test('every entry point has type tests', () => {
  const text = FILES.map((name) => readFileSync(join(FOLDER, name), 'utf8')).join('')
  expect(ENTRY_POINTS.map(({ name }) => name).filter((name) => !text.includes(`from '${name}'`))).toEqual([])
})
