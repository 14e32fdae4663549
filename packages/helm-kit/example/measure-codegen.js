// What it costs an agent to place three orders and check them: call by call, and as one script on a generated client.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { countTokens } from '@anthropic-ai/tokenizer'
import { connect, writeClient } from '@interkit/helm-kit/client'
import ts from 'typescript'
import { startShop } from './start.js'

const SCRIPT = `import { controlAdd, controlCheckout, diagAssert, diagState } from './index.js'
export default async function (app) {
  for (const sku of ['tea', 'mug', 'pot']) {
    await controlAdd(app, { sku, quantity: 2 })
    await controlCheckout(app)
    if (!(await diagAssert(app, { expression: 'cart.items == 0' })).result) throw new Error(sku)
  }
  return diagState(app, { path: 'orders' })
}`
const USED_FILES = ['control-add.ts', 'control-checkout.ts', 'diag-assert.ts', 'diag-state.ts']

const tokensOf = (parts) =>
  parts.reduce((sum, part) => sum + countTokens(typeof part === 'string' ? part : JSON.stringify(part)), 0)

const shop = await startShop({ token: false })
const folder = mkdtempSync(join(tmpdir(), 'interkit-codegen-'))
try {
  const app = connect(shop)
  const read = (name) => readFileSync(join(folder, name), 'utf8')
  for (const { name } of await writeClient(app, folder)) {
    const compiled = ts.transpile(read(name), { module: 'esnext', target: 'es2022' })
    writeFileSync(join(folder, name.replace(/ts$/, 'js')), compiled)
  }
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }')
  writeFileSync(join(folder, 'script.js'), SCRIPT)

  const calls = []
  async function call(method, path, input) {
    const reply = await app.call(method, path, input)
    calls.push({ path, texts: [`${method} ${path}`, input ?? '', reply] })
    return reply
  }
  const output = await (await import(pathToFileURL(join(folder, 'script.js')))).default({ call })

  const index = await app.schema()
  const schemasOf = (paths) => Promise.all([...new Set(paths)].map(app.endpoint))
  console.table({
    'Every JSON Schema': tokensOf(await schemasOf(Object.keys(index.endpoints))),
    'The index and the schemas used': tokensOf([index, ...(await schemasOf(calls.map(({ path }) => path)))]),
    'index.ts and the files used': tokensOf(['index.ts', ...USED_FILES].map(read)),
    [`${calls.length} calls and their replies`]: tokensOf(calls.flatMap(({ texts }) => texts)),
    'The script and its output': tokensOf([SCRIPT, output]),
  })
} finally {
  rmSync(folder, { recursive: true })
  await shop.close()
}
