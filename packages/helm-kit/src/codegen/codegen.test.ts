import { execFile } from 'node:child_process'
import { mkdirSync, readdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { scope } from 'arktype'
import * as v from 'valibot'
import { expect, onTestFinished, test } from 'vitest'
import { z } from 'zod'
import { readTree, tempFolder, writeTree } from '../../../../testing/files.ts'
import { startShop } from '../../example/start.js'
import { serveForeign, serveMinimal } from '../../testing/foreign.ts'
import { serve } from '../../testing/serve.ts'
import { connect, writeClient } from '../client/index.ts'
import { declareType } from './type-of.ts'

const PACKAGE = fileURLToPath(new URL('../..', import.meta.url))
const TSC = join(PACKAGE, '../../node_modules/typescript/bin/tsc')

const node = (folder, ...args) => promisify(execFile)(process.execPath, args, { cwd: folder })

/** Compiles a script against the client generated for `url`, in a project that has helm-kit installed, and runs it. */
async function runScript(url, script) {
  const compilerOptions = { strict: true, module: 'nodenext', target: 'es2022', types: [], skipLibCheck: true }
  const project = writeTree(tempFolder(), {
    'package.json': '{ "type": "module" }',
    'tsconfig.json': JSON.stringify({ compilerOptions }),
    'script.ts': `import { connect } from '@interkit/helm-kit/client'\nconst app = connect({ url: '${url}' })\n${script}`,
  })
  mkdirSync(join(project, 'node_modules/@interkit'), { recursive: true })
  symlinkSync(PACKAGE, join(project, 'node_modules/@interkit/helm-kit'))
  await writeClient(connect({ url }), join(project, 'diag'))
  await node(project, TSC).catch(({ stdout }) => expect.fail(stdout))
  return { project, stdout: (await node(project, 'script.js')).stdout }
}

test('one typed script does the work of many calls', async () => {
  const shop = await startShop()
  onTestFinished(shop.close)
  const { stdout } = await runScript(
    shop.url,
    `import { controlAdd, controlCheckout, diagAssert, diagHealth, diagState } from './diag/index.js'
    for (const sku of ['tea', 'mug', 'pot'] as const) await controlAdd(app, { sku, quantity: 2 })
    await controlCheckout(app)
    const { result } = await diagAssert(app, { expression: 'cart.items == 0' })
    console.log(result, await diagState(app, { path: 'orders[0].total' }), (await diagHealth(app)).status)

    export const mistakes = () => [
      // @ts-expect-error
      controlAdd(app, { sku: 'hat' }),
      // @ts-expect-error
      controlAdd(app),
    ]`,
  )
  expect(stdout).toBe('true 11100 healthy\n')
})

test('the types of zod, valibot and ArkType reach the generated client, recursive ones too', async () => {
  const ZodTree = z.object({ name: z.enum(['a', 'b']), kids: z.lazy(() => z.array(ZodTree)).optional() })
  const ValibotTree = v.object({ name: v.picklist(['a', 'b']), kids: v.optional(v.array(v.lazy(() => ValibotTree))) })
  const ArkTree = scope({ tree: { name: "'a' | 'b'", 'kids?': 'tree[]' } }).export().tree
  const run = ({ kids }) => kids.length
  const controls = { zod: { input: ZodTree, run }, valibot: { input: ValibotTree, run }, ark: { input: ArkTree, run } }
  const { url } = await serve({ controls })
  const uses = ['controlZod', 'controlValibot', 'controlArk'].map(
    (name) => `console.log((await client.${name}(app, { name: 'a', kids: [{ name: 'b' }] })).result)
      // @ts-expect-error
      export const ${name} = () => client.${name}(app, { name: 'a', kids: [{ name: 'a', kids: [{ name: 'c' }] }] })`,
  )
  const { stdout } = await runScript(url, ["import * as client from './diag/index.js'", ...uses].join('\n'))
  expect(stdout).toBe('1\n1\n1\n')
})

test("a server's names and descriptions stay text", async () => {
  const text = `*/ console.log('ran') /* "'\`\${console.log('ran')}\n\u2028console.log('ran')\\`
  const summary = { method: 'POST', description: text }
  const paths = [
    '/../../outside',
    `/control/${text}`,
    '/control/a-b',
    '/control/aB',
    '/control/ab',
    'class',
    '/',
    '/diag',
  ]
  const index = { endpoints: Object.fromEntries([...paths, '/diag/checks'].map((path) => [path, summary])) }
  const properties = {
    [text]: { enum: [text], description: text },
    a: { $ref: 'other.json', tsType: text, type: text },
  }
  const details = Object.keys(index.endpoints).map((path) => [
    `/diag/schema?${new URLSearchParams({ endpoint: path })}`,
    { ...summary, path, input: { type: 'object', properties }, output: { const: text } },
  ])
  const { url } = await serveForeign({ '/diag/schema': index, ...Object.fromEntries(details) })

  const script =
    "import * as client from './diag/index.js'\nconsole.log(Object.keys(client).length, app.url.length > 0)"
  const { project, stdout } = await runScript(url, script)
  expect(stdout).toBe('9 true\n')
  for (const name of readdirSync(join(project, 'diag'))) expect(name).toMatch(/^[a-z\d-]+\.[jt]s$/)
})

test("replaces its own files and nobody else's, from interhelm's index too", async () => {
  const listing = (path) => ({ endpoints: { [path]: { method: 'POST', description: 'Advance', params: ['count'] } } })
  const write = async (path, folder) =>
    writeClient(connect(await serveMinimal({ '/diag/schema': listing(path) })), folder)
  const folder = writeTree(tempFolder(), { 'mine.ts': 'mine' })
  await write('/control/old', folder)
  await write('/control/step', folder)
  expect(Object.keys(readTree(folder)).sort()).toEqual(['control-step.ts', 'index.ts', 'mine.ts'])
  expect(readTree(folder)['control-step.ts']).toContain('count?: unknown')

  const taken = writeTree(tempFolder(), { 'index.ts': 'mine' })
  await expect(write('/control/step', taken)).rejects.toThrow('index.ts is there, and was not generated')
  expect(readTree(taken)).toEqual({ 'index.ts': 'mine' })
})

test.for([
  [{ type: ['integer', 'null'] }, 'number | null'],
  [{ type: 'array', items: { anyOf: [{ const: 1 }, { type: 'string' }] } }, 'Array<1 | string>'],
  [{ type: 'array', items: [{ type: 'boolean' }, {}] }, '[boolean, unknown]'],
  [{ type: 'object', additionalProperties: { type: 'number' } }, '{ [key: string]: number }'],
  [
    { type: 'array', items: [{ const: 1 }, { const: 2 }], minItems: 1, additionalItems: {} },
    '[1, (2)?, ...(unknown)[]]',
  ],
  [{ anyOf: [{ $ref: '#' }, { type: 'array', items: { $ref: '#' } }] }, 'unknown | Array<A>'],
  [{ $ref: '#/__proto__' }, 'unknown'],
  [{ allOf: [{ enum: ['a', 'b'] }, { type: 'string' }] }, '("a" | "b") & (string)'],
])('%j is %s', ([schema, type]) => {
  expect(declareType('A', schema)).toBe(`export type A = ${type}`)
})
