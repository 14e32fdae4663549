import { symlinkSync } from 'node:fs'
import { basename, join } from 'node:path'
import ts from 'typescript'
import { beforeAll, expect, test } from 'vitest'
import { createMachine, INTERKIT } from '../../apps/cli/test/support/machine.ts'
import { startShop } from '../../packages/helm-kit/example/start.js'
import { tempFolder, writeTree } from '../../testing/files.ts'
import { writeExamples } from './examples.js'
import { blocksOf, ROOT } from './pages.js'

const project = writeTree(tempFolder(), { 'package.json': '{ "type": "module" }' })
symlinkSync(join(ROOT, 'test/node_modules'), join(project, 'node_modules'), 'junction')
const examples = writeExamples(project)

// A `typescript` block imports the client that `diag codegen` writes for the example shop.
const scripts = blocksOf('typescript').map(({ code }, index) => {
  writeTree(project, { [`script-${index}.ts`]: code })
  return join(project, `script-${index}.ts`)
})

let problems = ''

beforeAll(async () => {
  const machine = createMachine({}, { INTERKIT_HOME: process.env.INTERKIT_HOME })
  const shop = await startShop({ port: 0 })
  const codegen = [...INTERKIT, 'diag', 'codegen', '--url', shop.url, '--out', join(project, 'diag-client')]
  const { code, stderr } = await machine.start(codegen).done.finally(shop.close)
  expect(code, stderr).toBe(0)

  const options = {
    strict: true,
    exactOptionalPropertyTypes: true,
    target: ts.ScriptTarget.ES2023,
    module: ts.ModuleKind.NodeNext,
    types: ['node'],
    typeRoots: [join(ROOT, 'node_modules/@types')],
    skipLibCheck: true,
  }
  const host = ts.createCompilerHost(options)
  const program = ts.createProgram([...examples.map(({ path }) => path), ...scripts], options, host)
  problems = ts.formatDiagnostics(ts.getPreEmitDiagnostics(program), host)
  program.emit()
})

test("every example compiles under strict TypeScript, against the packages' declarations", () => {
  expect(problems).toBe('')
})

test.each(examples.filter(({ runs }) => runs).map(({ path }) => basename(path, '.ts')))('%s runs', async (name) => {
  const { code, stderr } = await createMachine().start([process.execPath, join(project, `${name}.js`)]).done
  expect(code, stderr).toBe(0)
})
