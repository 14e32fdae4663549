// Replays interrank's recorded MCP exchanges. Its argument names a way to misbehave.

import { readFileSync, writeFileSync } from 'node:fs'
import { createInterface } from 'node:readline'
import { isDeepStrictEqual } from 'node:util'

const [fault] = process.argv.slice(2)
const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`../../../../testing/fixtures/interrank/${name}.json`, import.meta.url), 'utf8'))
const recorded = ['list_models--input-price', 'get_model'].map(fixture)

function answer({ method, params }) {
  if (method === 'initialize') return fixture('initialize').response.result
  if (params.name === 'get_model' && fault === 'forgets') return fixture('get_model--not-found').response.result
  // The two tools give the same answer.
  if (params.name === 'snapshot_info') return fixture('refresh_snapshot').response.result
  const exchange = recorded.find(({ request }) => isDeepStrictEqual(request.params, params))
  if (exchange) return exchange.response.result
  const model = fixture('snapshot').models.find(({ slug }) => slug === params.arguments.slug)
  model.metricValues.outputPricePerM *= model.slug === 'claude-4-5-haiku' ? 2 : 1
  model.syncedAt = fault === 'undated' ? undefined : new Date().toISOString()
  return { content: [{ type: 'text', text: JSON.stringify(model) }] }
}

writeFileSync('server.pid', String(process.pid))
console.log('Installing dependencies…')
// Like a server with a reload timer, it outlives its input.
setInterval(() => {}, 1000)

for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line)
  if (fault === 'dies') {
    console.error('pnpm: command not found')
    process.exit(127)
  }
  if (fault === 'floods') process.stdout.write('x'.repeat(65 * 2 ** 20))
  else if (fault !== 'hangs' && request.id !== undefined) {
    console.log(JSON.stringify({ jsonrpc: '2.0', method: 'notifications/message', params: {} }))
    console.log(JSON.stringify({ jsonrpc: '2.0', id: request.id, result: answer(request) }))
  }
}
