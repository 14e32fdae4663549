import { expect, test } from 'vitest'
import { writeTree } from '../../../../testing/files.ts'
import { jsonl, reply, toolResult, toolUse } from '../../../../testing/lines.js'
import { createMachine, INTERKIT } from '../support/machine.ts'
import { MIB, nested, runCapped } from './capped.ts'

async function statusAfterSync(machine) {
  const { code, stderr } = await runCapped(machine, [...INTERKIT, 'sync'])
  expect(code, stderr).toBe(0)
  return machine.json('status')
}

const withExtra = (json) => `${JSON.stringify(reply('b', { input: 1 })).slice(0, -1)},"x":${json}}`
const ofSize = (size) => withExtra(`"${'x'.repeat(size - withExtra('""').length)}"`)

test.for([
  ['64 MiB', null, () => ofSize(64 * MIB)],
  ['a byte more', 'tooLong', () => ofSize(64 * MIB + 1)],
  ['a million levels', null, () => withExtra(nested(MIB - 100))],
  ['more levels', 'tooLong', () => withExtra(nested(MIB))],
  ['a million objects', null, () => withExtra(`[${'{"a":0},'.repeat(MIB / 2 - 100)}0]`)],
  ['60 MiB of objects', 'tooLong', () => withExtra(`[${'{},'.repeat(20 * MIB)}0]`)],
  ['brackets and commas in a text', null, () => withExtra(JSON.stringify('"[{,\\'.repeat(MIB)))],
  ['a billion tokens', null, () => reply('b', { input: 1e9 })],
  ['a token more', 'invalidUsage', () => reply('b', { input: 1e9 + 1 })],
])('a transcript line with %s is skipped as %s, and its neighbours count', async ([, reason, line]) => {
  const machine = createMachine({ 'app/s1.jsonl': jsonl(reply('a', { input: 1 }), line(), reply('c', { input: 1 })) })
  expect(await statusAfterSync(machine)).toMatchObject({
    stored: { requests: reason ? 2 : 3 },
    skipped: { broken: 0, tooLong: 0, invalidUsage: 0, ...(reason && { [reason]: 1 }) },
  })
})

test("deep nesting in a tool's input or result overflows no stack", async () => {
  const call = reply('a', { input: 1, content: [toolUse('t', 'Bash', { command: 'DEEP' })] })
  const lines = jsonl(call, toolResult('t', 'DEEP', { isError: true, toolUseResult: 'DEEP' }))
  const machine = createMachine({ 'app/s1.jsonl': lines.replaceAll('"DEEP"', nested(100_000)) })
  expect(await statusAfterSync(machine)).toMatchObject({ stored: { requests: 1, toolCalls: 1 }, unreadable: [] })
})

test.for([
  [MIB, 'Explore'],
  [MIB + 1, 'unknown'],
])('a meta file of %i bytes gives the type %s', async ([size, type]) => {
  const machine = createMachine({
    'app/s1/subagents/agent-x.jsonl': jsonl(reply('a', { input: 1, isSidechain: true, agentId: 'x' })),
    'app/s1/subagents/agent-x.meta.json': '{"agentType":"Explore"}'.padEnd(size),
  })
  expect((await statusAfterSync(machine)).unreadable).toHaveLength(size > MIB ? 1 : 0)
  expect((await machine.json('usage --by agent')).rows).toMatchObject([{ key: type, requests: 1 }])
})

const observation = (id) =>
  JSON.stringify({ id, metric: 'm', value: 1, at: 1, sessionId: null, beadId: null, context: null })

test.for([
  ['a byte under 8 MiB', 0, () => observation('b').padStart(8 * MIB - 1)],
  ['8 MiB', 1, () => observation('b').padStart(8 * MIB)],
  ['four million levels', 1, () => nested(4e6)],
])('a journal line of %s makes %i damaged, and its neighbours count', async ([, damagedLines, line]) => {
  const machine = createMachine()
  writeTree(machine.home, { 'journal/observations.jsonl': jsonl(observation('a'), line(), observation('c')) })
  expect((await statusAfterSync(machine)).journal).toMatchObject({ damagedLines, bytesPending: 0 })
  expect((await machine.json('track status')).metrics).toMatchObject([{ observations: 3 - damagedLines }])
})
