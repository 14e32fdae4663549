import { expect, test } from 'vitest'
import { at, jsonl, reply } from '../../../../testing/lines.js'
import { freePort } from '../../../../testing/postgres.js'
import { HISTORY } from '../support/history.ts'
import { createMachine, expectRefusal, INTERKIT } from '../support/machine.ts'
import { MIB } from './capped.ts'

const runWithin = (gigabytes, machine, line) =>
  machine.start(['sh', '-c', `ulimit -v ${gigabytes * MIB} && exec "$@"`, 'sh', ...INTERKIT, ...line.split(' ')]).done

/** Enough bytes for workers. */
const LARGE = {
  'app/large.jsonl': jsonl(
    ...Array.from({ length: 100 }, (_, index) =>
      reply(`large-${index}`, {
        input: 1000,
        sessionId: 'large',
        timestamp: at(index),
        content: [{ type: 'text', text: 'x'.repeat(MIB / 4) }],
      }),
    ),
  ),
}

test.each([
  [4, 'in workers', { ...HISTORY, ...LARGE }],
  [8, 'on the main thread', HISTORY],
])('under `ulimit -v` of %i GB, a sync %s gives the same totals', async (gigabytes, _, tree) => {
  const { totals } = await createMachine(tree).json('usage')
  const { code, stdout, stderr } = await runWithin(gigabytes, createMachine(tree), 'usage --json')
  expect(code, stderr).toBe(0)
  expect(JSON.parse(stdout).totals).toEqual(totals)
})

test("under `ulimit -v`, pg loads, though it touches Node's fetch", async () => {
  const line = `usage --db postgres://ann@127.0.0.1:${await freePort()}/team`
  expectRefusal(await runWithin(4, createMachine(), line), /ECONNREFUSED/)
})
