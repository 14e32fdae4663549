import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { FIXTURES, writeTree } from '../../../../testing/files.ts'
import { jsonl } from '../../../../testing/lines.js'
import { createMachine, expectRefusal, INTERKIT } from '../support/machine.ts'

const RUN = join(FIXTURES, 'headless/web-search/output/step-1.jsonl')

test('a piped run is counted, stored once and reported', async () => {
  const machine = createMachine()
  const piped = await machine.start([...INTERKIT, 'import'], {}, readFileSync(RUN)).done
  expect(piped).toMatchObject({ code: 0, stdout: '$0.04 for 3 requests in 1 session.\n' })
  expect(await machine.json(`import ${RUN}`)).toMatchObject({ requestsAdded: 0, totals: { costUsd: 0.044446 } })
  expect((await machine.json('usage')).totals).toMatchObject({ requests: 3, costUsd: 0.044446 })
})

test('an import says what its agent never logged, as a report does', async () => {
  const machine = createMachine()
  const said = (id, tokens) => ({
    id,
    timestamp: '2026-06-01T10:00:01Z',
    type: 'gemini',
    model: 'gemini-2.5-pro',
    tokens,
  })
  const chat = jsonl({ sessionId: 'abc', projectHash: 'f00' }, said('a', { input: 100, output: 10 }), said('b', null))
  writeTree(machine.root, { 'chat.jsonl': chat })
  for (const command of ['import chat.jsonl', 'report --since 2026-06-01']) {
    const output = (await machine.output(command)).replace(/\s+/g, ' ')
    expect(output).toContain('At least 1 request whose usage was never logged')
    expect(output).toContain('Any requests that gemini made to pick a model for you (its "auto" setting).')
  }
})

test('input that holds no run is refused', async () => {
  const machine = createMachine()
  writeTree(machine.root, { 'answer.txt': 'The capital is Paris.\n' })
  expectRefusal(await machine.run('import'), /The input holds no agent's work/)
  expectRefusal(await machine.run('import answer.txt'), /--output-format json/)
  expectRefusal(await machine.run('import gone.jsonl'), /gone.jsonl cannot be read/)
})
