import { appendFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { jsonl, reply } from '../../../../testing/lines.js'
import { HISTORY } from '../support/history.ts'
import { createMachine } from '../support/machine.ts'

test('reads everything once, and then only what was added', async () => {
  const machine = createMachine(HISTORY)
  expect(await machine.output('sync')).toMatch(/^Read 2\.\d\d kB from 3 of 3 transcripts\.\n$/)
  expect(await machine.output('sync')).toBe('Nothing new in 3 transcripts.\n')

  const added = jsonl(reply('e', { input: 1 }))
  appendFileSync(join(machine.projects, '-code-app/s1.jsonl'), added)
  expect(await machine.json('sync')).toEqual({
    schemaVersion: 1,
    filesFound: 3,
    filesRead: 1,
    bytesRead: added.length,
    unreadable: [],
  })
})

test('says where it found nothing, and keeps its home private', async () => {
  const machine = createMachine()
  expect(await machine.output('sync')).toContain(
    `No transcripts were found in:\n  claude-code (if yours are elsewhere, set CLAUDE_CONFIG_DIR)\n    ${machine.projects}\n`,
  )
  expect([machine.home, machine.database].map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o600])
})

test('warns of an unreadable file and reads the others', async () => {
  const utf16 = Buffer.from(`\ufeff${jsonl(reply('e'))}`, 'utf16le')
  const { code, stdout, stderr } = await createMachine({ ...HISTORY, 'p/s3.jsonl': utf16 }).run('usage --json')
  expect({ code, stderr }).toEqual({
    code: 0,
    stderr: 'Could not read 1 file. `interkit status` says which and why.\n',
  })
  expect(JSON.parse(stdout).totals).toMatchObject({ requests: 4, costUsd: 12 })
})
