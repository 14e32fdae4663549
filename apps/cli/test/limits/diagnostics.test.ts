import { expect, test } from 'vitest'
import { createMachine } from '../support/machine.ts'
import { MIB, runCapped } from './capped.ts'

const SERVER = new URL('../../../../packages/helm-kit/dist/server.js', import.meta.url)

/** Runs an app that has `state` and sends itself one request. Both arguments are source code. */
async function ask(path, { state = '{ a: 1 }', body = 'undefined' }) {
  const app = `
    import { createDiagnostics, serveDiagnostics } from '${SERVER}'
    const state = ${state}
    const body = ${body}
    const { url, token, close } = await serveDiagnostics(createDiagnostics({ state: () => state }), { port: 0 })
    const headers = { authorization: 'Bearer ' + token, 'content-type': 'application/json' }
    const reply = await fetch(new URL('${path}', url), { method: body ? 'POST' : 'GET', headers, body })
    const text = await reply.text()
    console.log(JSON.stringify({ status: reply.status, isCut: text.includes('$truncated') }))
    await close()`
  const { code, stdout, stderr } = await runCapped(createMachine(), [
    process.execPath,
    '--input-type=module',
    '-e',
    app,
  ])
  expect(code, stderr).toBe(0)
  return JSON.parse(stdout)
}

const ofDepth = (levels) =>
  `'{"expression":"a == 1","before":{"a":' + '['.repeat(${levels - 2}) + ']'.repeat(${levels - 2}) + '}}'`

test.for([
  ['1 MiB', 200, `'{"expression":"a == 1"}'.padEnd(${MIB})`],
  ['a byte more', 413, `'{"expression":"a == 1"}'.padEnd(${MIB + 1})`],
  ['64 levels', 200, ofDepth(64)],
  ['a level more', 400, ofDepth(65)],
  ['half a million levels', 400, ofDepth(500_000)],
  ['an expression of 4,096 characters', 200, `JSON.stringify({ expression: 'a == 1'.padEnd(4096) })`],
  ['a character more', 400, `JSON.stringify({ expression: 'a == 1'.padEnd(4097) })`],
])('a body with %s gets %i', async ([, status, body]) => {
  expect(await ask('/diag/assert', { body })).toMatchObject({ status })
})

const chain = (levels) => `Array(${levels}).fill().reduce((a) => ({ a }), 1)`
const lists = (count, length) => `{ a: Array.from({ length: ${count} }, () => Array(${length}).fill(1)) }`

test.for([
  ['a text of 10,000 characters', false, `{ a: 'x '.repeat(5000) }`],
  ['a character more', true, `{ a: 'x '.repeat(5000) + 'x' }`],
  ['a list of 20,000', false, lists(1, 20_000)],
  ['an entry more', true, lists(1, 20_001)],
  ['32 levels', false, chain(32)],
  ['a level more', true, chain(33)],
  ['nearly 100,000 values', false, lists(10, 9990)],
  ['just over 100,000 values', true, lists(10, 10_000)],
  ['nearly 2 million characters', false, `{ a: Array(199).fill('x '.repeat(5000)) }`],
  ['just over 2 million characters', true, `{ a: Array(202).fill('x '.repeat(5000)) }`],
  ['ten million values', true, lists(1000, 10_000)],
])('a state with %s is cut: %s', async ([, isCut, state]) => {
  expect(await ask('/diag/state', { state })).toEqual({ status: 200, isCut })
})
