import { readdirSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import ts from 'typescript'
import { expect, test } from 'vitest'
import { tempFolder, writeTree } from '../../testing/files.ts'
import { ENTRY_POINTS } from '../api/entry-points.ts'
import { ROOT } from './pages.js'

/** What an example may take for granted, besides the packages' exports. */
const GIVEN = `
declare const interkit: import('@interkit/adapters-claude').OpenedInterkit
declare const interstat: typeof interkit.interstat
declare const ledger: typeof interkit.ledger & { modules: { track: typeof interkit.track } }
declare const app: import('@interkit/helm-kit/client').DiagnosticsClient
declare const diagnostics: import('@interkit/helm-kit/server').Diagnostics
declare const history: import('@interkit/stat-core').SpendHistory
declare const cart: { add(sku: string): void }
declare const hono: { all(path: string, handle: (context: { req: { raw: Request } }) => Promise<Response>): void }
declare const express: { use(middleware: unknown): void }, fastify: { addHook(name: string, hook: unknown): void }
declare const cli: string, folder: string, path: string, plugin: string, url: string
declare const durations: number[]
declare const readFile: typeof import('node:fs/promises').readFile
declare const readFileSync: typeof import('node:fs').readFileSync
`

/** The code under each `@example` of the packages' source, by file and position. */
function examplesInComments(): [name: string, code: string][] {
  return readdirSync(join(ROOT, 'packages')).flatMap((name) => {
    const source = join(ROOT, 'packages', name, 'src')
    return readdirSync(source, { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith('.ts'))
      .flatMap((file) =>
        [...readFileSync(join(source, file), 'utf8').matchAll(/@example\n([\s\S]*?)\*\//g)].map(
          ([, code = ''], index): [string, string] => [
            `${name}-${file.replace(/\W/g, '-')}-${index + 1}.ts`,
            code.replace(/^ *\* ?/gm, ''),
          ],
        ),
      )
  })
}

test('every example in a doc comment compiles, with only public exports', async () => {
  const imports = new Map([['v', "import * as v from 'valibot'"]])
  for (const { name, code } of ENTRY_POINTS) {
    for (const key of Object.keys(await import(pathToFileURL(code).href))) {
      imports.set(key, `import { ${key} } from '${name}'`)
    }
  }
  const modules = examplesInComments().map(([name, code]) => {
    const used = [...new Set(code.match(/(?<!\w\.)\b\w+/g))].flatMap((word) => imports.get(word) ?? [])
    return [name, `${used.join('\n')}\n${code}\nexport {}\n`]
  })
  expect(modules.length).toBeGreaterThan(40)

  const files = { 'given.d.ts': GIVEN, ...Object.fromEntries(modules) }
  const project = writeTree(tempFolder(), { 'package.json': '{ "type": "module" }', ...files })
  symlinkSync(join(ROOT, 'test/node_modules'), join(project, 'node_modules'), 'junction')
  const options = {
    strict: true,
    exactOptionalPropertyTypes: true,
    target: ts.ScriptTarget.ES2023,
    lib: ['lib.es2023.d.ts'],
    module: ts.ModuleKind.NodeNext,
    types: ['node'],
    typeRoots: [join(ROOT, 'node_modules/@types')],
    skipLibCheck: true,
  }
  const host = ts.createCompilerHost(options)
  const paths = Object.keys(files).map((name) => join(project, name))
  expect(ts.formatDiagnostics(ts.getPreEmitDiagnostics(ts.createProgram(paths, options, host)), host)).toBe('')
})
