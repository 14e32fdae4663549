import { spawnSync } from 'node:child_process'
import { chmodSync, mkdirSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { lacks } from '../../../../testing/files.ts'
import { HISTORY, HISTORY_TOTALS } from '../support/history.ts'
import { createMachine, expectRefusal, INTERKIT } from '../support/machine.ts'

/** Root ignores permissions unless it gives that right up. */
const AS_USER = process.getuid?.() === 0 ? ['setpriv', '--bounding-set=-dac_override'] : []
const obeysPermissions = AS_USER.length === 0 || spawnSync(AS_USER[0], [AS_USER[1], 'true']).status === 0

const run = (machine, line) => machine.start([...AS_USER, ...INTERKIT, ...line.split(' ')]).done

function setModes(home, mode) {
  for (const path of ['', ...readdirSync(home, { recursive: true })]) chmodSync(join(home, path), mode)
}

describe.skipIf(lacks("util-linux's setpriv", obeysPermissions)).for(['empty', 'synced'])(
  'a read-only home that is %s',
  (kind) => {
    async function lockedMachine() {
      const machine = createMachine(HISTORY)
      if (kind === 'synced') await machine.output('sync')
      else mkdirSync(machine.home)
      setModes(machine.home, 0o500)
      onTestFinished(() => setModes(machine.home, 0o700))
      return machine
    }

    test('is refused with a remedy, and works once it can be written', async () => {
      const machine = await lockedMachine()
      for (const line of ['report', 'status', 'context set --bead b --session s1'])
        expectRefusal(await run(machine, line), /Cannot (?:open|store)/)
      setModes(machine.home, 0o700)
      expect((await machine.json('usage')).totals).toMatchObject(HISTORY_TOTALS)
    })

    test('does not fail a caller that records', async () => {
      const { code, stdout } = await run(await lockedMachine(), 'track record m 1 --json')
      expect({ code, ...JSON.parse(stdout) }).toMatchObject({ code: 0, ok: false, reason: 'not-writable' })
    })
  },
)
