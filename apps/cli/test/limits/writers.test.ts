import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { createMachine, INTERKIT } from '../support/machine.ts'
import { PLUGIN } from '../support/plugin.ts'
import { MIB, nested, runCapped } from './capped.ts'

const ofSize = (size) => `{"a":"${'x'.repeat(size - 8)}"}`

test.for([
  ['a context of 64 KiB', ['m', '1', '--context', ofSize(65_536)], true],
  ['a byte more', ['m', '1', '--context', ofSize(65_537)], false],
  ['a context of 64 levels', ['m', '1', '--context', `{"a":${nested(63)}}`], true],
  ['a level more', ['m', '1', '--context', `{"a":${nested(64)}}`], false],
  ['more levels than the stack holds', ['m', '1', '--context', `{"a":${nested(30_000)}}`], false],
  ['a name of 1,024 characters', ['m'.repeat(1024), '1'], true],
  ['a character more', ['m'.repeat(1025), '1'], false],
  ['a value of 1e100', ['m', '1e100'], true],
  ['a larger one', ['m', '1.1e100'], false],
])('an observation with %s', async ([, args, ok]) => {
  const machine = createMachine()
  const { code, stdout } = await runCapped(machine, [...INTERKIT, 'track', 'record', ...args, '--json'])
  expect({ code, ...JSON.parse(stdout) }).toMatchObject({ code: 0, ok })
  expect(existsSync(join(machine.home, 'journal/observations.jsonl'))).toBe(ok)
})

test.for([
  [64 * MIB, true],
  [64 * MIB + 1, false],
])('a hook that is given %i bytes exits with 0', async ([size, isRecorded]) => {
  const machine = createMachine()
  const payload = { session_id: 's1', hook_event_name: 'PostToolUse', tool_name: 'Agent', tool_use_id: 't' }
  const hook = [process.execPath, join(PLUGIN, 'dist/dispatch.cjs')]
  expect(await runCapped(machine, hook, JSON.stringify(payload).padEnd(size))).toMatchObject({ code: 0, stderr: '' })
  expect(existsSync(join(machine.home, 'journal/tool-calls.jsonl'))).toBe(isRecorded)
})

test('a hook that is given 20 MB of brackets exits with 0, and `status` says why', async () => {
  const machine = createMachine()
  const hook = [process.execPath, join(PLUGIN, 'dist/dispatch.cjs')]
  expect(await runCapped(machine, hook, '['.repeat(20e6))).toMatchObject({ code: 0, stderr: '' })
  expect(await machine.output('status')).toMatch(/over a million JSON values/)
})
